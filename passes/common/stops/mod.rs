//! A work-item ends at a failed bounds check or assertion. The call of the function that the module lacks
//! first becomes a trap. Once that is inlined, it sets the kernel's status and returns.

mod counters;
mod meeting;
mod panics;
mod status;
mod waits;

use crate::decode::call_graph::entry_points;
use crate::decode::intrinsic::{LlvmIntrinsic, calls_of};
use crate::decode::stops::{HAD_BODY, is_stop, rust_name};
use crate::decode::text::constant_text;
use crate::driver::Session;
use crate::ir::walk::{calls, replace_each};
use crate::ir::{Block, Call, Definition};
use crate::rules::variables::erase_unread_variables;

/// Of a trap: what the source called there.
const CAUSE: &str = "genx-lower.cause";
/// Of a trap: the place in the source that the call was told, which needs no line tables.
const PLACE: &str = "genx-lower.place";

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
        session.remark(call, c"Trap", || "a work-item that gets here ends".into());
    }
    let builder = &session.builder;
    replace_each(builder, stops.into_iter(), |call| {
        let trap = builder.call_llvm("llvm.trap", &[], &[]);
        describe(trap.as_call().expect("a call"), call);
        Some(if call.ty().is_void() { trap } else { call.ty().undef() })
    });
    // The message of a panic is built in variables, which only the call read. `dse` would also drop the
    // stores to buffers that lead to the trap.
    function.run_passes(c"dce,sroa,dce");
    erase_unread_variables(function);
}

/// The cause is the callee, and the first text that it gets, such as the message of an assertion.
fn describe(trap: Call, stop: Call) {
    let (name, text) = match rust_name(stop.callee()) {
        Some(name) => {
            if let Some(place) = panics::location(stop) {
                trap.set_attribute(PLACE, &place);
            }
            (name, panics::message(stop))
        }
        None => {
            let module = stop.function().module();
            let text = stop.arguments().find_map(|argument| constant_text(module, argument));
            (stop.callee().name(), text.map(|bytes| String::from_utf8_lossy(&bytes).into()))
        }
    };
    let cause = match text {
        Some(text) if name == "puts" => text,
        Some(text) if !text.is_empty() => format!("{name}({:?})", text.trim_end()),
        _ => name,
    };
    trap.set_attribute(CAUSE, &cause);
}

pub fn return_at_traps(session: &mut Session) {
    for mut function in entry_points(session.module) {
        if !session.flattened.contains(&function) || !function.result_type().is_void() {
            continue;
        }
        let traps = end_blocks_at_traps(session, function);
        if traps.is_empty() {
            continue;
        }
        if session.is_whole_program() && !session.options.has_no_status {
            function = status::add(session, function, &traps);
        }
        meeting::release_others(session, function, &traps);
        traps.into_iter().for_each(|trap| session.erase(trap.instruction()));
    }
}

/// Gives the traps that can be reached. A return follows each.
fn end_blocks_at_traps(session: &Session, function: Definition) -> Vec<Call> {
    let traps = || Vec::from_iter(calls_of(function, LlvmIntrinsic::Trap));
    let all = traps();
    for trap in all.iter().rev() {
        Block::split_before(trap.next().expect("a block has a terminator"));
        let branch = trap.block().terminator();
        session.begin(branch);
        session.builder.ret(None);
        branch.erase();
    }
    if !all.is_empty() {
        function.run_passes(c"unreachableblockelim");
    }
    traps()
}
