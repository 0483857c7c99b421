//! The instructions that only move values, whatever their type.

use super::carriers::Carriers;
use crate::ir::{Instruction, Opcode, Phi, Value};

pub fn rebuild(carriers: &mut Carriers, at: Instruction) -> Option<Value> {
    use Opcode::*;
    let ty = carriers.type_for(at.ty())?;
    match at.opcode()? {
        LLVMPHI => phi(carriers, at.as_phi()?),
        LLVMSelect | LLVMFreeze | LLVMShuffleVector => {
            let operands: Vec<Value> =
                at.operands().map(|operand| carriers.of(operand)).collect::<Option<_>>()?;
            let builder = &carriers.builder;
            Some(match at.shuffle_mask() {
                Some(mask) => builder.shuffle(operands[0], operands[1], &mask),
                None if at.is(LLVMFreeze) => builder.freeze(operands[0]),
                None => builder.select(operands[0], operands[1], operands[2]),
            })
        }
        LLVMExtractElement => {
            let (vector, index) = (carriers.of(at.operand(0))?, carriers.of(at.operand(1))?);
            let lane = carriers.builder.extract_element(vector, index);
            // A single pointer needs no carrier.
            Some(if ty.is_pointer() { carriers.builder.from_bits(lane, ty) } else { lane })
        }
        LLVMInsertElement => {
            let [vector, lane, index] = [0, 1, 2].map(|position| carriers.of(at.operand(position)));
            let (builder, lane) = (&carriers.builder, lane?);
            Some(builder.insert_element(
                vector?,
                if lane.ty().is_pointer() { builder.to_bits(lane) } else { lane },
                index?,
            ))
        }
        LLVMBitCast if at.ty().holds_bfloat() || at.operand(0).ty().holds_bfloat() => {
            let carrier = carriers.of(at.operand(0))?;
            Some(carriers.builder.bitcast(carrier, ty))
        }
        LLVMLoad => load(carriers, at),
        LLVMStore => store(carriers, at),
        LLVMAlloca => {
            let (held, builder) = (at.allocation()?.0, &carriers.builder);
            let bytes =
                builder.module().fixed_bytes(held)?.checked_mul(at.operand(0).as_unsigned()?)?;
            let alloca = builder.alloca(builder.int_type(8).array(bytes.max(1).try_into().ok()?));
            alloca.as_instruction()?.set_alignment(at.alignment());
            Some(builder.bitcast(alloca, ty))
        }
        _ => None,
    }
}

fn phi(carriers: &mut Carriers, old: Phi) -> Option<Value> {
    let new = carriers.builder.phi(carriers.type_for(old.ty())?);
    // A block that leads here twice must bring one value.
    let mut brought = rustc_hash::FxHashMap::default();
    for (value, from) in old.incoming() {
        carriers.builder.before(from.last()?);
        let carrier =
            *brought.entry(from).or_insert_with(|| carriers.of(value).expect("as the phi has"));
        new.add_incoming(carrier, from);
    }
    Some(new.value())
}

fn load(carriers: &mut Carriers, old: Instruction) -> Option<Value> {
    let (builder, ty) = (&carriers.builder, carriers.type_for(old.ty())?);
    let new = builder.clone_as(old, ty, &[builder.point_to(old.operand(0), ty)]);
    new.drop_metadata();
    Some(new.value())
}

fn store(carriers: &mut Carriers, old: Instruction) -> Option<Value> {
    let value = carriers.of(old.operand(0))?;
    let builder = &carriers.builder;
    Some(
        builder
            .clone_as(old, old.ty(), &[value, builder.point_to(old.operand(1), value.ty())])
            .value(),
    )
}
