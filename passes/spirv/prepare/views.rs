//! Turns the `memref.*` operations into descriptor arithmetic and `llvm.masked.*` calls.

use crate::driver::Session;
use crate::ir::Definition;
use crate::passes::views::SUBVIEW;
use crate::target::spirv::Flavour;

pub fn run(session: &mut Session, _: Flavour, function: Definition) {
    session.run_stages(*function, &[SUBVIEW]);
}
