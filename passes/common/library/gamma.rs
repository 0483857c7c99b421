//! The gamma function, by Stirling's series and Euler's reflection.

use crate::ir::FloatPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::Value;
use crate::rules::floats::Floats;
use std::f64::consts::{PI, TAU};

/// The series is exact enough from here on, and a smaller argument is raised by this much.
const SHIFT: u8 = 6;

/// `lgamma`
pub fn logarithm(on: Floats, given: &[Value]) -> Value {
    let (builder, x) = (on.builder, given[0]);
    let is_reflected = on.test(LLVMRealOLT, x, -0.5);
    let direct = stirling(on, builder.select(is_reflected, on.sub(on.number(1.0), x), x));
    let reflected =
        on.sub(on.sub(on.number(PI.ln()), on.call("log", &[size_of_sine(on, x)])), direct);
    let is_pole = builder.compare_floats(LLVMRealOEQ, on.call("rint", &[x]), x);
    let finite = builder.select(is_reflected, on.unless(is_pole, f64::INFINITY, reflected), direct);
    let is_root =
        builder.binary(LLVMOr, on.test(LLVMRealOEQ, x, 1.0), on.test(LLVMRealOEQ, x, 2.0));
    on.unless(
        on.test(LLVMRealOEQ, on.magnitude(x), f64::INFINITY),
        f64::INFINITY,
        on.unless(is_root, 0.0, finite),
    )
}

/// `tgamma`, whose sign changes at each pole.
pub fn gamma(on: Floats, given: &[Value]) -> Value {
    let (builder, x) = (on.builder, given[0]);
    let is_whole = |value| builder.compare_floats(LLVMRealOEQ, on.call("floor", &[value]), value);
    let size = on.call("exp", &[logarithm(on, given)]);
    let is_zero = on.test(LLVMRealOEQ, x, 0.0);
    let has_even_floor = is_whole(on.mul(on.call("floor", &[x]), on.number(0.5)));
    let stays_positive = builder.select(is_zero, is_zero.ty().zero(), has_even_floor);
    let signed = builder.select(stays_positive, size, on.call("copysign", &[size, x]));
    on.unless(builder.binary(LLVMAnd, on.test(LLVMRealOLT, x, 0.0), is_whole(x)), f64::NAN, signed)
}

/// For an x from -1/2 on.
fn stirling(on: Floats, x: Value) -> Value {
    let (builder, one) = (on.builder, on.number(1.0));
    let is_small = on.test(LLVMRealOLT, x, SHIFT.into());
    let raised = builder.select(is_small, on.add(x, on.number(SHIFT.into())), x);
    let rising = (1..SHIFT)
        .fold(on.magnitude(x), |product, step| on.mul(product, on.add(x, on.number(step.into()))));
    let inverse = on.div(one, raised);
    let tail = on.mul(
        inverse,
        on.polynomial(&[1.0 / 12.0, -1.0 / 360.0, 1.0 / 1260.0], on.mul(inverse, inverse)),
    );
    let main = on.mul(on.sub(raised, on.number(0.5)), on.sub(on.call("log", &[raised]), one));
    let lowered = on.sub(main, on.call("log", &[builder.select(is_small, rising, one)]));
    on.add(lowered, on.add(tail, on.number((TAU.ln() - 1.0) / 2.0)))
}

/// `|sin(pi x)|` by its series, since a device's sine is rough near its zeros.
fn size_of_sine(on: Floats, x: Value) -> Value {
    let angle = on.mul(on.magnitude(on.sub(x, on.call("rint", &[x]))), on.number(PI));
    let series =
        [1.0, -1.0 / 6.0, 1.0 / 120.0, -1.0 / 5040.0, 1.0 / 362_880.0, -1.0 / 39_916_800.0];
    on.mul(angle, on.polynomial(&series, on.mul(angle, angle)))
}
