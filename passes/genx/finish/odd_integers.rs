//! Integers of other widths than 8, 16, 32 and 64 bits, such as packed 4-bit weights.

use super::carriers::{Carriers, Lack};
use crate::ir::{Builder, Instruction, IntPredicate, Opcode, Signedness, Type, Value};
use crate::plan::region::Region;
use Opcode::*;

pub fn rebuild(carriers: &mut Carriers, at: Instruction) -> Option<Value> {
    use IntPredicate::*;
    let (ty, opcode) = (carriers.type_for(at.ty())?, at.opcode()?);
    if opcode == LLVMBitCast {
        let bytes = to_bytes(carriers, at.operand(0))?;
        return from_bytes(carriers, bytes, at.ty());
    }
    let is_signed = matches!(opcode, LLVMSExt | LLVMSIToFP | LLVMAShr | LLVMSDiv | LLVMSRem)
        || matches!(at.int_predicate(), Some(LLVMIntSGT | LLVMIntSGE | LLVMIntSLT | LLVMIntSLE));
    let mut operand = |position: usize| {
        let own = at.operand(position);
        let carrier = carriers.of(own)?;
        let is_amount = position == 1 && opcode == LLVMAShr;
        Some(if is_signed && !is_amount {
            extend_sign(&carriers.builder, carrier, own.ty())
        } else {
            carrier
        })
    };
    let result = match opcode {
        LLVMTrunc | LLVMZExt | LLVMSExt => {
            let signedness = if is_signed { Signedness::Signed } else { Signedness::Unsigned };
            let first = operand(0)?;
            carriers.builder.resize(first, ty.scalar().int_bits()?, signedness)
        }
        LLVMSIToFP | LLVMUIToFP | LLVMFPToSI | LLVMFPToUI
            if !at.ty().holds_bfloat() && !at.operand(0).ty().holds_bfloat() =>
        {
            let first = operand(0)?;
            carriers.builder.cast(opcode, first, ty)
        }
        LLVMICmp => {
            let (left, right) = (operand(0)?, operand(1)?);
            carriers.builder.compare(at.int_predicate()?, left, right)
        }
        LLVMAdd | LLVMSub | LLVMMul | LLVMAnd | LLVMOr | LLVMXor | LLVMShl | LLVMLShr
        | LLVMAShr | LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem => {
            let (left, right) = (operand(0)?, operand(1)?);
            carriers.builder.binary(opcode, left, right)
        }
        _ => return None,
    };
    Some(match carriers.lacks(at.ty()) {
        Some(_) => low_bits(&carriers.builder, result, at.ty().scalar().int_bits()?),
        None => result,
    })
}

fn low_bits(builder: &Builder, carrier: Value, bits: u32) -> Value {
    builder.binary(LLVMAnd, carrier, carrier.ty().constant((u64::MAX >> (64 - bits)) as i64))
}

fn extend_sign(builder: &Builder, carrier: Value, own: Type) -> Value {
    match (carrier.ty().scalar().int_bits(), own.scalar().int_bits()) {
        (Some(all), Some(own)) if all > own => {
            let spare = carrier.ty().constant((all - own).into());
            builder.binary(LLVMAShr, builder.binary(LLVMShl, carrier, spare), spare)
        }
        _ => carrier,
    }
}

/// The vector of bytes that holds a value: whole bytes of a scalar, or lanes that share bytes evenly.
pub fn bytes_of(ty: Type) -> Option<Type> {
    let scalar = ty.scalar();
    let bits = scalar.int_bits().or(scalar.float_bits())?;
    let is_even = ty.lanes().is_none() || matches!(bits, 2 | 4 | 8 | 16 | 32 | 64);
    let all = bits * ty.count();
    (is_even && all.is_multiple_of(8)).then(|| ty.context().int(8).vector(all / 8))
}

pub fn to_bytes(carriers: &mut Carriers, value: Value) -> Option<Value> {
    let (ty, bytes, carrier) = (value.ty(), bytes_of(value.ty())?, carriers.of(value)?);
    let builder = &carriers.builder;
    if carriers.lacks(ty) != Some(Lack::OddIntegers) {
        return Some(builder.bitcast(carrier, bytes));
    }
    let Some(lanes) = ty.lanes() else {
        let all = builder.bitcast(carrier, bytes_of(carrier.ty())?);
        return Some(builder.read_region(all, Region::contiguous(0, bytes.count())));
    };
    let (bits, sharing) = (ty.scalar().int_bits()?, lanes / bytes.count());
    let placed = |at: u32| {
        let part = builder.read_region(carrier, Region::strided(at, bytes.count(), sharing.into()));
        builder.binary(LLVMShl, low_bits(builder, part, bits), bytes.constant((at * bits).into()))
    };
    (0..sharing).map(placed).reduce(|all, part| builder.binary(LLVMOr, all, part))
}

/// Gives the carrier of the value of type `ty` that `bytes` hold.
pub fn from_bytes(carriers: &Carriers, bytes: Value, ty: Type) -> Option<Value> {
    let (builder, carrier, count) =
        (&carriers.builder, carriers.type_for(ty)?, bytes_of(ty)?.count());
    if carriers.lacks(ty) != Some(Lack::OddIntegers) {
        return Some(builder.bitcast(bytes, carrier));
    }
    let Some(lanes) = ty.lanes() else {
        let all =
            builder.write_region(bytes_of(carrier)?.zero(), bytes, Region::contiguous(0, count));
        return Some(builder.bitcast(all, carrier));
    };
    let (bits, sharing) = (ty.scalar().int_bits()?, lanes / count);
    Some((0..sharing).fold(carrier.undef(), |all, at| {
        let part = builder.binary(LLVMLShr, bytes, bytes.ty().constant((at * bits).into()));
        builder.write_region(
            all,
            low_bits(builder, part, bits),
            Region::strided(at, count, sharing.into()),
        )
    }))
}
