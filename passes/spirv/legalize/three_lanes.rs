//! Intel's runtime for CPUs garbles a vector of three lanes in a call that it does not inline.

use crate::ir::{Builder, Definition};
use crate::passes::spirv::analysis::call_graph::is_entry;
use crate::passes::spirv::support::types::holds;
use crate::target::spirv::Flavour;

pub fn run(_: &Builder, _: Flavour, function: Definition) {
    let mut types = function.parameters().map(|of| of.ty()).chain([function.result_type()]);
    if !is_entry(function) && types.any(|ty| holds(ty, |leaf| leaf.lanes() == Some(3))) {
        function.remove_flag("noinline");
        function.set_flag("alwaysinline");
    }
}
