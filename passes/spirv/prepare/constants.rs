//! Turns constant addresses into instructions, which the tracing of pointers can follow.

use crate::driver::Session;
use crate::ir::Definition;
use crate::target::spirv::Flavour;

pub fn run(_: &mut Session, _: Flavour, function: Definition) {
    function.expand_constants();
}
