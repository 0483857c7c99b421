//! Builds a module with the command, and launches it from nothing but its layout file.

use super::{Flavour, opencl, vulkan};
use crate::support::ocloc::Compiler;
use crate::support::{command_file, feed, is_quiet, llvm_for_spirv};
use serde_json::Value as Json;
use std::fs;
use std::process::Command;
use std::time::Duration;

/// An argument of the function that the kernel was made from.
#[derive(Clone)]
pub enum Argument {
    /// The index of a buffer.
    Buffer(usize),
    /// The bytes of a value.
    Value(Vec<u8>),
    /// The layout says all there is to know.
    Local,
}

impl Argument {
    pub fn index(number: usize) -> Argument {
        Argument::Value((number as u64).to_le_bytes().into())
    }
}

/// The arguments for a dense memref in a buffer.
pub fn memref(buffer: usize, sizes: &[usize]) -> Vec<Argument> {
    let strides = (1..=sizes.len()).map(|rest| sizes[rest..].iter().product());
    let numbers = [0].into_iter().chain(sizes.iter().copied()).chain(strides);
    vec![Argument::Buffer(buffer); 2].into_iter().chain(numbers.map(Argument::index)).collect()
}

pub struct Program {
    pub binary: Vec<u8>,
    pub layout: Json,
    pub pointers: Vec<Pointer>,
}

/// The address of the buffer `target`, which lies in the buffer `holder`.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub holder: usize,
    pub offset: usize,
    pub target: usize,
}

pub fn number(json: &Json) -> usize {
    json.as_u64().unwrap_or_else(|| panic!("{json} is no number")) as usize
}

pub fn list(json: &Json) -> &[Json] {
    json.as_array().unwrap_or_else(|| panic!("{json} is no list"))
}

impl Flavour {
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

    /// Adds those that a shader takes in place of the pointers in its buffers.
    fn with_held(&self, kernel: &Json, arguments: &[Argument]) -> Vec<Argument> {
        let mut all = arguments.to_vec();
        for place in &list(&kernel["arguments"])[arguments.len()..] {
            let [argument, offset] =
                ["argument", "offset"].map(|key| number(&place["held_by"][key]));
            let is_there = |own: &&Pointer| {
                own.offset == offset
                    && matches!(all[argument], Argument::Buffer(of) if of == own.holder)
            };
            all.push(Argument::Buffer(
                self.pointers.iter().find(is_there).expect("a pointer").target,
            ));
        }
        all
    }

    pub fn names(&self, field: &str) -> Vec<&str> {
        list(&self.layout[field]).iter().map(|name| name.as_str().unwrap()).collect()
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
        assert_eq!(self.layout["version"], 1);
        let kernel = &self.layout["kernels"][kernel];
        let arguments = &self.with_held(kernel, arguments);
        match self.layout["target"].as_str() {
            Some("opencl") => opencl::launch(self, kernel, arguments, buffers, groups, runs),
            _ => self.dispatch(kernel, arguments, buffers, groups, runs),
        }
    }

    /// A shader that was written as one has no arguments, and binding n is buffer n.
    fn dispatch(
        &self,
        kernel: &Json,
        arguments: &[Argument],
        buffers: &mut [Vec<u8>],
        groups: usize,
        runs: usize,
    ) -> Duration {
        let mut bound = Vec::from_iter(0..list(&kernel["bindings"]).len());
        let (mut pushed, mut spilled) =
            (vec![0; number(&kernel["push_constant_size"])], Vec::new());
        for (place, argument) in list(&kernel["arguments"]).iter().zip(arguments) {
            let put = |into: &mut Vec<u8>, bytes: &[u8]| {
                let (offset, size) = (number(&place["offset"]), number(&place["size"]));
                into.resize(into.len().max((offset + size).next_multiple_of(4)), 0);
                into[offset..offset + size].copy_from_slice(&bytes[..size]);
            };
            match (place["kind"].as_str().unwrap(), argument) {
                ("binding", &Argument::Buffer(buffer)) => bound[number(&place["binding"])] = buffer,
                ("push_constant", Argument::Value(bytes)) => put(&mut pushed, bytes),
                ("spilled", Argument::Value(bytes)) => {
                    put(&mut spilled, bytes);
                    bound[number(&place["binding"])] = buffers.len();
                }
                ("unused", _) | ("local", Argument::Local) => {}
                _ => panic!("the argument does not suit {place}"),
            }
        }
        assert!(pushed.len() <= 128);
        let mut all = buffers.to_vec();
        all.extend((!spilled.is_empty()).then_some(spilled));
        let (name, features) = (kernel["name"].as_str().unwrap(), Some(self.names("features")));
        let dispatch = vulkan::Dispatch { name, features, bound, pushed, groups, runs };
        let time = vulkan::launch(&self.binary, &dispatch, &mut all);
        buffers.clone_from_slice(&all[..buffers.len()]);
        time
    }
}
