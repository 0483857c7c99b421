//! Says so if a shader needs rules for its floats that llc cannot ask for.

use crate::decode::call_graph::needed;
use crate::driver::Session;
use crate::passes::spirv::analysis::float_rules::FloatRules;

pub fn run(session: &mut Session) {
    let options = session.options;
    if FloatRules::of(&needed(session.module, session.target), options).needs_any() {
        session.warn_of_module(
            "llc cannot ask a driver to round each float operation and to keep NaNs; build the shader \
             with `genx-lower --emit spirv`, or waive those rules with the option fast-math"
                .into(),
        );
    }
}
