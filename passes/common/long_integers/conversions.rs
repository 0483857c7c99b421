//! Conversions between long integers and floats.

use super::{Magnitude, negated_if};
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::{Builder, Signedness, Type, Value};
use crate::rules::floats::Floats;
use crate::rules::formulas::{by_constant, limit, width};

/// Converts the top 64 bits, of which the last is set if any below it is, and scales the result.
/// That rounds once.
pub fn to_float(builder: &Builder, value: Value, signedness: Signedness, ty: Type) -> Value {
    let (on, bits) = (Floats { builder, ty }, width(value));
    let magnitude = Magnitude::of(builder, value, signedness);
    let zeros = magnitude.leading_zeros(builder);
    let excess = builder.binary(LLVMSub, zeros.ty().constant(i64::from(bits) - 64), zeros);
    let dropped = limit(builder, excess, LLVMIntSLT, 0);
    let shift = builder.zext_or_trunc(dropped, bits);
    let top = builder.binary(LLVMLShr, magnitude.size, shift);
    let is_inexact =
        builder.compare(LLVMIntNE, builder.binary(LLVMShl, top, shift), magnitude.size);
    let [top, last] = [top, is_inexact].map(|part| builder.zext_or_trunc(part, 64));
    let near = builder.cast(LLVMUIToFP, builder.binary(LLVMOr, top, last), ty);
    // The greatest factor already gives an infinity.
    let exponent = limit(builder, dropped, LLVMIntSGT, on.bias());
    let size = on.mul(near, on.two_to_the(builder.zext_or_trunc(exponent, on.width() as u32)));
    match magnitude.is_negative {
        Some(is_negative) => builder.select(is_negative, on.negated(size), size),
        None => size,
    }
}

/// Shifts the significand into place. A number that does not fit has no result, so this serves both signednesses.
pub fn from_float(builder: &Builder, value: Value, ty: Type) -> Value {
    let (on, bits) = (Floats { builder, ty: value.ty() }, width(ty.zero()));
    let (low, size) = (on.fraction_bits(), on.magnitude_bits(value));
    let by = |opcode, value, constant| by_constant(builder, opcode, value, constant);
    let significand = by(LLVMOr, by(LLVMAnd, size, (1 << low) - 1), 1 << low);
    let exponent = by(LLVMSub, by(LLVMLShr, size, low), on.bias() + low);
    let clamped =
        |count, most| limit(builder, limit(builder, count, LLVMIntSLT, 0), LLVMIntSGT, most);
    let down = clamped(builder.binary(LLVMSub, exponent.ty().zero(), exponent), low + 1);
    let up = clamped(exponent, i64::from(bits) - 1);
    let [whole, up] = [builder.binary(LLVMLShr, significand, down), up]
        .map(|part| builder.zext_or_trunc(part, bits));
    let is_negative = builder.compare(LLVMIntSLT, builder.to_bits(value), size.ty().zero());
    negated_if(builder, is_negative, builder.binary(LLVMShl, whole, up))
}
