//! Exponentials, logarithms and the hyperbolic functions of floats. The tables are minimax fits.

use super::hardware::{exp2, log2, rarely, reciprocal};
use crate::ir::FloatPredicate::*;
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::{Instruction, Value};
use crate::rules::floats::{Floats, domains, in_two_floats};
use std::f64::consts::{E, FRAC_1_SQRT_2, LN_2, LOG2_E};

/// `base ^ x`, for a base other than 2.
pub fn exponential(on: Floats, base: f64, x: Value) -> Value {
    let doublings = on.mul(x, on.number(base.log2()));
    corrected(on, base, x, doublings, exp2(on, doublings))
}

/// `e ^ x / 2`, which overflows later than `e ^ x`.
fn half_exponential(on: Floats, x: Value) -> Value {
    let fewer = on.sub(on.mul(x, on.number(LOG2_E)), on.number(1.0));
    corrected(on, E, x, on.add(fewer, on.number(1.0)), exp2(on, fewer))
}

/// Makes up in `power` for what the rounding of `doublings` has lost of `x`.
fn corrected(on: Floats, base: f64, x: Value, doublings: Value, power: Value) -> Value {
    let less = |rest, part: f64| on.mad(doublings, on.number(-part), rest);
    let lost = in_two_floats(2f64.log(base)).into_iter().fold(x, less);
    let share = if base == E { lost } else { on.mul(lost, on.number(base.ln())) };
    // Far out of range the correction is a NaN, and the power is zero or infinite already.
    on.call("maxnum", &[on.mad(power, share, power), on.mul(power, on.number(0.5))])
}

/// A positive number as `2 ^ exponent * (1 + excess)`, with the last factor within the root of 2 of 1.
struct NearOne {
    exponent: Value,
    excess: Value,
    /// The number, raised if it is subnormal.
    normal: Value,
}

impl NearOne {
    fn of(on: Floats, x: Value) -> NearOne {
        let (builder, low) = (on.builder, on.fraction_bits());
        let is_subnormal = on.test(LLVMRealOLT, x, f32::MIN_POSITIVE.into());
        let normal = builder.select(is_subnormal, on.mul(x, on.number((1 << low).into())), x);
        let root = (FRAC_1_SQRT_2 as f32).to_bits().into();
        let above_root = on.by(LLVMSub, builder.to_bits(normal), root);
        let factor = on.by(LLVMAdd, on.by(LLVMAnd, above_root, (1 << low) - 1), root);
        let exponent = builder.cast(LLVMSIToFP, on.by(LLVMAShr, above_root, low), on.ty);
        let lowered = on.sub(exponent, on.number(low as f64));
        NearOne {
            exponent: builder.select(is_subnormal, lowered, exponent),
            excess: on.sub(builder.from_bits(factor, on.ty), on.number(1.0)),
            normal,
        }
    }
}

pub fn logarithm(on: Floats, base: f64, x: Value) -> Value {
    /// `(ln (1 + f) - f) / f ^ 2`
    #[rustfmt::skip]
    const FIT: [f64; 8] = [
        -0.4999999, 0.3333395, -0.25001794, 0.19962054, -0.16569693, 0.14917445, -0.14312837, 0.087425716,
    ];
    let NearOne { exponent, excess, normal } = NearOne::of(on, x);
    let natural = on.mad(on.mul(excess, excess), on.fused_polynomial(&FIT, excess), excess);
    let (step, scale) = (on.number(2f64.log(base)), on.number(1.0 / base.ln()));
    let finite = match base {
        E => on.mad(exponent, step, natural),
        2.0 => on.mad(natural, scale, exponent),
        _ => on.mad(exponent, step, on.mul(natural, scale)),
    };
    // The hardware has the infinities and the NaNs right.
    let rough = log2(on, normal);
    on.builder.select(on.test(LLVMRealOLT, on.abs(rough), f64::INFINITY), finite, rough)
}

/// `log2 x` as a sum of two floats, to about 29 bits. With `s = f / (2 + f)`, `ln (1 + f)` is
/// `2 atanh s`.
fn long_logarithm(on: Floats, x: Value) -> [Value; 2] {
    /// `2 (atanh s - s) / (s ^ 3 ln 2)`, in `s ^ 2`.
    const FIT: [f64; 3] = [0.96179825, 0.5767564, 0.43090573];
    let NearOne { exponent, excess, .. } = NearOne::of(on, x);
    let inverse = reciprocal(on, on.add(excess, on.number(2.0)));
    let ratio = on.mul(excess, inverse);
    let remainder = on.mad(on.negated(ratio), excess, on.mad(ratio, on.number(-2.0), excess));
    let square = on.mul(ratio, ratio);

    let [slope, slope_rest] = in_two_floats(2.0 * LOG2_E);
    let high = on.mad(ratio, on.number(slope), exponent);
    let lost = on.mad(ratio, on.number(slope), on.sub(exponent, high));
    let own_slope = on.fused_polynomial(&[slope, slope], square);
    let low = on.mad(on.mul(remainder, inverse), own_slope, lost);
    let higher = on.fused_polynomial(&[slope_rest, FIT[0], FIT[1], FIT[2]], square);
    [high, on.mad(ratio, higher, low)]
}

pub fn power(on: Floats, at: Instruction, x: Value, y: Value) -> Value {
    /// The last exponent for which `exp2` is finite, so that the correction decides an overflow.
    const MOST_DOUBLINGS: f64 = 128f32.next_down() as f64;
    let builder = on.builder;
    let [x, y] = [x, y].map(|own| builder.freeze(own));
    let [high, low] = long_logarithm(on, on.abs(x));
    let doublings = on.call("minnum", &[on.mul(y, on.add(high, low)), on.number(MOST_DOUBLINGS)]);
    let lost = on.mad(y, low, on.mad(y, high, on.negated(doublings)));
    let rough = exp2(on, doublings);
    let size = on.mad(rough, on.mul(lost, on.number(LN_2)), rough);
    // Far below the range the correction is a NaN.
    let size = on.call("maxnum", &[size, on.number(0.0)]);

    let most = builder.to_bits(on.number(f32::MAX.into()));
    let is_odd_base = builder.compare(LLVMIntUGE, on.by(LLVMSub, builder.to_bits(x), 1), most);
    let is_odd_exponent = builder.compare(LLVMIntUGT, on.magnitude_bits(y), most);
    let is_odd = builder.binary(LLVMOr, is_odd_base, is_odd_exponent);
    rarely(on, at, is_odd, [size], || [domains::power(on, x, y, size)])[0]
}

pub fn sinh(on: Floats, x: Value) -> Value {
    /// Up to 2, where the difference no longer cancels.
    const NEAR: [f64; 4] = [0.16666627, 0.008334364, 0.00019760075, 3.0030355e-6];
    let size = on.abs(x);
    let half = half_exponential(on, size);
    let far = on.mad(reciprocal(on, half), on.number(-0.25), half);
    let far = on.with_sign(on.builder.to_bits(far), on.sign_bit(x));
    on.builder.select(on.test(LLVMRealOLT, size, 2.0), on.odd_polynomial(&NEAR, x), far)
}

pub fn cosh(on: Floats, x: Value) -> Value {
    let half = half_exponential(on, on.abs(x));
    on.mad(reciprocal(on, half), on.number(0.25), half)
}

pub fn tanh(on: Floats, x: Value) -> Value {
    const NEAR_ZERO: f64 = 0.625;
    const NEAR: [f64; 5] = [-0.3333328, 0.13331409, -0.053736918, 0.020629836, -0.005694468];
    let size = on.abs(x);
    let is_near = on.test(LLVMRealOLT, size, NEAR_ZERO);
    let result = on.builder.select(is_near, on.odd_polynomial(&NEAR, size), far_tanh(on, size));
    on.with_sign(on.builder.to_bits(result), on.sign_bit(x))
}

/// `1 - 2 / (e ^ 2x + 1)`, which cancels near zero.
pub fn far_tanh(on: Floats, x: Value) -> Value {
    let power = exp2(on, on.mul(x, on.number(2.0 * LOG2_E)));
    on.fused_polynomial(&[1.0, -2.0], reciprocal(on, on.add(power, on.number(1.0))))
}
