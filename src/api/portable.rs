//! `Lowering::run` and `Lowering::emit` for OpenCL and Vulkan.

use super::{Emitted, Error, Lowering, Report, Target};
use inkwell::module::Module;
use inkwell::targets::TargetTriple;

pub fn lower(lowering: &Lowering, module: &Module) -> Result<Report, Error> {
    match lowering.target {
        Target::OpenCl => module.set_triple(&TargetTriple::create("spirv64-unknown-unknown")),
        Target::Vulkan => {
            module.set_triple(&TargetTriple::create("spirv1.5-unknown-vulkan1.2-compute"))
        }
        Target::Spirv | Target::GenX => {}
    }
    Ok(lowering.run_pass("spirv-lower", module)?.0)
}

pub fn emit(_: &Lowering, _: &Module) -> Result<Emitted, Error> {
    Err(Error::saying("this build cannot emit SPIR-V for OpenCL or Vulkan"))
}
