//! llc writes the order "relaxed" and the scope "across devices" as an OpConstantNull, and then
//! uses that as the index of a struct. Vulkan has no such scope either. The order can stay relaxed
//! if the binary is mended.
//!
//! Needed for LLVM 22: test/llvm22/spirv/llc/atomic-scopes.ll

use crate::driver::Session;
use crate::ir::Definition;
use crate::target::spirv::Flavour;

pub fn run(session: &mut Session, _: Flavour, function: Definition) {
    for update in function.instructions().filter_map(|at| at.as_atomic_update()) {
        update.keep_within_device();
        if !session.options.is_mended {
            update.strengthen_relaxed_order();
        }
    }
}
