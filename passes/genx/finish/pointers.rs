//! Address arithmetic on the integers that carry vectors of pointers.

use super::carriers::Carriers;
use crate::ir::{Builder, GepStep, Instruction, Opcode, Type, Value};

pub fn rebuild(carriers: &mut Carriers, at: Instruction) -> Option<Value> {
    use Opcode::*;
    let (ty, opcode) = (carriers.type_for(at.ty())?, at.opcode()?);
    if opcode == LLVMGetElementPtr {
        return address(carriers, at, ty);
    }
    if !matches!(opcode, LLVMPtrToInt | LLVMIntToPtr | LLVMBitCast | LLVMAddrSpaceCast | LLVMICmp) {
        return None;
    }
    let first = carriers.of(at.operand(0))?;
    Some(match opcode {
        LLVMICmp => {
            let second = carriers.of(at.operand(1))?;
            carriers.builder.compare(at.int_predicate()?, first, second)
        }
        LLVMAddrSpaceCast => {
            cast_each_lane(&carriers.builder, first, at.operand(0).ty(), at.ty(), ty)
        }
        _ if ty.lanes() != first.ty().lanes() => return None,
        _ => carriers.builder.zext_or_trunc(first, ty.scalar().int_bits()?),
    })
}

/// A getelementptr that gives a vector, or that steps over a type which Intel's tools lack.
fn address(carriers: &mut Carriers, gep: Instruction, ty: Type) -> Option<Value> {
    let (module, start) = (carriers.builder.module(), carriers.of(gep.operand(0))?);
    let bits = module.pointer_bits(gep.ty().address_space()?);
    let integers = ty.with_scalar(module.context().int(bits));
    let builder = &carriers.builder;
    let spread = |value: Value| match (ty.lanes(), value.ty().lanes()) {
        (Some(lanes), None) => builder.broadcast(value, lanes),
        _ => value,
    };
    let mut offset = integers.zero();
    for step in gep.gep_steps(module)? {
        offset = builder.add(
            offset,
            match step {
                GepStep::Field(bytes) => integers.constant(bytes as i64),
                GepStep::Index { index, stride } => {
                    let index = builder.sext_or_trunc(index, bits);
                    spread(builder.binary(
                        Opcode::LLVMMul,
                        index,
                        index.ty().constant(stride as i64),
                    ))
                }
            },
        );
    }
    if ty.is_pointer() {
        return Some(builder.bitcast(builder.gep(builder.int_type(8), start, &[offset]), ty));
    }
    let start = if start.ty().is_pointer() { builder.to_bits(start) } else { start };
    Some(builder.add(offset, spread(start)))
}

/// The back end knows how it tags a generic pointer, so it casts each one itself.
fn cast_each_lane(builder: &Builder, bits: Value, from: Type, to: Type, carrier: Type) -> Value {
    (0..carrier.count()).fold(carrier.undef(), |all, lane| {
        let lane = builder.int(32, lane.into());
        let pointer = builder.from_bits(builder.extract_element(bits, lane), from.scalar());
        let cast = builder.cast(Opcode::LLVMAddrSpaceCast, pointer, to.scalar());
        builder.insert_element(all, builder.to_bits(cast), lane)
    })
}
