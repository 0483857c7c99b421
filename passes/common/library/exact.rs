//! The functions whose formulas hold at every precision.

use crate::ir::FloatPredicate::{self, *};
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::Value;
use crate::rules::floats::{Floats, GUARD_BITS};
use crate::rules::formulas::width;

/// `fdim`
pub fn positive_difference(on: Floats, x: &[Value]) -> Value {
    on.unless(on.builder.compare_floats(LLVMRealOLE, x[0], x[1]), 0.0, on.sub(x[0], x[1]))
}

/// `ldexp`
pub fn scale(on: Floats, given: &[Value]) -> Value {
    let (builder, x) = (on.builder, given[0]);
    let steps = builder.sext_or_trunc(given[1], width(given[1]).max(32));
    // So many steps lead from any number out of the range.
    let far = 4 * on.bias();
    let steps = on.limit(on.limit(steps, LLVMIntSGT, far), LLVMIntSLT, -far);
    let parts = on.parts(x);
    let exponent = builder.add(parts.exponent, builder.sext_or_trunc(steps, on.width() as u32));
    let bits = on.assemble(on.by(LLVMShl, parts.significand, GUARD_BITS), exponent);
    builder.select(on.is_plain(x), on.with_sign(bits, on.sign_bit(x)), x)
}

/// `logb`
pub fn exponent(on: Floats, given: &[Value]) -> Value {
    let (builder, x) = (on.builder, given[0]);
    let plain = builder.cast(LLVMSIToFP, builder.sext_or_trunc(on.parts(x).exponent, 32), on.ty);
    on.unless(
        on.test(LLVMRealOEQ, x, 0.0),
        f64::NEG_INFINITY,
        builder.select(on.is_finite(x), plain, on.magnitude(x)),
    )
}

/// Neighbouring magnitudes have neighbouring bits.
pub fn next_after(on: Floats, given: &[Value]) -> Value {
    let (builder, x, goal) = (on.builder, given[0], given[1]);
    let (bits, test) = (builder.to_bits(x), |predicate| builder.compare_floats(predicate, x, goal));
    let shrinks = builder.binary(LLVMXor, test(LLVMRealOLT), on.test(LLVMRealOGT, x, 0.0));
    let moved =
        builder.add(bits, builder.select(shrinks, bits.ty().constant(-1), bits.ty().constant(1)));
    let least = on.with_sign(bits.ty().constant(1), on.sign_bit(goal));
    let next = builder.select(on.test(LLVMRealOEQ, x, 0.0), least, builder.from_bits(moved, on.ty));
    on.unless(test(LLVMRealUNO), f64::NAN, builder.select(test(LLVMRealOEQ), goal, next))
}

/// From the ratio of the sides, whose square cannot overflow. An infinity beats a NaN.
pub fn hypotenuse(on: Floats, given: &[Value]) -> Value {
    let builder = on.builder;
    let [x, y] = [0, 1].map(|side| on.magnitude(given[side]));
    let is_first_longer = builder.compare_floats(LLVMRealOGT, x, y);
    let (long, short) =
        (builder.select(is_first_longer, x, y), builder.select(is_first_longer, y, x));
    let ratio = builder.binary(LLVMFDiv, short, long);
    let length = on.mul(long, on.fine_root(on.add(on.number(1.0), on.mul(ratio, ratio))));
    let [is_x_infinite, is_y_infinite] =
        [x, y].map(|side| on.test(LLVMRealOEQ, side, f64::INFINITY));
    let finite = builder.select(on.test(LLVMRealOEQ, short, 0.0), long, length);
    on.unless(builder.binary(LLVMOr, is_x_infinite, is_y_infinite), f64::INFINITY, finite)
}

/// What is left of twice the divisor holds it at most twice more, and ties go to the even count.
pub fn remainder(on: Floats, given: &[Value]) -> Value {
    let builder = on.builder;
    let [x, y] = [0, 1].map(|side| on.magnitude(given[side]));
    let passes_half = |test, rest| builder.compare_floats(test, on.add(rest, rest), y);
    let rest = builder.binary(LLVMFRem, x, on.add(y, y));
    let once = on.sub(rest, y);
    let lowered = builder.select(passes_half(LLVMRealOGE, once), on.sub(once, y), once);
    let nearest = builder.to_bits(builder.select(passes_half(LLVMRealOGT, rest), lowered, rest));
    builder.from_bits(builder.binary(LLVMXor, nearest, on.sign_bit(given[0])), on.ty)
}

/// `maxmag`
pub fn larger(on: Floats, x: &[Value]) -> Value {
    by_magnitude(on, x, LLVMRealOGT, "maxnum")
}

/// `minmag`
pub fn smaller(on: Floats, x: &[Value]) -> Value {
    by_magnitude(on, x, LLVMRealOLT, "minnum")
}

fn by_magnitude(on: Floats, x: &[Value], wins: FloatPredicate, for_ties: &str) -> Value {
    let beats =
        |one, other| on.builder.compare_floats(wins, on.magnitude(one), on.magnitude(other));
    let unless_first = on.builder.select(beats(x[1], x[0]), x[1], on.call(for_ties, x));
    on.builder.select(beats(x[0], x[1]), x[0], unless_first)
}
