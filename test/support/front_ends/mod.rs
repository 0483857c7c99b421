//! The kernels of test/front-ends, each with a launch and the values that its source gives.

pub mod cases;
pub mod sized;

use super::hosts::{launch, memref};
use super::{root, succeed};
use genx_run::{Argument, Host, Launch, Outcome, Program};
use std::fs;
use std::process::Command;

pub struct Case {
    /// Under test/front-ends.
    pub source: &'static str,
    pub kernel: &'static str,
    pub groups: u32,
    pub group_size: u32,
    pub parameters: Vec<Parameter>,
    /// As `--target` names them.
    pub targets: &'static [&'static str],
    /// What a shader may ask of a device, once its indices are narrow and its floats fast.
    pub features: &'static [&'static str],
}

pub enum Parameter {
    Number(u64),
    Pointer(Buffer),
    /// MLIR's descriptor of a dense buffer with these sizes, spread over several arguments.
    Memref(Buffer, Vec<u64>),
    /// Local memory of this many bytes.
    Local(usize),
}

#[derive(Clone, Copy)]
pub enum Element {
    Float,
    /// Of this many bytes.
    Integer(usize),
}

#[derive(Clone)]
pub struct Buffer {
    pub element: Element,
    pub before: Vec<f64>,
    pub after: Vec<f64>,
}

impl Buffer {
    pub fn bytes(&self) -> Vec<u8> {
        self.before.iter().flat_map(|&number| self.encode(number)).collect()
    }

    fn encode(&self, number: f64) -> Vec<u8> {
        match self.element {
            Element::Float => (number as f32).to_le_bytes().into(),
            Element::Integer(bytes) => (number as i64).to_le_bytes()[..bytes].into(),
        }
    }

    /// Floats may differ by what the order of a sum and a library's rounding explain.
    pub fn check(&self, found: &[u8]) -> Result<(), String> {
        let elements = found.chunks(found.len() / self.after.len());
        for (index, (found, &wanted)) in elements.zip(&self.after).enumerate() {
            let is_right = match self.element {
                Element::Float => {
                    (f64::from(f32::from_le_bytes(found.try_into().unwrap())) - wanted).abs()
                        <= 1e-5 * wanted.abs() + 1e-6
                }
                Element::Integer(_) => found == self.encode(wanted),
            };
            if !is_right {
                return Err(format!("element {index} is {found:x?}, not {wanted}"));
            }
        }
        Ok(())
    }
}

impl Case {
    pub fn new(source: &'static str, parameters: Vec<Parameter>) -> Case {
        let kernel = if source.starts_with("c/") { "run" } else { "f" };
        let targets = &["genx", "opencl", "vulkan"];
        Case { source, kernel, groups: 1, group_size: 1, parameters, targets, features: &[] }
    }

    fn only_for(self, targets: &'static [&'static str]) -> Case {
        Case { targets, ..self }
    }

    fn needing(self, features: &'static [&'static str]) -> Case {
        Case { features, ..self }
    }

    fn over(self, groups: u32, group_size: u32) -> Case {
        Case { groups, group_size, ..self }
    }

    /// Each with the parameter that it is a part of.
    pub fn arguments(&self) -> Vec<(&Parameter, Argument)> {
        let (mut buffers, mut all) = (0.., Vec::new());
        for parameter in &self.parameters {
            let own = match parameter {
                Parameter::Number(bits) => vec![Argument::Bytes(bits.to_le_bytes().into())],
                Parameter::Local(bytes) => vec![Argument::number(bytes)],
                Parameter::Pointer(_) => vec![Argument::Buffer(buffers.next().unwrap())],
                Parameter::Memref(_, sizes) => memref(buffers.next().unwrap(), sizes),
            };
            all.extend(own.into_iter().map(|argument| (parameter, argument)));
        }
        all
    }

    pub fn launch(&self) -> Launch {
        let arguments = Vec::from_iter(self.arguments().into_iter().map(|pair| pair.1));
        Launch {
            groups: [self.groups, 1, 1],
            workgroup: Some([self.group_size, 1, 1]),
            ..launch(&arguments, &Vec::from_iter(self.buffers().map(Buffer::bytes)))
        }
    }

    /// Runs the kernel, and compares every buffer with what its source leaves there.
    pub fn check(&self, host: &Host, program: &Program) -> Result<Outcome, String> {
        let outcome = host.run(program, &self.launch()).map_err(|error| error.to_string())?;
        for (number, (buffer, found)) in self.buffers().zip(&outcome.buffers).enumerate() {
            buffer.check(found).map_err(|error| format!("in buffer {number}, {error}"))?;
        }
        Ok(outcome)
    }

    pub fn buffers(&self) -> impl Iterator<Item = &Buffer> {
        self.parameters.iter().filter_map(|parameter| match parameter {
            Parameter::Pointer(buffer) | Parameter::Memref(buffer, _) => Some(buffer),
            Parameter::Number(_) | Parameter::Local(_) => None,
        })
    }
}

/// The LLVM IR that the front end makes of a source: by the command in its first line, or by the
/// script beside it.
pub fn compile(source: &str) -> String {
    let path = root().join("test/front-ends").join(source);
    if source.starts_with("gpu/") {
        return succeed(Command::new("sh").arg(path.with_file_name("lower.sh")).arg(&path), "");
    }
    let (folder, text) = (tempfile::tempdir().unwrap(), fs::read_to_string(&path).unwrap());
    fs::write(folder.path().join(path.file_name().unwrap()), &text).unwrap();
    let command = text.lines().next().unwrap().trim_start_matches("// ");
    let printed = succeed(Command::new("sh").args(["-c", command]).current_dir(&folder), "");
    let mut files = fs::read_dir(&folder).unwrap().map(|entry| entry.unwrap().path());
    files
        .find(|file| file.extension().is_some_and(|suffix| suffix == "ll"))
        .map_or(printed, |file| fs::read_to_string(file).unwrap())
}
