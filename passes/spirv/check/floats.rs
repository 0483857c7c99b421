//! Says so if a shader needs rules for its floats that llc cannot ask for.

use crate::driver::Session;
use crate::passes::spirv::analysis::call_graph::needed;
use crate::passes::spirv::analysis::float_rules::FloatRules;
use crate::target::spirv::Flavour;

pub fn run(session: &mut Session, flavour: Flavour) {
    let options = session.options;
    if !options.is_mended && FloatRules::of(&needed(session.module, flavour), options).needs_any() {
        session.warn_of_module(
            "llc cannot ask a driver to round each float operation and to keep NaNs; build the shader \
             with `genx-lower --emit spirv`, or waive those rules with the option fast-math"
                .into(),
        );
    }
}
