//! llc gives an atomic of the system's scope the scope "across devices", which Vulkan lacks.
//!
//! Needed for LLVM 22: test/spirv/llc/atomic-scopes.ll

use crate::ir::{Atomicity, Builder, Definition, Scope};

pub fn run(_: &Builder, function: Definition) {
    for update in function.instructions().filter_map(|at| at.as_atomic_update()) {
        let how = update.atomicity().expect("it is atomic");
        update.set_atomicity(Atomicity { scope: how.scope.min(Scope::Device), ..how });
    }
}
