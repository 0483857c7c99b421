//! llc's one barrier for shaders names no storage class, so it orders no memory, and lavapipe drops
//! it. Unless the binary is mended, atomic operations before and after do the ordering.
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
    let add_word = || module.add_variable(c"ballot.order", builder.int_type(32), LOCAL);
    let word = (!session.options.is_mended).then(add_word);
    let synchronize = || word.into_iter().for_each(|word| builder.synchronize_on(word));
    replace_each(builder, stand_in.value().users().filter_map(Value::as_call), |call| {
        synchronize();
        builder.call_llvm("llvm.spv.group.memory.barrier.with.group.sync", &[], &[]);
        synchronize();
        Some(call.value())
    });
    builder.erase_declaration(stand_in);
}
