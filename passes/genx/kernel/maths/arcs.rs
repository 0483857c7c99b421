//! The inverse trigonometric functions of floats. The tables are minimax fits.

use super::hardware::{reciprocal, reciprocal_root};
use crate::ir::FloatPredicate::*;
use crate::ir::Value;
use crate::rules::floats::Floats;
use crate::rules::floats::domains::has_sign;
use std::f64::consts::{FRAC_PI_2, PI};

pub fn arcsine(on: Floats, x: Value) -> Value {
    let (is_far, angle) = small_arcsine(on, x);
    let size = on.builder.select(is_far, on.fused_polynomial(&[FRAC_PI_2, -2.0], angle), angle);
    on.copy_sign(size, x)
}

pub fn arccosine(on: Floats, x: Value) -> Value {
    let (is_far, angle) = small_arcsine(on, x);
    let from_end =
        on.builder.select(is_far, on.add(angle, angle), on.sub(on.number(FRAC_PI_2), angle));
    on.builder.select(on.test(LLVMRealOLT, x, 0.0), on.sub(on.number(PI), from_end), from_end)
}

/// Whether `x` is past 1/2 in size; then half of `acos |x|`, and else `asin |x|`.
fn small_arcsine(on: Floats, x: Value) -> (Value, Value) {
    const FIT: [f64; 5] = [0.16666752, 0.0749531, 0.04546902, 0.024185503, 0.042157013];
    /// Too small to change any square but zero, whose reciprocal root it keeps finite.
    const NUDGE: f64 = 1e-30;
    let size = on.abs(x);
    let square = on.fused_polynomial(&[0.5, -0.5], size);
    let inverse = reciprocal_root(on, on.add(square, on.number(NUDGE)));
    let rough = on.mul(square, inverse);
    let root =
        on.mad(on.mad(on.negated(rough), rough, square), on.mul(inverse, on.number(0.5)), rough);
    let is_far = on.test(LLVMRealOGT, size, 0.5);
    (is_far, on.odd_polynomial(&FIT, on.builder.select(is_far, root, size)))
}

pub fn arctangent(on: Floats, x: Value) -> Value {
    let size = on.abs(x);
    let is_steep = on.test(LLVMRealOGT, size, 1.0);
    let slope = on.builder.select(is_steep, reciprocal(on, size), size);
    on.copy_sign(in_first_quadrant(on, is_steep, slope), x)
}

/// `atan2`
pub fn angle(on: Floats, y: Value, x: Value) -> Value {
    let (builder, rise, run) = (on.builder, on.abs(y), on.abs(x));
    let is_steep = builder.compare_floats(LLVMRealOGT, rise, run);
    let (short, long) = (builder.select(is_steep, run, rise), builder.select(is_steep, rise, run));
    // This keeps the reciprocal a normal float.
    let is_large = on.test(LLVMRealOGT, long, 2f64.powi(64));
    let scale = on.unless(is_large, 2f64.powi(-32), on.number(2f64.powi(32)));
    let slope = on.mul(on.mul(short, scale), reciprocal(on, on.mul(long, scale)));
    // Two zeros or two infinities have no ratio.
    let of_equals = on.unless(on.test(LLVMRealOEQ, long, 0.0), 0.0, on.number(1.0));
    let slope = builder.select(builder.compare_floats(LLVMRealOEQ, short, long), of_equals, slope);
    let right = in_first_quadrant(on, is_steep, slope);
    on.copy_sign(builder.select(has_sign(on, x), on.sub(on.number(PI), right), right), y)
}

/// `slope` is at most 1, and is taken against the upright axis where `is_steep`.
fn in_first_quadrant(on: Floats, is_steep: Value, slope: Value) -> Value {
    #[rustfmt::skip]
    const FIT: [f64; 8] = [
        -0.33333153, 0.19993769, -0.14211024, 0.10665893, -0.075519934, 0.043209426, -0.01636652,
        0.0029203598,
    ];
    let flat = on.odd_polynomial(&FIT, slope);
    on.builder.select(is_steep, on.sub(on.number(FRAC_PI_2), flat), flat)
}
