//! Compiles IR to SPIR-V, and runs that on Intel's OpenCL runtime for CPUs or on lavapipe.

#![allow(dead_code, reason = "each user takes a part")]
#![allow(unsafe_code, reason = "the bindings of both APIs are unsafe")]

mod launch;
mod opencl;
mod vulkan;

use crate::support::ocloc::Compiler;
use crate::support::{feed, llvm_for_spirv, opt, succeed, tool};
use std::path::PathBuf;
use std::process::Command;
use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{env, str};

#[allow(unused_imports, reason = "each user takes a part")]
pub use launch::{Argument, Pointer, Program, memref};
pub use opencl::Kernel;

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

    /// Runs the entry point `run`, whose parameters or bindings are `buffers`.
    pub fn run(self, binary: &[u8], buffers: &mut [Vec<u8>], grid: Grid) {
        match self {
            Flavour::Kernel => drop(Kernel::new(binary).run(buffers, grid)),
            Flavour::Shader => vulkan::run(binary, buffers, grid),
        }
    }
}

/// Lets the runtimes use all instructions of this processor, as a benchmark wants. In a test, all
/// hosts run the same code.
pub fn use_host_instructions() {
    USES_HOST_INSTRUCTIONS.store(true, Relaxed);
}

/// Lavapipe then optimizes only in its own IR, and not in LLVM's, which builds eight times as fast.
pub fn build_quickly() {
    BUILDS_QUICKLY.store(true, Relaxed);
}

static BUILDS_QUICKLY: AtomicBool = AtomicBool::new(false);
static USES_HOST_INSTRUCTIONS: AtomicBool = AtomicBool::new(false);

/// Points both loaders at the runtimes that `scripts/setup.sh` installed, and at no other.
/// GENX_VULKAN names the manifest of another Vulkan driver.
fn choose_runtimes() {
    static CHOSEN: Once = Once::new();
    CHOSEN.call_once(|| {
        let home = || env::home_dir().expect("a home folder").join(".cache");
        let cache = env::var_os("XDG_CACHE_HOME").map_or_else(home, PathBuf::from);
        let opencl = cache.join("genx-lower/opencl/lib/libintelocl.so");
        let vulkan = env::var_os("GENX_VULKAN");
        let vulkan = vulkan.unwrap_or("/usr/share/vulkan/icd.d/lvp_icd.x86_64.json".into());
        // Only the loaders read the environment without Rust's lock, and neither runs yet.
        unsafe {
            env::set_var("OCL_ICD_VENDORS", opencl);
            env::set_var("VK_ICD_FILENAMES", vulkan);
            if BUILDS_QUICKLY.load(Relaxed) {
                env::set_var("GALLIVM_PERF", "nopt");
                env::set_var("LP_NATIVE_VECTOR_WIDTH", "128");
            }
            if !USES_HOST_INSTRUCTIONS.load(Relaxed) {
                env::set_var("MESA_SHADER_CACHE_DISABLE", "true");
                env::set_var("CL_CONFIG_CPU_TARGET_ARCH", "corei7");
                // This stops short of AVX-512. With less, lavapipe has no halves.
                env::set_var("GALLIUM_OVERRIDE_CPU_CAPS", "avx");
            }
        }
    });
}
