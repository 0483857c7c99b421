//! Debian 12's translator stops at a `freeze`. Today's drops it, and so do we for the older LLVMs.

use crate::driver::Session;
use crate::ir::{Function, Opcode, Value};

/// A register holds one value, whatever LLVM calls it. Only a constant could still be two.
pub fn remove(session: &mut Session, function: Function) {
    for freeze in Vec::from_iter(function.instructions().filter(|at| at.is(Opcode::LLVMFreeze))) {
        let value = freeze.operand(0);
        let is_unreachable = value == freeze.value();
        freeze.replace_uses_with(if is_unreachable { value.ty().zero() } else { defined(value) });
        freeze.erase();
        session.note_change();
    }
}

/// The value, with zeros for the undefined lanes of a constant.
fn defined(value: Value) -> Value {
    match value.elements() {
        _ if value.is_undef() => value.ty().zero(),
        Some(lanes) => Value::constant_vector(&Vec::from_iter(lanes.into_iter().map(defined))),
        None => value,
    }
}
