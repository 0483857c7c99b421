//! Turns a call that cannot return, of a function that the module lacks, into a trap. That is how a
//! failed bounds check or assertion looks, and a device has nothing to link it to.

use crate::decode::stops::is_stop;
use crate::driver::Session;
use crate::ir::{Call, Definition};
use crate::passes::spirv::analysis::arguments::may_be_linked;
use crate::passes::spirv::support::rewrite::{calls, replace_each};
use crate::target::spirv::Flavour;

pub fn run(session: &mut Session, flavour: Flavour, function: Definition) {
    if may_be_linked(session.options, flavour) || !calls(function).any(stops) {
        return;
    }
    session.note_change();
    let builder = &session.builder;
    function.run_passes(c"lower-invoke,unreachableblockelim");
    replace_each(builder, calls(function).filter(|&call| stops(call)), |call| {
        let trap = builder.call_llvm("llvm.trap", &[], &[]);
        Some(if call.ty().is_void() { trap } else { call.ty().undef() })
    });
    // The message of a panic is built in variables, which only the call read.
    function.run_passes(c"dse,dce");
}

fn stops(call: Call) -> bool {
    is_stop(call) && !call.callee().name().starts_with("llvm.")
}
