//! What `Lowering::emit` takes and gives.

use crate::Diagnostic;
use std::path::PathBuf;
use std::time::Duration;

/// What to build from the kernels of a module.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A SPIR-V module. For GenX, a driver builds it with the layout's `build_options`.
    Spirv,
    /// GenX machine code, in the ELF format that Level Zero and OpenCL drivers load.
    Binary,
    /// The same as text to read, with a count of each kernel's instructions and sends.
    Assembly,
    /// Bitcode for the host that has `genx_launch`: the emulated GenX kernels, or those of `Lowering::source`.
    Host,
}

/// The kernels of a module, built.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Emitted {
    /// The contents of the file.
    pub bytes: Vec<u8>,
    /// The JSON that tells a host how to launch each kernel.
    pub layout: Option<String>,
    /// Warnings, and remarks if they were asked for.
    pub diagnostics: Vec<Diagnostic>,
}

/// The programs that build kernels. A name without a folder is looked up on PATH.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tools {
    /// The SPIR-V translator for this LLVM: `llvm-spirv-N` by default.
    pub translator: PathBuf,
    /// Intel's offline compiler: `ocloc` by default.
    pub ocloc: PathBuf,
    /// LLVM's back end, for OpenCL and Vulkan: by default the `llc` of the LLVM that this was built with.
    pub llc: PathBuf,
    /// How long each may run before it is stopped: 300 seconds by default.
    pub timeout: Duration,
}

impl Default for Tools {
    fn default() -> Tools {
        Tools {
            translator: concat!("llvm-spirv-", env!("GENX_LLVM_MAJOR")).into(),
            ocloc: "ocloc".into(),
            llc: concat!(env!("GENX_LLVM_TOOLS"), "/llc").into(),
            timeout: Duration::from_secs(300),
        }
    }
}
