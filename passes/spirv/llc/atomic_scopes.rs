//! llc writes the order "relaxed" and the scope "across devices" as an OpConstantNull, and then
//! uses that as the index of a struct. Vulkan has no such scope either.
//!
//! Needed for LLVM 22: test/llvm22/spirv/llc/atomic-scopes.ll

use crate::ir::{AtomicUpdate, Builder, Definition};
use crate::target::spirv::Flavour;

pub fn run(_: &Builder, _: Flavour, function: Definition) {
    let updates = function.instructions().filter_map(|at| at.as_atomic_update());
    updates.for_each(AtomicUpdate::acquire_and_release_in_device);
}
