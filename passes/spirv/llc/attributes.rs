//! Removes what a function says of its host, and `optnone`, under which llc skips passes that a
//! shader needs.
//!
//! Needed for LLVM 22: test/llvm22/spirv/llc/attributes.ll

use crate::ir::{Builder, Definition};

pub fn run(_: &Builder, function: Definition) {
    // clang -O0 gives both.
    if function.has_flag("optnone") {
        function.remove_flag("optnone");
        function.remove_flag("noinline");
    }
    for name in ["target-cpu", "target-features", "tune-cpu", "probe-stack"] {
        function.remove_attribute(name);
    }
    function.drop_personality();
}
