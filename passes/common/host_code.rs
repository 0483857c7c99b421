//! Removes what a function holds for a host's sake: edges for unwinding, and attributes.

use crate::ir::{Block, Builder, Definition};
use crate::target::cpu::Cpu;

const HOST_ATTRIBUTES: [&str; 4] = ["target-features", "tune-cpu", "probe-stack", "frame-pointer"];

/// Nothing unwinds on a device.
pub fn remove_invokes(_: &Builder, function: Definition) {
    for end in Vec::from_iter(function.blocks().map(Block::terminator)) {
        end.without_unwind_edge();
    }
    function.run_passes(c"unreachableblockelim");
    function.drop_personality();
}

pub fn remove_attributes(_: &Builder, function: Definition) {
    // clang -O0 gives both. Under `optnone`, a back end skips passes that a device needs.
    if function.has_flag("optnone") {
        function.remove_flag("optnone");
        function.remove_flag("noinline");
    }
    HOST_ATTRIBUTES.into_iter().for_each(|key| function.remove_attribute(key));
    if function.attribute("target-cpu").is_some_and(|name| Cpu::named(&name).is_none()) {
        function.remove_attribute("target-cpu");
    }
}
