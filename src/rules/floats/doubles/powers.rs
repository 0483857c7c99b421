//! Exponentials and logarithms, by their series on a narrow range and a power of two.

use super::pairs::{Pair, alone, constant, product, rounded, sum};
use crate::ir::FloatPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::Value;
use crate::rules::floats::{Floats, over_factorial};
use std::f64::consts::{self, LOG2_E, SQRT_2};

pub const LN_2: [f64; 2] = [consts::LN_2, 2.3190468138462996e-17];
pub const LN_10: [f64; 2] = [consts::LN_10, -2.1707562233822494e-16];
pub const OVER_LN_2: [f64; 2] = [LOG2_E, 2.0355273740931033e-17];
pub const OVER_LN_10: [f64; 2] = [consts::LOG10_E, 1.098319650216765e-17];
const TWO_THIRDS: [f64; 2] = [2.0 / 3.0, 3.700743415417188e-17];

/// Every power past this one is zero or infinite, in base 2 or more.
const FARTHEST: f64 = 1100.0;

/// A NaN becomes the lower end.
fn clamp(on: Floats, x: Value, end: f64) -> Value {
    on.unless(on.test(LLVMRealULT, x, -end), -end, on.unless(on.test(LLVMRealOGT, x, end), end, x))
}

fn keeping_nan(on: Floats, x: Value, result: Value) -> Value {
    on.builder.select(on.test(LLVMRealUNO, x, 0.0), x, result)
}

/// `e ^ x` as `2 ^ doublings * (1 + excess)`.
struct Exponential {
    doublings: Value,
    excess: Value,
}

impl Exponential {
    fn of(on: Floats, [high, low]: Pair) -> Exponential {
        let near = clamp(on, high, FARTHEST);
        let low = on.unless(on.builder.compare_floats(LLVMRealUNE, near, high), 0.0, low);
        let count = on.call("rint", &[on.mul(near, on.number(LOG2_E))]);
        let whole = product(on, alone(on, count), constant(on, LN_2));
        let rest = on.add(on.sub(near, whole[0]), on.sub(low, whole[1]));
        let higher = on.mul(on.mul(rest, rest), on.series(13, |n| over_factorial(n + 2), rest));
        let doublings = on.builder.cast(LLVMFPToSI, count, on.builder.to_bits(count).ty());
        Exponential { doublings, excess: on.add(rest, higher) }
    }

    /// The power, times `2 ^ more`. One factor could leave the range of the doubles.
    fn scaled(&self, on: Floats, more: i64) -> Value {
        let all = on.by(LLVMAdd, self.doublings, more);
        let half = on.by(LLVMAShr, all, 1);
        let steps = [half, on.builder.binary(LLVMSub, all, half)];
        let start = on.add(on.number(1.0), self.excess);
        steps.into_iter().fold(start, |value, step| on.mul(value, on.two_to_the(step)))
    }

    /// For a power that is a normal number.
    fn minus_one(&self, on: Floats) -> Value {
        let scale = on.two_to_the(self.doublings);
        on.add(on.mul(scale, self.excess), on.sub(scale, on.number(1.0)))
    }
}

pub fn exp(on: Floats, x: Value) -> Value {
    keeping_nan(on, x, Exponential::of(on, alone(on, x)).scaled(on, 0))
}

pub fn exp_in_base(on: Floats, x: Value, log_of_base: [f64; 2]) -> Value {
    let exponent = product(on, alone(on, clamp(on, x, FARTHEST)), constant(on, log_of_base));
    keeping_nan(on, x, Exponential::of(on, exponent).scaled(on, 0))
}

/// Twice the series of the hyperbolic arctangent of `(m - 1) / (m + 1)`, for a mantissa near 1.
fn logarithm(on: Floats, x: Value) -> Pair {
    let (builder, parts, one) = (on.builder, on.parts(x), on.number(1.0));
    let is_high = on.test(LLVMRealOGT, parts.mantissa, SQRT_2);
    let mantissa = builder.select(is_high, on.mul(parts.mantissa, on.number(0.5)), parts.mantissa);
    let exponent = builder.add(parts.exponent, builder.zext_or_trunc(is_high, 64));
    let exponent = builder.cast(LLVMSIToFP, builder.zext_or_trunc(exponent, 32), on.ty);

    let (top, bottom) = (on.sub(mantissa, one), on.exact_sum(mantissa, one));
    let inverse = on.fine_div(one, bottom[0]);
    let rough = on.mul(top, inverse);
    let back = product(on, alone(on, rough), bottom);
    let ratio = [rough, on.mul(on.sub(on.sub(top, back[0]), back[1]), inverse)];

    let square = product(on, ratio, ratio);
    let tail = on.mul(square[0], on.series(11, |n| 2.0 / f64::from(2 * n + 5), square[0]));
    let factor = sum(on, constant(on, TWO_THIRDS), alone(on, tail));
    let higher = product(on, product(on, square, ratio), factor);
    let of_mantissa = sum(on, ratio.map(|part| on.add(part, part)), higher);
    sum(on, product(on, alone(on, exponent), constant(on, LN_2)), of_mantissa)
}

pub fn log(on: Floats, x: Value) -> Value {
    on.builder.select(on.is_finite(x), logarithm(on, x)[0], x)
}

pub fn log_in_base(on: Floats, x: Value, over_log_of_base: [f64; 2]) -> Value {
    let finite = rounded(on, product(on, logarithm(on, x), constant(on, over_log_of_base)));
    on.builder.select(on.is_finite(x), finite, x)
}

/// For a positive, finite base.
pub fn pow(on: Floats, x: Value, y: Value) -> Value {
    // Past this exponent, only a base of 1 has a power within the range.
    let exponent = product(on, logarithm(on, x), alone(on, clamp(on, y, 1e20)));
    Exponential::of(on, exponent).scaled(on, 0)
}

/// From here on, `e ^ -x` is lost beside `e ^ x`.
const LARGE: f64 = 22.0;

pub fn sinh(on: Floats, x: Value) -> Value {
    let size = on.magnitude(x);
    let power = Exponential::of(on, alone(on, size));
    let above = power.minus_one(on);
    let below = on.fine_div(above, on.add(above, on.number(1.0)));
    let near = on.mul(on.add(above, below), on.number(0.5));
    let result = on.builder.select(on.test(LLVMRealOLT, size, LARGE), near, power.scaled(on, -1));
    keeping_nan(on, x, on.copy_sign(result, x))
}

pub fn cosh(on: Floats, x: Value) -> Value {
    let half = Exponential::of(on, alone(on, on.magnitude(x))).scaled(on, -1);
    keeping_nan(on, x, on.add(half, on.fine_div(on.number(0.25), half)))
}

pub fn tanh(on: Floats, x: Value) -> Value {
    let size = clamp(on, on.magnitude(x), LARGE);
    let above = Exponential::of(on, alone(on, on.add(size, size))).minus_one(on);
    keeping_nan(on, x, on.copy_sign(on.fine_div(above, on.add(above, on.number(2.0))), x))
}
