//! The translator drops each `freeze` from version 19 on, and stops at one before that.

use crate::driver::Session;
use crate::ir::{Function, Opcode};

/// A register holds one value, whatever LLVM calls it. Only a constant could still be two.
pub fn remove(session: &mut Session, function: Function) {
    for freeze in Vec::from_iter(function.instructions().filter(|at| at.is(Opcode::LLVMFreeze))) {
        let value = freeze.operand(0);
        let is_open = value.is_undef() || value == freeze.value();
        freeze.replace_uses_with(if is_open { value.ty().zero() } else { value });
        freeze.erase();
        session.note_change();
    }
}
