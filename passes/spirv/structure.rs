//! Gives a shader's control flow the one shape that llc structures reliably: nested regions, each
//! with one entry and one exit. llc fails on as little as `if (a && b)` around a loop.

use super::calls::base_name;
use crate::ir::{Builder, Function, Opcode, Value};

/// Convergence tokens say where invocations meet again, which a new shape would not keep.
pub fn nest(builder: &Builder, function: Function) {
    let is_token = |at: Value| base_name(at) == Some("llvm.experimental.convergence");
    if function.blocks().nth(1).is_none() || function.instructions().any(is_token) {
        return;
    }
    hoist_handles(function);
    let exits = function.blocks().filter_map(|block| block.last());
    for dead_end in exits.filter(|at| at.is(Opcode::LLVMUnreachable)).collect::<Vec<Value>>() {
        let result = Some(function.result_type()).filter(|ty| !ty.is_void());
        builder.before(dead_end);
        builder.ret(result.map(|ty| ty.undef()));
        dead_end.erase();
    }
    function.run_passes(
        c"lower-switch,unreachableblockelim,mergereturn,fix-irreducible,unify-loop-exits,\
          structurizecfg,unreachableblockelim",
    );
    function.sort_blocks();
}

/// A handle cannot pass through a phi.
fn hoist_handles(function: Function) {
    let is_handle = |at: &Value| {
        at.callee().is_some_and(|callee| callee.name().starts_with("llvm.spv.resource.handlefrom"))
            && at.arguments().all(Value::is_constant)
    };
    let is_kept = |at: &Value| !at.is(Opcode::LLVMAlloca) && !is_handle(at);
    let first = function.instructions().find(is_kept).expect("a terminator");
    let handles: Vec<Value> = function.instructions().filter(is_handle).collect();
    handles.into_iter().for_each(|handle| handle.move_before(first));
    function.run_passes(c"early-cse");
}
