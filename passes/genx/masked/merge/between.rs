//! What the instructions between two masked accesses mean to a merge.
//!
//! Only what is known to be harmless is passed. LLVM's alias analysis is no judge of calls here: it
//! overlooks pointers in vectors and integers, and knows nothing of other threads behind a barrier.

use crate::decode::callee::{Callee, Callees};
use crate::ir::{Call, Effects, Footprint, Instruction, Opcode};
use crate::target::intrinsics::Access;
use crate::target::space;

const ORDERS: &str = "a barrier, a fence, or an atomic or volatile access lies between them";

/// A load, a store or a GenX message that does not order other accesses.
#[derive(Clone, Copy)]
pub struct PlainAccess {
    pub writes: bool,
    /// `None` if it may be in any memory.
    pub is_local: Option<bool>,
    /// `None` if it may be at any address.
    pub footprint: Option<Footprint>,
}

pub enum Bystander {
    Harmless,
    Accesses(PlainAccess),
    /// With the reason for a remark.
    Blocks(&'static str),
}

impl Bystander {
    pub fn of(instruction: Instruction, callees: &mut Callees) -> Bystander {
        if instruction.is_plain_access() {
            return Bystander::Accesses(load_or_store(instruction));
        }
        match (callees.of(instruction), instruction.as_call()) {
            (Callee::Region(_), _) => Bystander::Harmless,
            (Callee::Message(intrinsic), _) if intrinsic.access == Access::Atomic => {
                Bystander::Blocks(ORDERS)
            }
            (Callee::Message(intrinsic), _) => Bystander::Accesses(PlainAccess {
                writes: intrinsic.access == Access::Store,
                is_local: None,
                footprint: None,
            }),
            (_, Some(call)) => other_call(call),
            _ if instruction.is(Opcode::LLVMCall) => {
                Bystander::Blocks("a call between them may touch memory")
            }
            _ if instruction.memory_effects() != Effects::None => Bystander::Blocks(ORDERS),
            _ => Bystander::Harmless,
        }
    }
}

fn load_or_store(instruction: Instruction) -> PlainAccess {
    let writes = instruction.is(Opcode::LLVMStore);
    let pointer = instruction.operand(writes.into());
    let is_local = match pointer.ty().address_space() {
        Some(space::LOCAL) => Some(true),
        Some(space::PRIVATE | space::GLOBAL | space::CONSTANT | space::GLOBAL_32) => Some(false),
        _ => None,
    };
    PlainAccess { writes, is_local, footprint: Footprint::new(pointer, instruction) }
}

/// Intel's back end restores an intrinsic's attributes from its name, so a barrier may be declared
/// to do nothing. Its name gives it away, or else that it has no value which anybody uses.
fn other_call(call: Call) -> Bystander {
    let name = call.callee().name().to_ascii_lowercase();
    if name.starts_with("llvm.dbg.") || name == "llvm.assume" {
        Bystander::Harmless
    } else if ["barrier", "fence"].iter().any(|word| name.contains(word)) || call.is_convergent() {
        Bystander::Blocks(ORDERS)
    } else if !call.always_continues() {
        Bystander::Blocks("a call between them may not return")
    } else if call.memory_effects() != Effects::None
        || call.is_unused()
        || !call.callee().is_declaration()
    {
        Bystander::Blocks("a call between them may touch memory")
    } else {
        Bystander::Harmless
    }
}
