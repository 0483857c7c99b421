//! Erases the functions and the variables that no entry point needs, so that they cause no error.

use crate::driver::Session;
use crate::passes::spirv::analysis::arguments::is_whole_program;
use crate::passes::spirv::analysis::call_graph::definitions;
use crate::passes::spirv::support::tidy::erase_unreached;
use crate::target::spirv::Flavour;

pub fn run(session: &mut Session, _: Flavour) {
    if is_whole_program(session.options) {
        session.note_change();
        // Landing pads need the personalities, which go.
        for function in definitions(session.module) {
            function.run_passes(c"lower-invoke,unreachableblockelim");
        }
        erase_unreached(&session.builder);
    }
}
