//! Erases `llvm.used` and `llvm.compiler.used`, of which llc would make variables. They keep
//! symbols from the optimizer, which has run.
//!
//! Needed for LLVM 22: test/spirv/llc/used-lists.ll

use crate::driver::Session;
use crate::ir::Global;

pub fn run(session: &mut Session) {
    let is_list =
        |global: &Global| matches!(&*global.value().name(), "llvm.used" | "llvm.compiler.used");
    session
        .module
        .globals()
        .filter(is_list)
        .collect::<Vec<Global>>()
        .into_iter()
        .for_each(Global::erase);
}
