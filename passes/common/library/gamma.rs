//! The gamma function, by Stirling's series and Euler's reflection.

use super::turns::size_of_sine;
use crate::ir::FloatPredicate::*;
use crate::ir::IntPredicate::LLVMIntNE;
use crate::ir::Opcode::*;
use crate::ir::Value;
use crate::rules::floats::Floats;
use std::f64::consts::{PI, TAU};

/// The series is exact enough from here on, and a smaller argument is raised by this much.
const SHIFTS: [u8; 2] = [6, 11];
/// Bernoulli's numbers, each over `2n (2n - 1)`.
#[rustfmt::skip]
const STIRLING: [f64; 8] = [
    1.0 / 12.0, -1.0 / 360.0, 1.0 / 1260.0, -1.0 / 1680.0, 1.0 / 1188.0, -691.0 / 360_360.0, 1.0 / 156.0,
    -3617.0 / 122_400.0,
];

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
    let size = match on.width() {
        64 => on.call("exp", &[logarithm(on, given)]),
        _ => size_by_factors(on, x),
    };
    let signed = builder.select(is_negative(on, x), builder.negate_float(size), size);
    on.unless(builder.binary(LLVMAnd, on.test(LLVMRealOLT, x, 0.0), is_whole(x)), f64::NAN, signed)
}

/// For floats, whose `exp` would enlarge the rounding of a logarithm a hundredfold. Exact factors
/// lead to `x` from the argument that is within 1/2 of 1.
fn size_by_factors(on: Floats, x: Value) -> Value {
    /// With more, the result is zero or infinite.
    const MOST_FACTORS: u8 = 42;
    /// A minimax fit of `1 / tgamma(1 + f)`.
    #[rustfmt::skip]
    const FIT: [f64; 9] = [
        1.0, 0.5772157, -0.6558782, -0.042003676, 0.16654193, -0.042178307, -0.0096520465, 0.007102726,
        -0.0010585495,
    ];
    let (builder, one) = (on.builder, on.number(1.0));
    let whole = on.call("rint", &[x]);
    let (fraction, rises) = (on.sub(x, whole), on.test(LLVMRealOGT, whole, 0.0));
    let count = builder.select(rises, on.sub(whole, one), on.negated(whole));
    let start = builder.select(rises, fraction, on.negated(fraction));
    // A long product would overflow before the result does.
    let is_long = on.test(LLVMRealOGT, count, 20.0);
    let [down, up] = [-64, 64].map(|exponent| on.unless(is_long, 2f64.powi(exponent), one));
    let product = (1..=MOST_FACTORS).map(f64::from).fold(down, |product, step| {
        let longer = on.mul(product, on.add(start, on.number(step)));
        builder.select(on.test(LLVMRealOGE, count, step), longer, product)
    });
    let inverse = on.fused_polynomial(&FIT, fraction);
    let risen = on.mul(on.div(product, inverse), up);
    let fallen = on.mul(on.div(one, on.mul(on.mul(product, on.abs(fraction)), inverse)), down);
    on.unless(on.test(LLVMRealOGT, x, 36.0), f64::INFINITY, builder.select(rises, risen, fallen))
}

/// The sign of `tgamma`, between its poles and at zero.
pub fn is_negative(on: Floats, x: Value) -> Value {
    let (builder, half_floor) = (on.builder, on.mul(on.call("floor", &[x]), on.number(0.5)));
    let has_odd_floor =
        builder.compare_floats(LLVMRealONE, on.call("floor", &[half_floor]), half_floor);
    let has_sign = builder.compare(LLVMIntNE, on.sign_bit(x), builder.to_bits(x).ty().zero());
    builder.binary(
        LLVMAnd,
        has_sign,
        builder.binary(LLVMOr, has_odd_floor, on.test(LLVMRealOEQ, x, 0.0)),
    )
}

/// For an x from -1/2 on.
fn stirling(on: Floats, x: Value) -> Value {
    let (builder, one, shift) = (on.builder, on.number(1.0), on.by_width(SHIFTS));
    let is_small = on.test(LLVMRealOLT, x, shift.into());
    let raised = builder.select(is_small, on.add(x, on.number(shift.into())), x);
    let rising = (1..shift)
        .fold(on.magnitude(x), |product, step| on.mul(product, on.add(x, on.number(step.into()))));
    let inverse = on.fine_div(one, raised);
    let tail =
        on.mul(inverse, on.polynomial(&STIRLING[..on.by_width([3, 8])], on.mul(inverse, inverse)));
    let main = on.mul(on.sub(raised, on.number(0.5)), on.sub(on.call("log", &[raised]), one));
    let lowered = on.sub(main, on.call("log", &[builder.select(is_small, rising, one)]));
    on.add(lowered, on.add(tail, on.number((TAU.ln() - 1.0) / 2.0)))
}
