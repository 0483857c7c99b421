//! `Lowering::run` and `Lowering::emit` for OpenCL and Vulkan.

use super::{Emitted, Error, Lowering, Report, Target};
use crate::ir;
use crate::passes::spirv;
use crate::target::spirv::Flavour;
use inkwell::module::Module;

pub fn lower(lowering: &Lowering, module: &Module) -> Result<Report, Error> {
    let mut lowering = lowering.clone();
    lowering.options.environment = match lowering.target {
        Target::OpenCl => Some(Flavour::Kernel),
        Target::Vulkan => Some(Flavour::Shader),
        Target::Spirv | Target::GenX => None,
    };
    Ok(lowering.run_pass("spirv-lower", module)?.0)
}

/// The back end wrecks the module that it compiles, so all happens to a copy.
pub fn emit(lowering: &Lowering, module: &Module) -> Result<Emitted, Error> {
    let (mut lowering, copy) = (lowering.clone(), module.clone());
    lowering.options.is_mended = true;
    let Report { diagnostics, .. } = lower(&lowering, &copy)?;
    let (bytes, layout) = ir::Module::lend(&copy, |module| spirv::emit(module, &lowering.options))
        .map_err(|refusal| Error { diagnostics: vec![refusal] })?;
    Ok(Emitted { bytes, layout: Some(layout), diagnostics })
}
