//! llc keeps an alignment in a signed byte, so none may be larger than 64.
//!
//! Needed for LLVM 22: test/spirv/llc/alignment.ll

use crate::ir::{Builder, Definition};
use crate::target::spirv::MAX_ALIGNMENT;

pub fn run(_: &Builder, function: Definition) {
    for at in function.instructions() {
        if let Some(alloca) = at.as_alloca() {
            alloca.set_alignment(alloca.alignment().min(MAX_ALIGNMENT));
        } else if let Some(access) = at.as_memory_access()
            && access.is_load_or_store()
        {
            access.set_alignment(access.alignment().min(MAX_ALIGNMENT));
        }
    }
}
