//! The calls at which a work-item ends, since a device has nothing to link them to.

use crate::ir::{Call, Function, Instruction};
use crate::target::layout::Trap;

const TRAPS: &str = "genx-lower.traps";

/// Marks a function that never returns, whose body is dropped although it may be more than a panic.
pub const HAD_BODY: &str = "genx-lower.had-body";

/// A call of an undefined function that cannot return, as for a failed bounds check, or the message
/// before it. MLIR's `cf.assert` calls `puts` and then `abort`, and marks neither.
pub fn is_stop(call: Call) -> bool {
    let is_last_words = call.callee().is_declaration()
        && matches!(&call.callee().name()[..], "puts" | "fputs" | "fprintf" | "fwrite")
        && call.next().is_some_and(never_returns);
    is_last_words || never_returns(call.instruction())
}

fn never_returns(at: Instruction) -> bool {
    at.callee().is_some_and(|callee| {
        callee.is_declaration()
            && (callee.has_flag("noreturn") || callee.name() == "abort" || is_halide_error(callee))
    })
}

/// It returns, but only so that the pipeline can give up.
pub fn is_halide_error(function: Function) -> bool {
    function.name().starts_with("halide_error")
}

/// The path of a function that rustc has named.
pub fn rust_name(function: Function) -> Option<String> {
    rustc_demangle::try_demangle(&function.name()).ok().map(|path| format!("{path:#}"))
}

/// What each value of a kernel's status stands for. A kernel without a status has none.
pub fn traps_of(kernel: Function) -> Vec<Trap> {
    kernel.attribute(TRAPS).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
}

pub fn record_traps(kernel: Function, traps: &[Trap]) {
    kernel.set_attribute(TRAPS, &serde_json::to_string(traps).expect("plain data"));
}
