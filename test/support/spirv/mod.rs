//! Compiles IR to SPIR-V, and runs that on Intel's OpenCL runtime for CPUs or on lavapipe.

#![allow(dead_code, reason = "each user takes a part")]

mod launch;

use crate::support::hosts::{each_buffer, host, launch, layout_by_hand};
use crate::support::ocloc::Compiler;
use crate::support::{feed, llvm_for_spirv, opt, succeed, tool};
use genx_run::Launch;
use genx_run::layout::{Environment, Passing};
use std::process::Command;

#[allow(unused_imports, reason = "each user takes a part")]
pub use {
    genx_run::{Argument, Pointer},
    launch::Program,
};

/// All that a test's shader may need.
const SHADER_FEATURES: &str = "shaderInt8 shaderInt16 shaderInt64 shaderFloat16 shaderFloat64 storageBuffer8BitAccess \
    storageBuffer16BitAccess shaderBufferInt64Atomics shaderSharedInt64Atomics shaderSubgroupExtendedTypes";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flavour {
    Kernel,
    Shader,
}

pub const FLAVOURS: [Flavour; 2] = [Flavour::Kernel, Flavour::Shader];

/// The invocations of a group along each axis, and the number of groups along the first.
#[derive(Clone, Copy)]
pub struct Grid {
    pub group: [usize; 3],
    pub groups: usize,
}

pub const ONE_INVOCATION: Grid = Grid { group: [1, 1, 1], groups: 1 };

impl Flavour {
    pub fn triple(self) -> &'static str {
        match self {
            Flavour::Kernel => "spirv64-unknown-unknown",
            Flavour::Shader => "spirv1.5-unknown-vulkan1.2-compute",
        }
    }

    pub fn lower(self, ir: &str) -> String {
        succeed(opt(llvm_for_spirv(), "spirv-lower").args(["-mtriple", self.triple()]), ir)
    }

    /// What llc makes of `ir`, or else why that is no valid SPIR-V.
    pub fn assemble(self, ir: &str) -> Result<Vec<u8>, String> {
        let run = |command: &mut Command, input: &[u8]| match feed(command, input) {
            output if output.status.success() => Ok(output.stdout),
            output => Err(format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr))),
        };
        let mut llc = tool(llvm_for_spirv(), "llc");
        llc.args(["-O0", "-filetype=obj", "-disable-symbolication", "-mtriple", self.triple()]);
        let binary = run(&mut llc, ir.as_bytes())?;
        let environment = if self == Flavour::Kernel { "spv1.4" } else { "vulkan1.2" };
        run(Compiler::Debian.tool("spirv-val").args(["--target-env", environment, "-"]), &binary)?;
        Ok(binary)
    }

    /// Valid SPIR-V that needs no extension.
    pub fn compile(self, ir: &str) -> Vec<u8> {
        let binary = self.assemble(&self.lower(ir)).unwrap_or_else(|why| panic!("{why}"));
        assert!(!binary.windows(4).any(|bytes| bytes == b"SPV_"), "an extension is needed");
        binary
    }

    /// By the command, since llc alone writes no valid barriers or atomics for a shader.
    pub fn compile_synchronized(self, ir: &str) -> Vec<u8> {
        match self {
            Flavour::Kernel => self.compile(ir),
            Flavour::Shader => self.emit(ir, &[]).binary,
        }
    }

    /// A module from llc, whose entry point `run` has so many buffers as its parameters or bindings.
    pub fn with_buffers(self, binary: &[u8], count: usize) -> genx_run::Program {
        let passing = |binding| match self {
            Flavour::Kernel => Passing::Buffer { size: 8, noalias: false },
            Flavour::Shader => Passing::Binding { set: 0, binding, noalias: false, written: true },
        };
        let target =
            if self == Flavour::Kernel { Environment::OpenCl } else { Environment::Vulkan };
        let mut layout = layout_by_hand(target, "run", (0..count as u32).map(passing));
        if self == Flavour::Shader {
            layout.features = SHADER_FEATURES.split(' ').map(String::from).collect();
        }
        genx_run::Program { bytes: binary.into(), layout }
    }

    /// Runs such a module.
    pub fn run(self, binary: &[u8], buffers: &mut [Vec<u8>], Grid { group, groups }: Grid) {
        let launch = Launch {
            groups: [groups as u32, 1, 1],
            workgroup: Some(group.map(|size| size as u32)),
            ..launch(&each_buffer(buffers.len()), buffers)
        };
        let outcome = host(self.route()).run(&self.with_buffers(binary, buffers.len()), &launch);
        buffers.clone_from_slice(&outcome.unwrap_or_else(|error| panic!("{error}")).buffers);
    }
}
