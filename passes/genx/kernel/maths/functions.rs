//! Chooses the formula for a function that is no instruction of the hardware.

use super::hardware::{exp2, log2, rarely, reciprocal};
use super::{arcs, instructions, powers, sines};
use crate::decode::maths::MathsFunction::{self, *};
use crate::decode::precision::splat_real;
use crate::ir::FloatPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::{FastMath, Instruction, Value};
use crate::rules::floats::{Floats, domains, doubles};
use std::f64::consts::{E, LN_2, LOG2_10, LOG2_E, LOG10_2};

/// Each product adds at most a unit, of the 16 that `pow` may be off.
const MOST_FACTORS: f64 = 12.0;

pub fn has_formula(function: MathsFunction) -> bool {
    matches!(function, Exp | Exp2 | Exp10 | Log | Log2 | Log10 | Pow | Sinh | Cosh | Tanh)
        || matches!(function, Sin | Cos | Tan | Asin | Acos | Atan | Atan2)
}

/// Whether the formula for floats has a longer way for some operands.
pub fn branches(at: Instruction, function: MathsFunction) -> bool {
    match function {
        Pow => small_exponent(at.operand(1)).is_none(),
        Sin | Cos | Tan => !at.allows(FastMath::APPROXIMATE),
        _ => false,
    }
}

/// For floats and doubles.
pub fn formula(on: Floats, at: Instruction, function: MathsFunction, given: &[Value]) -> Value {
    if function == Pow
        && let Some(count) = small_exponent(given[1])
    {
        return product(on, given[0], count);
    }
    if on.width() == 64 {
        return of_doubles(on, function, given);
    }
    let rough = at.allows(FastMath::APPROXIMATE).then(|| rough(on, at, function, given));
    rough.flatten().unwrap_or_else(|| fine(on, at, function, given))
}

/// A constant whole exponent that takes only a few products.
fn small_exponent(y: Value) -> Option<u32> {
    splat_real(y).filter(|n| n.fract() == 0.0 && (2.0..=MOST_FACTORS).contains(n)).map(|n| n as u32)
}

fn product(on: Floats, x: Value, factors: u32) -> Value {
    (0..factors.ilog2()).rev().fold(x, |power, bit| {
        let square = on.mul(power, power);
        if factors >> bit & 1 == 1 { on.mul(square, x) } else { square }
    })
}

/// As exact as OpenCL C asks.
fn fine(on: Floats, at: Instruction, function: MathsFunction, given: &[Value]) -> Value {
    let x = given[0];
    match function {
        Exp => powers::exponential(on, E, x),
        Exp2 => exp2(on, x),
        Exp10 => powers::exponential(on, 10.0, x),
        Log => powers::logarithm(on, E, x),
        Log2 => powers::logarithm(on, 2.0, x),
        Log10 => powers::logarithm(on, 10.0, x),
        Pow => powers::power(on, at, x, given[1]),
        Sinh => powers::sinh(on, x),
        Cosh => powers::cosh(on, x),
        Tanh => powers::tanh(on, x),
        Sin => sines::sine(on, at, x),
        Cos => sines::cosine(on, at, x),
        Tan => sines::tangent(on, at, x),
        Asin => arcs::arcsine(on, x),
        Acos => arcs::arccosine(on, x),
        Atan => arcs::arctangent(on, x),
        Atan2 => arcs::angle(on, x, given[1]),
        _ => unreachable!("the function has a formula"),
    }
}

/// As exact as the hardware's own instructions are.
fn rough(on: Floats, at: Instruction, function: MathsFunction, given: &[Value]) -> Option<Value> {
    let x = given[0];
    let instruction = |name| instructions::call(on.builder, name, &[x]);
    Some(match function {
        Exp => exp2(on, on.mul(x, on.number(LOG2_E))),
        Exp10 => exp2(on, on.mul(x, on.number(LOG2_10))),
        Log => on.mul(log2(on, x), on.number(LN_2)),
        Log2 => log2(on, x),
        Log10 => on.mul(log2(on, x), on.number(LOG10_2)),
        Pow => rough_power(on, at, x, given[1]),
        Tanh => powers::far_tanh(on, x),
        Sin => instruction("sin"),
        Cos => instruction("cos"),
        Tan => on.mul(instruction("sin"), reciprocal(on, instruction("cos"))),
        _ => return None,
    })
}

/// The logarithm makes a NaN of a negative base, and so does the product of `0 ^ 0` and its kin.
fn rough_power(on: Floats, at: Instruction, x: Value, y: Value) -> Value {
    let builder = on.builder;
    let [x, y] = [x, y].map(|own| builder.freeze(own));
    let of_base = |base| exp2(on, on.mul(y, log2(on, base)));
    let usual = of_base(x);
    let mut is_odd = builder.compare_floats(LLVMRealUNO, usual, usual);
    if !at.allows(FastMath::NO_SIGNED_ZEROS) {
        is_odd = builder.binary(LLVMOr, is_odd, domains::has_sign(on, x));
    }
    rarely(on, at, is_odd, [usual], || [domains::power(on, x, y, of_base(on.abs(x)))])[0]
}

fn of_doubles(on: Floats, function: MathsFunction, given: &[Value]) -> Value {
    let x = given[0];
    let within = |given: &[Value]| doubles::within_domain(on, function, given).expect("a formula");
    let nan_if = |condition, value| on.unless(condition, f64::NAN, value);
    match function {
        Log | Log2 | Log10 => {
            let finite = on.unless(on.test(LLVMRealOEQ, x, 0.0), f64::NEG_INFINITY, within(given));
            nan_if(on.test(LLVMRealULT, x, 0.0), finite)
        }
        Asin | Acos => nan_if(on.test(LLVMRealUGT, on.abs(x), 1.0), within(given)),
        Atan2 => domains::angle(on, x, given[1], within(given)),
        Pow => domains::power(on, x, given[1], within(&[on.abs(x), given[1]])),
        _ => within(given),
    }
}
