//! Intel's runtime for CPUs garbles a vector of three lanes in a call that it does not inline.

use crate::decode::call_graph::is_entry;
use crate::ir::contents::holds;
use crate::ir::{Builder, Definition};

pub fn run(_: &Builder, function: Definition) {
    let mut types = function.parameters().map(|of| of.ty()).chain([function.result_type()]);
    if !is_entry(function) && types.any(|ty| holds(ty, |leaf| leaf.lanes() == Some(3))) {
        function.remove_flag("noinline");
        function.set_flag("alwaysinline");
    }
}
