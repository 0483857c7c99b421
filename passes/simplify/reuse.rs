//! Makes equal regions once in each block, and with them the words and the compares through which
//! predicate lanes move.

use crate::ir::{IntPredicate, Opcode, Value};
use crate::passes::session::Session;
use crate::passes::sites::Sites;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// The operands, which for a call end with the callee.
type Seen = FxHashMap<SmallVec<[Value; 9]>, Value>;

pub fn run(session: &mut Session, sites: &Sites) {
    let (mut regions, mut words, mut compares) =
        (Seen::default(), Seen::default(), Seen::default());
    let mut block = None;
    let mut duplicates = Vec::new();
    for &(call, _) in &sites.regions {
        if block.replace(call.block()) != block {
            // New maps, since clearing one takes the time of its largest size.
            (regions, words, compares) = Default::default();
        }
        // `Slicer` puts each of these next to the region that it serves.
        let before =
            call.previous().filter(|&at| is_widened_predicate(at) && call.operand(0) == at);
        let after = call.next().filter(|&at| is_narrowed_predicate(at) && at.operand(0) == call);
        let all = [(before, &mut words), (Some(call), &mut regions), (after, &mut compares)];
        for (value, seen) in all {
            let Some(value) = value else { continue };
            let first = *seen.entry(value.operands().collect()).or_insert(value);
            let promises_no_more = || first.promises() & !value.promises() == 0;
            if first != value && first.ty() == value.ty() && promises_no_more() {
                value.replace_uses_with(first);
                duplicates.push(value);
            }
        }
    }
    duplicates.into_iter().for_each(|value| session.erase(value));
}

fn is_widened_predicate(value: Value) -> bool {
    value.is(Opcode::LLVMZExt) && value.operand(0).ty().scalar().is_int(1)
}

fn is_narrowed_predicate(value: Value) -> bool {
    value.int_predicate() == Some(IntPredicate::LLVMIntNE)
}
