//! What an instruction means to an access that moves past it.

use super::callee::{Addressing, KnownCallee, KnownCallees};
use crate::ir::{Call, Effects, Instruction, Opcode, Value};
use crate::target::intrinsics::Access;

#[derive(Clone, Copy)]
pub enum Passage {
    Free,
    /// It orders accesses, may not return, or does something unknown. Nothing may pass it.
    Closed,
    /// It is a plain access, through this pointer or vector of pointers if it has one.
    Reads(Option<Value>),
    Writes(Option<Value>),
}

impl Passage {
    /// A known callee is judged by its name alone, since its declaration may lack attributes.
    pub fn of(instruction: Instruction, callees: &mut KnownCallees) -> Passage {
        let operand =
            |at: usize| (at < instruction.operand_count()).then(|| instruction.operand(at));
        match callees.of(instruction) {
            Some(KnownCallee::Message(row)) => match row.0.access {
                Access::Load | Access::Prefetch => Passage::Reads(None),
                Access::Store => Passage::Writes(None),
                Access::Atomic => Passage::Closed,
            },
            Some(KnownCallee::Portable(form)) => {
                let pointer = match form.addressing {
                    Addressing::ViewIndices | Addressing::ViewRow => None,
                    _ => operand(form.writes.into()),
                };
                if form.writes { Passage::Writes(pointer) } else { Passage::Reads(pointer) }
            }
            Some(_) => Passage::Free,
            None if instruction.is_plain_access() && instruction.is(Opcode::LLVMLoad) => {
                Passage::Reads(operand(0))
            }
            None if instruction.is_plain_access() => Passage::Writes(operand(1)),
            None if instruction.as_call().is_some_and(is_harmless) => Passage::Free,
            None if instruction.is(Opcode::LLVMCall) => Passage::Closed,
            None if has_no_effect(instruction) => Passage::Free,
            None => Passage::Closed,
        }
    }

    pub fn pointer(self) -> Option<Value> {
        match self {
            Passage::Reads(pointer) | Passage::Writes(pointer) => pointer,
            Passage::Free | Passage::Closed => None,
        }
    }
}

fn has_no_effect(instruction: Instruction) -> bool {
    instruction.memory_effects() == Effects::None && instruction.always_continues()
}

/// A call whose value nobody uses is there for an effect, whatever its attributes say.
fn is_harmless(call: Call) -> bool {
    let name = call.callee().name().to_lowercase();
    let is_annotation = name.starts_with("llvm.dbg.") || name == "llvm.assume";
    let synchronizes = name.contains("barrier") || name.contains("fence") || call.is_convergent();
    is_annotation
        || call.callee().is_declaration()
            && has_no_effect(call.instruction())
            && !call.is_unused()
            && !synchronizes
}
