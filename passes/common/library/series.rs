//! The functions that a target without OpenCL's library lacks, as precise as its own `exp` and `log`.

use crate::ir::FloatPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::Value;
use crate::rules::floats::{Floats, over_factorial};
use crate::rules::formulas::width;
use std::f64::consts::{LN_2, LOG2_E};

/// From here on, one is lost beside the square of a float, and of a double.
const LARGE: [f64; 2] = [4096.0, 268_435_456.0];

/// Near zero the subtraction would cancel, so the series serves there.
pub fn exp_minus_one(on: Floats, arguments: &[Value]) -> Value {
    let x = arguments[0];
    if on.width() < 64 {
        return short_exp_minus_one(on, x);
    }
    let far = on.sub(on.call("exp", &[x]), on.number(1.0));
    let near = on.mul(x, on.series(17, |n| over_factorial(n + 1), x));
    on.builder.select(on.test(LLVMRealOLT, on.abs(x), 0.7), near, far)
}

/// For floats, as `2 ^ n * (e ^ r - 1) + 2 ^ n - 1`. The subtraction would enlarge the error of a
/// device's own `exp` past the limit.
fn short_exp_minus_one(on: Floats, x: Value) -> Value {
    /// Its product with a small integer is exact.
    const SHORT_LN_2: f64 = 0.693_145_751_953_125;
    let near = on.call("minnum", &[on.call("maxnum", &[x, on.number(-20.0)]), on.number(89.0)]);
    let count = on.call("rint", &[on.mul(near, on.number(LOG2_E))]);
    let less = |rest, part: f64| on.mad(count, on.number(-part), rest);
    let rest = [SHORT_LN_2, LN_2 - SHORT_LN_2].into_iter().fold(near, less);
    let higher = on.fused_polynomial(&Vec::from_iter((2..=8).map(over_factorial)), rest);
    let excess = on.mad(on.mul(rest, rest), higher, rest);
    // `2 ^ n` itself may be too large.
    let doublings = on.builder.cast(LLVMFPToSI, count, on.builder.to_bits(x).ty());
    let scale = on.two_to_the(on.by(LLVMSub, doublings, 1));
    let half = on.mad(scale, excess, on.sub(scale, on.number(0.5)));
    on.builder.select(on.test(LLVMRealOGT, on.abs(x), 1e-10), on.add(half, half), x)
}

/// Near zero this is `2 atanh s` for `s = x / (2 + x)`, where `2 s = x - s x`.
pub fn log_of_one_plus(on: Floats, arguments: &[Value]) -> Value {
    let (builder, x, one) = (on.builder, arguments[0], on.number(1.0));
    let ratio = on.fine_div(x, on.add(x, on.number(2.0)));
    let square = on.mul(ratio, ratio);
    let terms = Vec::from_iter((1..on.by_width([7, 18])).map(|n| 2.0 / f64::from(2 * n + 1)));
    let shortfall = on.mad(square, on.fused_polynomial(&terms, square), on.negated(x));
    let near = on.copy_sign(on.mad(ratio, shortfall, x), x);

    let sum = on.add(x, one);
    let lost = on.div(on.sub(x, on.sub(sum, one)), sum);
    let counts = on.test(LLVMRealOLT, on.abs(on.sub(x, on.number(8.0))), 8.0);
    let far = on.add(on.call("log", &[sum]), builder.select(counts, lost, on.number(0.0)));
    builder.select(on.test(LLVMRealOLT, on.abs(x), 0.5), near, far)
}

pub fn cube_root(on: Floats, x: &[Value]) -> Value {
    let (size, third) = (on.magnitude(x[0]), on.number(1.0 / 3.0));
    // One of Newton's steps.
    let guess = on.call("exp2", &[on.mul(on.call("log2", &[size]), third)]);
    let root = on.mad(on.sub(on.fine_div(size, on.mul(guess, guess)), guess), third, guess);
    on.builder.select(on.is_plain(x[0]), on.copy_sign(root, x[0]), x[0])
}

/// `rootn`
pub fn whole_root(on: Floats, given: &[Value]) -> Value {
    let (builder, x) = (on.builder, given[0]);
    let degree = builder.cast(LLVMSIToFP, given[1], on.ty);
    let size = polished_root(on, on.magnitude(x), degree);
    let even = on.unless(on.test(LLVMRealOLT, x, 0.0), f64::NAN, size);
    let root = builder.select(builder.zext_or_trunc(given[1], 1), on.copy_sign(size, x), even);
    on.unless(on.test(LLVMRealOEQ, degree, 0.0), f64::NAN, root)
}

/// The rounding of `1 / degree` counts for much far from 1, so one of Newton's steps follows.
fn polished_root(on: Floats, size: Value, degree: Value) -> Value {
    let over = |top, bottom| on.builder.binary(LLVMFDiv, top, bottom);
    let guess = on.call("pow", &[size, over(on.number(1.0), degree)]);
    let excess = on.sub(over(size, on.call("pow", &[guess, degree])), on.number(1.0));
    let polished = on.add(guess, on.mul(guess, over(excess, degree)));
    on.builder.select(on.test(LLVMRealOLT, on.magnitude(excess), 1e-3), polished, guess)
}

/// An exponent may be too large for a float to hold, or to tell that it is odd.
pub fn whole_power(on: Floats, given: &[Value]) -> Value {
    let (builder, x, exponent) = (on.builder, given[0], given[1]);
    let (base, exponent) =
        (on.magnitude(x), builder.sext_or_trunc(exponent, width(exponent).max(32)));
    let as_float = |number| builder.cast(LLVMSIToFP, number, on.ty);
    let power = |number| on.call("pow", &[base, as_float(number)]);
    let size = if on.width() == 64 {
        power(exponent)
    } else {
        // With such an exponent, only a base very near 1 has a power within the range.
        let is_long = on.test(LLVMRealOGE, on.abs(as_float(exponent)), (1 << 24).into());
        let rest = builder.select(is_long, on.by(LLVMAnd, exponent, 0x7f), exponent.ty().zero());
        let excess = on.call("maxnum", &[on.sub(base, on.number(1.0)), on.number(-0.001)]);
        let excess = on.call("minnum", &[excess, on.number(0.001)]);
        on.mul(
            power(builder.binary(LLVMSub, exponent, rest)),
            on.mad(as_float(rest), excess, on.number(1.0)),
        )
    };
    builder.select(builder.zext_or_trunc(exponent, 1), on.call("copysign", &[size, x]), size)
}

/// `asinh`
pub fn area_sine(on: Floats, x: &[Value]) -> Value {
    let (size, one) = (on.magnitude(x[0]), on.number(1.0));
    let square = on.mul(size, size);
    let above_one =
        on.add(size, on.fine_div(square, on.add(one, on.fine_root(on.add(one, square)))));
    on.call("copysign", &[area(on, size, above_one), x[0]])
}

/// `acosh`
pub fn area_cosine(on: Floats, x: &[Value]) -> Value {
    let excess = on.sub(x[0], on.number(1.0));
    let above_one = on.add(excess, on.fine_root(on.mad(excess, excess, on.add(excess, excess))));
    on.unless(on.test(LLVMRealULT, x[0], 1.0), f64::NAN, area(on, x[0], above_one))
}

fn area(on: Floats, size: Value, above_one: Value) -> Value {
    let far = on.add(on.call("log", &[size]), on.number(LN_2));
    on.builder.select(
        on.test(LLVMRealOLT, size, on.by_width(LARGE)),
        log_of_one_plus(on, &[above_one]),
        far,
    )
}

/// `atanh`
pub fn area_tangent(on: Floats, x: &[Value]) -> Value {
    let size = on.magnitude(x[0]);
    let [up, down] = [size, on.builder.negate_float(size)].map(|step| log_of_one_plus(on, &[step]));
    on.call("copysign", &[on.mul(on.number(0.5), on.sub(up, down)), x[0]])
}
