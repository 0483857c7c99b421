//! Turns constant addresses into instructions, which the tracing of pointers can follow.

use crate::driver::Session;
use crate::ir::Definition;

pub fn run(_: &mut Session, function: Definition) {
    function.expand_constants();
}
