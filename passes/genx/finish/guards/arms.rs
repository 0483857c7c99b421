//! Keeps LLVM from merging the blocks that lead to a join. They end with holds of different types.
//!
//! LLVM would make selects under one `i1` of the phis of vectors (`Fault::ScalarCondition`). It would
//! also move like stores into the join, and so make phis that no guard has seen (`Fault::PhiCopies`).

use crate::driver::Session;
use crate::ir::{Block, Definition, Effects};
use rustc_hash::FxHashSet;

/// The holds of one join take so many types in turn.
const TYPES: u32 = 16;

/// It must come after all that adds to the end of a block.
pub fn rewrite(session: &mut Session, function: Definition) {
    let headers = FxHashSet::from_iter(function.loops().iter().map(|simple| simple.header));
    let writing = FxHashSet::from_iter(function.blocks().filter(|&block| writes(block)));
    let mut ended = FxHashSet::default();
    for join in function.blocks().filter(|block| !headers.contains(block)) {
        let may_sink = |arm: &Block| writing.contains(arm) && arm.successors().nth(1).is_none();
        if !has_vector_phi(join) && join.predecessors().filter(may_sink).count() < 2 {
            continue;
        }
        let is_safe = |arm: &Block| writing.contains(arm) && !may_sink(arm);
        let arms = join.predecessors().filter(|arm| !is_safe(arm) && ended.insert(*arm));
        for (lanes, arm) in (1..=TYPES).cycle().zip(Vec::from_iter(arms)) {
            session.begin(arm.terminator());
            session.builder.hold(session.builder.int_type(16).vector(lanes).undef());
        }
    }
}

fn writes(block: Block) -> bool {
    block.instructions().any(|at| at.memory_effects() == Effects::Writes)
}

fn has_vector_phi(join: Block) -> bool {
    join.instructions().map_while(|at| at.as_phi()).any(|phi| phi.ty().count() > 1)
}
