//! Debian 12's translator stops at a `freeze`. Those for LLVM 19 and later drop it, and so do we.

use crate::ir::predicate::without_undefined_lanes;
use crate::ir::{Builder, Definition, Opcode};

/// A register holds one value, whatever LLVM calls it. Only a constant could still be two.
pub fn remove(_: &Builder, function: Definition) {
    if cfg!(llvm_at_least = "19") {
        return;
    }
    for freeze in Vec::from_iter(function.instructions().filter(|at| at.is(Opcode::LLVMFreeze))) {
        let value = freeze.operand(0);
        // Unreachable code may freeze itself.
        let value = if value == freeze.value() { value.ty().undef() } else { value };
        freeze.replace_uses_with(without_undefined_lanes(value));
        freeze.erase();
    }
}
