//! `Lowering::emit` for OpenCL and Vulkan: our pass, then `llc`, then the mends of its binary.

use super::tool::Tool;
use super::workshop::Workshop;
use super::{Emitted, Error, Lowering};
use crate::driver::diagnostics::catching_panics;
use crate::{ir, passes::spirv};
use inkwell::module::Module;

const NO_LLC: &str = concat!(
    "install LLVM's tools (the package llvm-",
    env!("GENX_LLVM_MAJOR"),
    " of Debian and Ubuntu), or name it with --llc"
);

pub fn build(lowering: &Lowering, lowered: &Module) -> Result<Emitted, Error> {
    let built = ir::Module::lend(lowered, |module| {
        catching_panics(|| {
            spirv::emit(module, &lowering.options, |bitcode| llc(lowering, bitcode))
        })?
    });
    let (bytes, layout) = built.map_err(|error| Error { diagnostics: vec![error] })?;
    Ok(Emitted { bytes, layout: Some(layout), diagnostics: Vec::new() })
}

/// Only at -O0 does the back end keep a shader valid.
fn llc(lowering: &Lowering, bitcode: &[u8]) -> Result<Vec<u8>, String> {
    let workshop = &Workshop::open()?;
    workshop.write("k.bc", bitcode)?;
    let llc = Tool { program: &lowering.tools.llc, remedy: NO_LLC, workshop, lowering };
    llc.run(&["-O0", "-filetype=obj", "-disable-symbolication", "k.bc", "-o", "k.spv"])?;
    llc.output(&["k.spv"])
}
