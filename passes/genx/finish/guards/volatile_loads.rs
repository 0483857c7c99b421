//! Avoids `Fault::SunkVolatile`. The back end turns a load into a message that is not volatile, and
//! then lets LLVM move messages out of loops. A use that has an effect keeps it in its loop.

use super::seals::is_sealable;
use crate::driver::Session;
use crate::ir::Opcode::LLVMLoad;
use crate::ir::{Block, Function};

pub fn rewrite(session: &mut Session, function: Function) {
    let in_loops = function.blocks_in_loops().into_iter().flat_map(Block::instructions);
    for load in Vec::from_iter(in_loops.filter(|at| at.is(LLVMLoad) && at.is_volatile())) {
        session.begin(load.first_after());
        if is_sealable(load.value()) {
            session.builder.hold(load.value());
        } else if load.ty().lanes().is_none() {
            session.builder.dummy_move(load.value());
        }
    }
}
