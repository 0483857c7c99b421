//! The functions that a target without OpenCL's library lacks, as precise as its own `exp` and `log`.

use crate::ir::FloatPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::Value;
use crate::rules::floats::{Floats, alternating, over_factorial};
use std::f64::consts::{FRAC_2_SQRT_PI, LN_2};

/// From here on, one is lost beside the square of a float, and of a double.
const LARGE: [f64; 2] = [4096.0, 268_435_456.0];

/// Maclaurin's series near zero.
pub fn error_function(on: Floats, arguments: &[Value]) -> Value {
    let (x, size) = (arguments[0], on.magnitude(arguments[0]));
    let far = on.call("copysign", &[on.sub(on.number(1.0), error_tail(on, size)), x]);
    on.builder.select(on.test(LLVMRealOLT, size, 0.5), error_near_zero(on, x), far)
}

pub fn error_complement(on: Floats, arguments: &[Value]) -> Value {
    let (x, size) = (arguments[0], on.magnitude(arguments[0]));
    let tail = error_tail(on, size);
    let far = on.builder.select(on.test(LLVMRealOLT, x, 0.0), on.sub(on.number(2.0), tail), tail);
    on.builder.select(
        on.test(LLVMRealOLT, size, 0.5),
        on.sub(on.number(1.0), error_near_zero(on, x)),
        far,
    )
}

fn error_near_zero(on: Floats, x: Value) -> Value {
    let term = |n| FRAC_2_SQRT_PI * alternating(n) * over_factorial(n) / f64::from(2 * n + 1);
    on.mul(x, on.series(on.by_width([6, 13]), term, on.mul(x, x)))
}

/// `erfc` from 0.5 on, as `t * p(t - 1/2) / e ^ (x * x)` with `t = 1 / (1 + x / 2)`. The polynomial
/// interpolates at Chebyshev's nodes for the x from 0.45 to 10.2, or for doubles from 0.49 to 27.5, past
/// which the result is zero.
fn error_tail(on: Floats, x: Value) -> Value {
    #[rustfmt::skip]
    const FIT: [f64; 8] = [
        0.51079142, 0.687160296, 0.558923766, 0.14580198, -0.171098866, -0.104308294, 0.0832250965,
        0.0561058792,
    ];
    #[rustfmt::skip]
    const LONG_FIT: [f64; 24] = [
        0.5107913526210115, 0.6871606844138106, 0.5589441851121095, 0.14576892602751823,
        -0.17208529511597853, -0.10366696108446542, 0.09889958591288295, 0.05358694807513164,
        -0.08487341028177557, -0.008799092682070011, 0.07396909381629005, -0.03496825691742972,
        -0.0444356336986482, 0.06602519382494965, -0.009194355046669236, -0.059583741654943796,
        0.0653844410892934, -0.0015842507822510224, -0.07428521478926958, 0.09642045393141459,
        0.003603318882240301, -0.1673566411107116, 0.06731567930948675, 0.15268240239687267,
    ];
    let (fit, last) = on.by_width([(&FIT[..], 11.0), (&LONG_FIT[..], 27.5)]);
    let x = on.unless(on.test(LLVMRealOGT, x, last), last, x);
    let t = on.fine_div(on.number(1.0), on.polynomial(&[1.0, 0.5], x));
    let bell = |square| on.call("exp", &[on.builder.negate_float(square)]);
    let factor = on.mul(t, on.polynomial(fit, on.sub(t, on.number(0.5))));
    if on.width() < 64 {
        return on.mul(factor, bell(on.mul(x, x)));
    }
    let [square, rest] = on.exact_product(x, x);
    on.mul(on.sub(factor, on.mul(factor, rest)), bell(square))
}

/// Near zero the subtraction would cancel, so the series serves there.
pub fn exp_minus_one(on: Floats, arguments: &[Value]) -> Value {
    let x = arguments[0];
    let is_near = on.test(LLVMRealOLT, on.call("fabs", &[x]), on.by_width([0.4, 0.7]));
    let far = on.sub(on.call("exp", &[x]), on.number(1.0));
    let near = on.mul(x, on.series(on.by_width([7, 17]), |n| over_factorial(n + 1), x));
    on.builder.select(is_near, near, far)
}

/// Near zero this is twice the series for the hyperbolic arctangent of x / (2 + x).
pub fn log_of_one_plus(on: Floats, arguments: &[Value]) -> Value {
    let x = arguments[0];
    let ratio = on.fine_div(x, on.add(x, on.number(2.0)));
    let near = on.mul(
        ratio,
        on.series(on.by_width([6, 18]), |n| 2.0 / f64::from(2 * n + 1), on.mul(ratio, ratio)),
    );
    let far = on.call("log", &[on.add(x, on.number(1.0))]);
    on.builder.select(on.test(LLVMRealOLT, on.call("fabs", &[x]), 0.5), near, far)
}

pub fn cube_root(on: Floats, x: &[Value]) -> Value {
    let size = on.magnitude(x[0]);
    let root = match on.width() {
        64 => polished_root(on, size, on.number(3.0)),
        _ => on.call("pow", &[size, on.number(1.0 / 3.0)]),
    };
    on.call("copysign", &[root, x[0]])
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

/// An odd exponent may be too large for a float to tell so.
pub fn whole_power(on: Floats, given: &[Value]) -> Value {
    let (builder, x, exponent) = (on.builder, given[0], given[1]);
    let size = on.call("pow", &[on.magnitude(x), builder.cast(LLVMSIToFP, exponent, on.ty)]);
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
    let above_one = on.add(excess, on.fine_root(on.mul(excess, on.add(excess, on.number(2.0)))));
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
