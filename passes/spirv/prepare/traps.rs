//! SPIR-V has no trap, and llc drops one in silence. In an entry point it ends the work-item.

use crate::decode::call_graph::is_entry;
use crate::driver::Session;
use crate::ir::{Block, Definition};
use crate::passes::spirv::analysis::intrinsics::{LlvmIntrinsic, calls_of};

pub fn run(session: &mut Session, function: Definition) {
    let traps = Vec::from_iter(calls_of(function, LlvmIntrinsic::Trap));
    if traps.is_empty() || !is_entry(function) || !function.result_type().is_void() {
        return;
    }
    let builder = &session.builder;
    for trap in traps.into_iter().rev() {
        let block = trap.block();
        Block::split_before(trap.into());
        block.terminator().erase();
        builder.at_end(block);
        builder.ret(None);
    }
    function.run_passes(c"unreachableblockelim");
}
