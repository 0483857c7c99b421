//! `llvm.frexp`

use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::{Builder, Type, Value};
use crate::rules::formulas::{by_constant, fraction_bits, width};

/// A denormal is first shifted until its top bit is the exponent's lowest.
pub fn fraction_and_exponent(builder: &Builder, x: Value, exponents: Type) -> [Value; 2] {
    let bits = builder.to_bits(x);
    let (ty, low) = (bits.ty(), i64::from(fraction_bits(x.ty())));
    let by = |opcode, value, constant| by_constant(builder, opcode, value, constant);
    let is_below = |value, limit| builder.compare(LLVMIntULT, value, ty.constant(limit));
    let exponent_bits = i64::from(width(bits)) - 1 - low;
    let (sign, of_a_half) = (-1 << (low + exponent_bits), (1 << (exponent_bits - 1)) - 2);
    let size = by(LLVMAnd, bits, !sign);
    let zeros = builder.call_llvm("llvm.ctlz", &[ty], &[size, builder.int(1, 0)]);
    let shift =
        builder.select(is_below(size, 1 << low), by(LLVMSub, zeros, exponent_bits), ty.zero());
    let normal = builder.binary(LLVMShl, size, shift);
    let exponent =
        builder.binary(LLVMSub, by(LLVMLShr, normal, low), by(LLVMAdd, shift, of_a_half));
    let fraction = by(LLVMOr, by(LLVMAnd, normal, (1 << low) - 1), of_a_half << low);
    let fraction = builder.binary(LLVMOr, fraction, by(LLVMAnd, bits, sign));
    // Neither zero, nor infinite, nor a NaN.
    let is_plain = is_below(by(LLVMSub, size, 1), (((1 << exponent_bits) - 1) << low) - 1);
    let exponent = builder.select(is_plain, exponent, ty.zero());
    [
        builder.from_bits(builder.select(is_plain, fraction, bits), x.ty()),
        builder.sext_or_trunc(exponent, width(exponents.zero())),
    ]
}
