//! llc's one barrier for shaders names no storage class, so it orders no memory, and lavapipe drops
//! it. For a ballot's barriers, atomic operations before and after do the ordering.
//!
//! Needed for LLVM 22: test/llvm22/spirv/llc/barriers.ll

use crate::driver::Session;
use crate::ir::Value;
use crate::passes::spirv::analysis::ballots::ORDERING_BARRIER;
use crate::passes::spirv::support::rewrite::replace_each;
use crate::target::space::LOCAL;
use crate::target::spirv::Flavour;

pub fn run(session: &mut Session, _: Flavour) {
    let (builder, module) = (&session.builder, session.module);
    let Some(stand_in) = module.function(ORDERING_BARRIER) else { return };
    let word = module.add_variable(c"ballot.order", builder.int_type(32), LOCAL);
    replace_each(builder, stand_in.value().users().filter_map(Value::as_call), |call| {
        builder.synchronize_on(word);
        builder.call_llvm("llvm.spv.group.memory.barrier.with.group.sync", &[], &[]);
        builder.synchronize_on(word);
        Some(call.value())
    });
    builder.erase_declaration(stand_in);
}
