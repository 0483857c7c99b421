//! `memrefCopy`, the function of MLIR's runtime that copies between strided views. Each side is a
//! variable with a rank and the address of another variable, which holds the descriptor.

use super::view::View;
use super::{Refusal, expect_arguments};
use crate::ir::{Call, Instruction, Opcode, Value};

const MOST_ELEMENT_BYTES: u64 = 4096;

pub struct MemrefCopy {
    pub element_bytes: u32,
    pub rank: u32,
    /// The descriptors of the source and of the target.
    pub views: [Value; 2],
}

impl MemrefCopy {
    /// `None` for a call of any other function.
    pub fn of(call: Call) -> Option<Result<MemrefCopy, Refusal>> {
        let callee = call.callee();
        (callee.is_declaration() && callee.name() == "memrefCopy").then(|| MemrefCopy::decode(call))
    }

    fn decode(call: Call) -> Result<MemrefCopy, Refusal> {
        expect_arguments(call, 3)?;
        let bytes =
            call.operand(0).as_unsigned().filter(|bytes| (1..=MOST_ELEMENT_BYTES).contains(bytes));
        let bytes = bytes.ok_or(format!(
            "the size of an element must be a constant of up to {MOST_ELEMENT_BYTES} bytes"
        ))?;
        match [1, 2].map(|side| descriptor(call, call.operand(side))) {
            [Some((source, rank)), Some((target, same))] if rank == same => {
                Ok(MemrefCopy { element_bytes: bytes as u32, rank, views: [source, target] })
            }
            _ => Err("both memrefs must have one rank, which is known in this function".into()),
        }
    }
}

/// The ranked descriptor behind a pointer to an unranked one, with its rank.
fn descriptor(call: Call, unranked: Value) -> Option<(Value, u32)> {
    let pair = only_content(call, unranked).filter(|pair| pair.is(Opcode::LLVMInsertValue))?;
    let view = only_content(call, pair.operand(1))?;
    Some((view, View::of(view.ty())?.rank))
}

/// The value of the only store to an alloca, if that lies in the block of the alloca or of `call`.
fn only_content(call: Call, pointer: Value) -> Option<Value> {
    let alloca = pointer.as_alloca()?;
    let is_store = |user: &Instruction| user.is(Opcode::LLVMStore) && user.operand(1) == pointer;
    let [store] = Vec::from_iter(alloca.users().filter(is_store))[..] else { return None };
    let precedes = if store.block() == call.block() {
        store.comes_before(*call)
    } else {
        store.block() == alloca.block()
    };
    precedes.then(|| store.operand(0))
}
