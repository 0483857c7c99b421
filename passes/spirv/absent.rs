//! `spirv-lower` in a plugin for an LLVM before 22.

use crate::driver::Session;
use crate::driver::diagnostics::{Diagnostic, Severity};
use crate::driver::options::Options;
use crate::ir::Module;

pub fn emit(_: Module, _: &Options) -> Result<(Vec<u8>, String), Diagnostic> {
    Err(Diagnostic::new(Severity::Error, None, "SPIR-V for OpenCL and Vulkan needs LLVM 22".into()))
}

pub fn run(session: &mut Session) {
    session.refuse_module(
        "needs LLVM 22, for whose llc it prepares code; this plugin is for an older LLVM".into(),
    );
}
