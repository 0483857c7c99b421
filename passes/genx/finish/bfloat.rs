//! A bfloat is the high half of a float, and is computed as one. A float has over twice its
//! precision, so rounding twice gives the same as rounding once.

use super::carriers::Carriers;
use crate::ir::{Builder, FloatPredicate, Instruction, Opcode, Value};
use Opcode::*;

const SIGN: i64 = 0x8000;
const QUIET_NAN: i64 = 0x7fc0;
/// An integer of up to this many bits is exact as a float.
const FLOAT_PRECISION: u32 = 24;

pub fn rebuild(carriers: &mut Carriers, at: Instruction) -> Option<Value> {
    let (ty, opcode) = (carriers.type_for(at.ty())?, at.opcode()?);
    if opcode == LLVMCall {
        return None;
    }
    let operands: Vec<Value> =
        at.operands().map(|operand| carriers.of(operand)).collect::<Option<_>>()?;
    let (builder, first) = (&carriers.builder, *operands.first()?);
    let floats = ty.with_scalar(ty.context().float(32));
    let wide = |at: usize| widen(builder, operands[at]);
    Some(match opcode {
        LLVMBitCast => builder.bitcast(first, ty),
        LLVMFNeg => builder.binary(LLVMXor, first, ty.constant(SIGN)),
        LLVMFAdd | LLVMFSub | LLVMFMul | LLVMFDiv => {
            round(builder, builder.binary(opcode, wide(0), wide(1)))
        }
        LLVMFCmp => builder.compare_floats(at.float_predicate()?, wide(0), wide(1)),
        LLVMFPExt if ty == floats => wide(0),
        LLVMFPExt | LLVMFPToSI | LLVMFPToUI => builder.cast(opcode, wide(0), ty),
        LLVMFPTrunc if first.ty() == floats => round(builder, first),
        LLVMSIToFP | LLVMUIToFP if first.ty().scalar().int_bits()? <= FLOAT_PRECISION => {
            round(builder, builder.cast(opcode, first, floats))
        }
        _ => return None,
    })
}

fn widen(builder: &Builder, words: Value) -> Value {
    let dwords = builder.zext_or_trunc(words, 32);
    let floats = words.ty().with_scalar(words.ty().context().float(32));
    builder.bitcast(builder.binary(LLVMShl, dwords, dwords.ty().constant(16)), floats)
}

/// To the nearest bfloat, and to the even one of two.
fn round(builder: &Builder, floats: Value) -> Value {
    let bits = builder.to_bits(floats);
    let with = |opcode: Opcode, left: Value, right: i64| {
        builder.binary(opcode, left, bits.ty().constant(right))
    };
    let is_odd = with(LLVMAnd, with(LLVMLShr, bits, 16), 1);
    let rounded = with(LLVMLShr, builder.add(with(LLVMAdd, bits, 0x7fff), is_odd), 16);
    let is_nan = builder.compare_floats(FloatPredicate::LLVMRealUNO, floats, floats);
    builder.zext_or_trunc(builder.select(is_nan, bits.ty().constant(QUIET_NAN), rounded), 16)
}
