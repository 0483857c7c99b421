//! Builds a module with the command, and launches it from nothing but its layout file.

use super::Flavour;
use crate::support::hosts::{host, launch};
use crate::support::ocloc::Compiler;
use crate::support::{command_file, feed, is_quiet, llvm_for_spirv};
use genx_run::{Argument, Launch, Pointer, Route};
use serde_json::Value as Json;
use std::fs;
use std::process::Command;
use std::time::Duration;

pub struct Program {
    pub binary: Vec<u8>,
    pub layout: Json,
    pub pointers: Vec<Pointer>,
}

pub fn list(json: &Json) -> &[Json] {
    json.as_array().unwrap_or_else(|| panic!("{json} is no list"))
}

impl Flavour {
    pub fn route(self) -> Route {
        Route::named(self.target())
    }

    pub fn target(self) -> &'static str {
        if self == Flavour::Kernel { "opencl" } else { "vulkan" }
    }

    /// What the command builds, or else what it or the validator says. Under `make test-latest`,
    /// that is Debian unstable's validator.
    pub fn try_emit(self, ir: &str, options: &[&str]) -> Result<Program, String> {
        let run = |command: &mut Command, input: &[u8]| match feed(command, input) {
            output if output.status.success() && is_quiet(&output.stderr) => Ok(output.stdout),
            output => {
                Err(format!("{}: {}", output.status, String::from_utf8_lossy(&output.stderr)))
            }
        };
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut command = Command::new(command_file(llvm_for_spirv()));
        command.args(["--target", self.target(), "--emit", "spirv", "--layout"]).arg(file.path());
        let binary = run(command.args(options), ir.as_bytes())?;
        let layout: Json = serde_json::from_slice(&fs::read(file.path()).unwrap()).unwrap();
        let is_latest = Compiler::chosen() == Compiler::Latest;
        // Debian's validator does not know that OpenCL may have halves, and none knows its long atomics.
        let needs = |extension: &str| layout.to_string().contains(extension);
        let knows_features = !needs("cl_khr_int64") && (is_latest || !needs("cl_khr_fp16"));
        let environment = match (self, layout["spirv"].as_str()) {
            (Flavour::Shader, _) => "vulkan1.2",
            (Flavour::Kernel, Some("1.2")) if knows_features => "opencl2.2",
            (Flavour::Kernel, _) => "spv1.3",
        };
        run(
            Compiler::chosen().tool("spirv-val").args(["--target-env", environment, "-"]),
            &binary,
        )?;
        Ok(Program { binary, layout, pointers: Vec::new() })
    }

    pub fn emit(self, ir: &str, options: &[&str]) -> Program {
        self.try_emit(ir, options).unwrap_or_else(|why| panic!("{self:?}: {why}"))
    }
}

impl Program {
    pub fn holding(self, pointers: &[Pointer]) -> Program {
        Program { pointers: pointers.into(), ..self }
    }

    pub fn names(&self, field: &str) -> Vec<&str> {
        list(&self.layout[field]).iter().map(|name| name.as_str().unwrap()).collect()
    }

    pub fn for_host(&self) -> genx_run::Program {
        genx_run::Program::new(self.binary.clone(), &self.layout.to_string()).unwrap()
    }

    /// Runs `groups` workgroups of the first kernel.
    pub fn launch(&self, arguments: &[Argument], buffers: &mut [Vec<u8>], groups: usize) {
        self.time(0, arguments, buffers, groups, 1);
    }

    /// Runs a kernel `runs` times, and gives the shortest time.
    pub fn time(
        &self,
        kernel: usize,
        arguments: &[Argument],
        buffers: &mut [Vec<u8>],
        groups: usize,
        runs: usize,
    ) -> Duration {
        let (program, route) =
            (self.for_host(), Route::named(self.layout["target"].as_str().unwrap()));
        let launch = Launch {
            kernel: Some(program.layout.kernels[kernel].name.clone()),
            groups: [groups as u32, 1, 1],
            pointers: self.pointers.clone(),
            runs,
            ..launch(arguments, buffers)
        };
        let outcome = host(route).run(&program, &launch).unwrap_or_else(|error| panic!("{error}"));
        buffers.clone_from_slice(&outcome.buffers);
        outcome.time.unwrap()
    }
}
