//! Turns a call that cannot return, of a function that the module lacks, into a trap. That is how a
//! failed bounds check or assertion looks, and a device has nothing to link it to.

use crate::decode::stops::is_stop;
use crate::driver::Session;
use crate::ir::walk::{calls, replace_each};
use crate::ir::{Call, Definition};

pub fn run(session: &mut Session, function: Definition) {
    if session.may_be_linked() || !calls(function).any(stops) {
        return;
    }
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
