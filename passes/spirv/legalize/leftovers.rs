//! Erases the instructions and the declarations that nothing uses any more.

use crate::decode::call_graph::definitions;
use crate::driver::Session;
use crate::ir::Function;

pub fn run(session: &mut Session) {
    for function in definitions(session.module) {
        function.run_passes(c"dce");
    }
    let is_spent = |function: &Function| function.is_declaration() && function.value().is_unused();
    for declaration in session.module.functions().filter(is_spent).collect::<Vec<Function>>() {
        session.builder.erase_declaration(declaration);
    }
}
