//! `spirv-lower` in a plugin for an LLVM before 22.

use crate::driver::Session;

pub fn run(session: &mut Session) {
    session.refuse_module(
        "needs LLVM 22, for whose llc it prepares code; this plugin is for an older LLVM".into(),
    );
}
