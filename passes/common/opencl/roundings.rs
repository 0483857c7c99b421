//! A conversion to floats that rounds in one direction. It takes the nearest float, and that float's
//! neighbour if it lies on the wrong side.

use crate::ir::FloatPredicate::{LLVMRealOEQ, LLVMRealOGE, LLVMRealOGT, LLVMRealOLT};
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::{Builder, Signedness, Value};
use crate::rules::floats::Rounding;
use crate::rules::formulas::width;

/// The name of a function without its suffix, and the rounding that the suffix asks for.
pub fn split_rounding(name: &str) -> (&str, Option<Rounding>) {
    match name.rsplit_once('_') {
        Some((rest, "rte")) => (rest, Some(Rounding::NearestEven)),
        Some((rest, "rtz")) => (rest, Some(Rounding::TowardZero)),
        Some((rest, "rtp")) => (rest, Some(Rounding::Up)),
        Some((rest, "rtn")) => (rest, Some(Rounding::Down)),
        _ => (name, None),
    }
}

/// `signedness` is that of `exact`, if it is an integer.
pub fn round(
    builder: &Builder,
    rounding: Rounding,
    exact: Value,
    signedness: Signedness,
    nearest: Value,
) -> Value {
    if rounding == Rounding::NearestEven {
        return nearest;
    }
    let [is_above, is_below] = sides(builder, exact, signedness, nearest);
    let bits = builder.to_bits(nearest);
    let is_negative = builder.compare(LLVMIntSLT, bits, bits.ty().zero());
    let [outward, inward] = [1, -1].map(|step| bits.ty().constant(step));
    let (is_wrong, step) = match rounding {
        Rounding::TowardZero => (builder.select(is_negative, is_below, is_above), inward),
        Rounding::Up => (is_below, builder.select(is_negative, inward, outward)),
        Rounding::Down => (is_above, builder.select(is_negative, outward, inward)),
        Rounding::NearestEven | Rounding::NearestAway => unreachable!("no direction"),
    };
    builder.from_bits(builder.select(is_wrong, builder.add(bits, step), bits), nearest.ty())
}

/// Whether `nearest` is above `exact`, and whether it is below.
fn sides(builder: &Builder, exact: Value, signedness: Signedness, nearest: Value) -> [Value; 2] {
    if exact.ty().scalar().float_bits().is_some() {
        let back = builder.cast(LLVMFPExt, nearest, exact.ty());
        return [LLVMRealOGT, LLVMRealOLT].map(|side| builder.compare_floats(side, back, exact));
    }
    let (name, digits, sides) = match signedness {
        Signedness::Signed => ("llvm.fptosi.sat", width(exact) - 1, [LLVMIntSGT, LLVMIntSLT]),
        Signedness::Unsigned => ("llvm.fptoui.sat", width(exact), [LLVMIntUGT, LLVMIntULT]),
    };
    let back = builder.call_llvm(name, &[exact.ty(), nearest.ty()], &[nearest]);
    let [is_above, is_below] = sides.map(|side| builder.compare(side, back, exact));
    // The way back saturates, and so hides a float that lies past all integers.
    let is =
        |predicate, number| builder.compare_floats(predicate, nearest, nearest.ty().real(number));
    [
        builder.binary(LLVMOr, is_above, is(LLVMRealOGE, 2f64.powi(digits as i32))),
        builder.binary(LLVMOr, is_below, is(LLVMRealOEQ, f64::NEG_INFINITY)),
    ]
}
