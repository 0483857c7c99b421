//! Debian 12's translator stops at a `freeze`. Today's drops it, and so do we for the older LLVMs.

use crate::driver::Session;
use crate::ir::predicate::without_undefined_lanes;
use crate::ir::{Function, Opcode};

/// A register holds one value, whatever LLVM calls it. Only a constant could still be two.
pub fn remove(session: &mut Session, function: Function) {
    for freeze in Vec::from_iter(function.instructions().filter(|at| at.is(Opcode::LLVMFreeze))) {
        let value = freeze.operand(0);
        // Unreachable code may freeze itself.
        let value = if value == freeze.value() { value.ty().undef() } else { value };
        freeze.replace_uses_with(without_undefined_lanes(value));
        freeze.erase();
        session.note_change();
    }
}
