//! The kernels of test/front-ends, each with a launch and the values that its source gives.

pub mod cases;

use super::{root, succeed};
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
    fn new(source: &'static str, parameters: Vec<Parameter>) -> Case {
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

    /// The kernel's arguments. `place` gives the address of a buffer, and local memory starts at 0.
    pub fn arguments(&self, place: impl FnMut(&Buffer) -> u64) -> Vec<u64> {
        self.arguments_with(place, |_| 0)
    }

    /// `local` gives the argument for so many bytes of local memory.
    pub fn arguments_with(
        &self,
        mut place: impl FnMut(&Buffer) -> u64,
        local: fn(usize) -> u64,
    ) -> Vec<u64> {
        let mut arguments = Vec::new();
        for parameter in &self.parameters {
            match parameter {
                Parameter::Number(number) => arguments.push(*number),
                Parameter::Local(bytes) => arguments.push(local(*bytes)),
                Parameter::Pointer(buffer) => arguments.push(place(buffer)),
                Parameter::Memref(buffer, sizes) => {
                    let address = place(buffer);
                    arguments.extend([address, address, 0].iter().chain(sizes));
                    arguments.extend(
                        (1..=sizes.len()).map(|inner| sizes[inner..].iter().product::<u64>()),
                    );
                }
            }
        }
        arguments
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
