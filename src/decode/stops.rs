//! The calls at which a work-item ends, since a device has nothing to link them to.

use crate::ir::{Call, Instruction};

/// A call of an undefined function that cannot return, as for a failed bounds check. MLIR's
/// `cf.assert` calls `puts` and then `abort`, and marks neither.
pub fn is_stop(call: Call) -> bool {
    let is_last_words = call.callee().is_declaration()
        && call.callee().name() == "puts"
        && call.next().is_some_and(never_returns);
    is_last_words || never_returns(call.instruction())
}

fn never_returns(at: Instruction) -> bool {
    at.callee().is_some_and(|callee| {
        callee.is_declaration() && (callee.has_flag("noreturn") || callee.name() == "abort")
    })
}
