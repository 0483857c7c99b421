//! Chooses the functions whose pointers must be followed to their roots, and so have all calls inlined.

use crate::decode::call_graph::needed;
use crate::driver::Session;
use crate::passes::spirv::analysis::roots::functions_to_trace;

pub fn run(session: &mut Session) {
    let functions = needed(session.module, session.target);
    session.flattened = functions_to_trace(session.flavour(), &functions).into_iter().collect();
}
