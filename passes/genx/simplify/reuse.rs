//! Makes equal regions once in each block, and with them the words and the compares through which
//! predicate lanes move.

use crate::driver::{Session, Sites};
use crate::ir::{Call, Instruction, IntPredicate, Opcode};
use rustc_hash::{FxHashMap, FxHasher};
use std::hash::{Hash, Hasher};

pub fn run(session: &mut Session, sites: &Sites) {
    // By a hash alone, which keeps the table of a huge block small enough for the caches.
    let mut seen = FxHashMap::with_capacity_and_hasher(sites.regions.len(), Default::default());
    let mut duplicates = Vec::new();
    for &(call, _) in &sites.regions {
        // `Slicer` puts each of these next to the region that it serves.
        let before =
            call.previous().filter(|&at| is_widened_predicate(at) && call.operand(0) == at);
        let after = call.next().filter(|&at| is_narrowed_predicate(at) && at.operand(0) == call);
        for value in [before, Some(call.instruction()), after].into_iter().flatten() {
            let first = *seen.entry(hash(value)).or_insert(value);
            if first != value && can_stand_for(first, value) {
                value.replace_uses_with(first);
                duplicates.push(value);
            }
        }
    }
    duplicates.into_iter().for_each(|value| session.erase(value));
}

/// The operands of a call end with its callee.
fn hash(value: Instruction) -> u64 {
    let mut hasher = FxHasher::default();
    (value.block(), value.ty()).hash(&mut hasher);
    value.operands().for_each(|operand| operand.hash(&mut hasher));
    hasher.finish()
}

fn can_stand_for(first: Instruction, value: Instruction) -> bool {
    let kind = |value: Instruction| (value.block(), value.ty(), value.opcode());
    kind(first) == kind(value)
        && first.operands().eq(value.operands())
        && first.promises() & !value.promises() == 0
        && !first.as_call().is_some_and(Call::describes_result)
}

fn is_widened_predicate(value: Instruction) -> bool {
    value.is(Opcode::LLVMZExt) && value.operand(0).ty().scalar().is_int(1)
}

fn is_narrowed_predicate(value: Instruction) -> bool {
    value.int_predicate() == Some(IntPredicate::LLVMIntNE)
}
