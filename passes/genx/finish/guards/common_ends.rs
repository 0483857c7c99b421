//! Avoids `Fault::PhiCopies` for the phis that LLVM makes when it moves like stores from the ends of
//! several blocks into their join. One of those blocks gets an end that no other has.

use crate::driver::Session;
use crate::ir::{Block, Effects, Function};

/// It must come after all that adds to the end of a block.
pub fn rewrite(session: &mut Session, function: Function) {
    let leads_only_there = |block: &Block| block.successors().count() == 1;
    let writes =
        |block: &Block| block.instructions().any(|at| at.memory_effects() == Effects::Writes);
    for join in function.blocks() {
        let mut writers = join.predecessors().filter(leads_only_there).filter(writes);
        if let Some(second) = writers.nth(1) {
            session.begin(second.terminator());
            session.builder.hold(session.builder.int_type(8).undef());
        }
    }
}
