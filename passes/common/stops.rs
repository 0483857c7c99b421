//! A work-item has no way to report a failed bounds check or assertion, so it ends there. The call of
//! the function that the module lacks first becomes a trap, and once that is inlined a return.

use crate::decode::call_graph::is_entry;
use crate::decode::intrinsic::{LlvmIntrinsic, calls_of};
use crate::decode::stops::{HAD_BODY, is_stop};
use crate::driver::Session;
use crate::ir::walk::{calls, replace_each};
use crate::ir::{Block, Definition};
use crate::rules::variables::erase_unread_variables;

pub fn make_traps(session: &mut Session, function: Definition) {
    let mut stops = Vec::from_iter(calls(function).filter(|&call| is_stop(call)));
    if session.may_be_linked() {
        stops.retain(|&call| LlvmIntrinsic::of(call) == Some(LlvmIntrinsic::Trap));
    }
    if stops.is_empty() {
        return;
    }
    for &call in &stops {
        if call.callee().attribute(HAD_BODY).is_some() {
            let doubt = "no device can run this function, and it never returns, so a work-item that \
                gets here ends without running it; mark it `cold` if that is meant";
            session.warn(call, c"Trap", doubt.into());
        }
        session.remark(call, c"Trap", || {
            "a work-item that gets here ends, and reports nothing".into()
        });
    }
    let builder = &session.builder;
    replace_each(builder, stops.into_iter(), |call| {
        let trap = builder.call_llvm("llvm.trap", &[], &[]);
        Some(if call.ty().is_void() { trap } else { call.ty().undef() })
    });
    // The message of a panic is built in variables, which only the call read. `dse` would also drop the
    // stores to buffers that lead to the trap.
    function.run_passes(c"dce,sroa,dce");
    erase_unread_variables(function);
}

pub fn return_at_traps(session: &mut Session, function: Definition) {
    let traps = Vec::from_iter(calls_of(function, LlvmIntrinsic::Trap));
    if traps.is_empty() || !is_entry(function) || !function.result_type().is_void() {
        return;
    }
    let builder = &session.builder;
    for trap in traps.into_iter().rev() {
        let block = trap.block();
        Block::split_before(trap.into());
        let branch = block.terminator();
        session.begin(branch);
        builder.ret(None);
        branch.erase();
    }
    function.run_passes(c"unreachableblockelim");
}
