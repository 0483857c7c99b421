//! Builds twins.cpp with Intel's tools alone, and runs its kernels in the simulator.

use super::Workload;
use crate::support::front_ends::Parameter;
use crate::support::hosts::{host, layout_by_hand};
use crate::support::ocloc::Compiler;
use crate::support::{root, succeed, variable};
use genx_lower::target::cpu::Cpu;
use genx_run::layout::{Environment, Passing};
use genx_run::{Counts, Program, Route};
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

/// What DPC++ lets its translator use, as far as the twins need it.
const EXTENSIONS: &str = "-spirv-ext=+SPV_INTEL_vector_compute,+SPV_INTEL_float_controls2,\
    +SPV_INTEL_fp_fast_math_mode,+SPV_INTEL_unstructured_loop_controls,+SPV_KHR_float_controls,\
    +SPV_KHR_no_integer_wrap_decoration,+SPV_KHR_linkonce_odr,+SPV_KHR_expect_assume";

pub struct Twins {
    /// It holds their SPIR-V, as twins.spv.
    folder: TempDir,
}

impl Twins {
    /// None without DPC++.
    pub fn compile() -> Option<Twins> {
        let icpx: PathBuf = variable("GENX_ICPX")?;
        let folder = tempfile::tempdir().unwrap();
        let mut compiler = Command::new(&icpx);
        compiler.args(["-fsycl", "-fsycl-device-only", "-O2", "-fwrapv", "-o", "all.bc"]);
        compiler.arg(root().join("bench/whole_kernels/twins.cpp"));
        let mut linker = Command::new(icpx.with_file_name("compiler/sycl-post-link"));
        linker.args(["-O2", "-emit-only-kernels-as-entry-points", "-split-esimd", "-lower-esimd"]);
        linker.args(["-o", "twins.table", "all.bc"]);
        let mut translator = Command::new(icpx.with_file_name("compiler/llvm-spirv"));
        translator.args([EXTENSIONS, "-spirv-allow-unknown-intrinsics=llvm.genx."]);
        translator.args(["twins_esimd_0.bc", "-o", "twins.spv"]);
        for mut tool in [compiler, linker, translator] {
            succeed(tool.current_dir(&folder), "");
        }
        Some(Twins { folder })
    }

    pub fn build(&self, device: &str) -> Binary {
        let arguments = ["-file", "twins.spv", "-spirv_input", "-options", "-vc-codegen"];
        let output = Compiler::Latest.run_unlimited(self.folder.path(), device, &arguments);
        assert!(output.status.success(), "{output:?}");
        Binary { bytes: fs::read(self.folder.path().join("k.bin")).unwrap(), device: device.into() }
    }
}

pub struct Binary {
    bytes: Vec<u8>,
    device: String,
}

impl Binary {
    /// The run also compares every buffer with the reference.
    pub fn execute(&self, workload: &Workload) -> Counts {
        let case = workload.twin_case();
        let passings = case.parameters.iter().map(|parameter| match parameter {
            Parameter::Number(_) => Passing::Value { size: 4 },
            _ => Passing::Buffer { size: 8, noalias: false },
        });
        let class = format!("{}_twin", workload.name());
        let kernel = format!("_ZTS{}{class}", class.len());
        let mut layout = layout_by_hand(Environment::GenX, &kernel, passings);
        layout.cpu = Cpu::named(&self.device).map(|cpu| cpu.name.into());
        let program = Program { bytes: self.bytes.clone(), layout };
        let outcome = case.check(&host(Route::Simulator(self.device.clone())), &program);
        outcome.unwrap_or_else(|fault| panic!("{class}: {fault}")).counts.unwrap()
    }
}
