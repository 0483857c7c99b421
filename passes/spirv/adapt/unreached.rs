//! Erases the functions and the variables that no entry point needs, so that they cause no error.

use crate::decode::call_graph::definitions;
use crate::driver::Session;
use crate::passes::spirv::support::tidy::erase_unreached;

pub fn run(session: &mut Session) {
    if session.is_whole_program() {
        // Landing pads need the personalities, which go.
        for function in definitions(session.module) {
            function.run_passes(c"lower-invoke,unreachableblockelim");
        }
        erase_unreached(&session.builder);
    }
}
