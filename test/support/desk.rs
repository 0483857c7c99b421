//! A folder in which a test runs `genx-run`.

use super::emitted::tool_options;
use super::front_ends::Case;
use super::hosts::runtimes;
use super::ocloc::Compiler;
use super::{command_file, feed, root};
use genx_run::{Argument, Array};
use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};
use tempfile::TempDir;

pub struct Desk(TempDir);

#[derive(Debug)]
pub struct Said {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

impl Said {
    #[track_caller]
    pub fn expect(&self, status: i32, part: &str) {
        assert!(
            self.status == status && (self.out.clone() + &self.errors).contains(part),
            "{self:#?}"
        );
    }
}

impl Desk {
    /// The IR is in `k.ll`.
    pub fn with(ir: &str) -> Desk {
        let desk = Desk(tempfile::tempdir().unwrap());
        desk.write("k.ll", ir);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    /// `header` has the entries of NumPy's dictionary.
    pub fn write_array(&self, name: &str, header: &str, bytes: &[u8]) {
        let header = format!("{{{header}}}\n");
        let length = (header.len() as u16).to_le_bytes();
        self.write(name, [b"\x93NUMPY\x01\x00", &length[..], header.as_bytes(), bytes].concat());
    }

    pub fn write_floats(&self, name: &str, numbers: &[f32]) {
        let header =
            format!("'descr': '<f4', 'fortran_order': False, 'shape': ({},)", numbers.len());
        self.write_array(
            name,
            &header,
            &Vec::from_iter(numbers.iter().flat_map(|of| of.to_le_bytes())),
        );
    }

    /// Writes the buffers of a case, and gives its arguments as `genx-run` takes them.
    pub fn write_arguments(&self, case: &Case) -> String {
        let launch = case.launch();
        for (number, array) in launch.buffers.iter().enumerate() {
            let header = format!(
                "'descr': '|u1', 'fortran_order': False, 'shape': ({},)",
                array.bytes.len()
            );
            self.write_array(&format!("{number}.npy"), &header, &array.bytes);
        }
        let spell = |argument: &Argument| match argument {
            Argument::Buffer(number) => format!("{number}.npy"),
            Argument::Number(text) => text.clone(),
            Argument::Bytes(bytes) => i64::from_le_bytes(bytes[..].try_into().unwrap()).to_string(),
        };
        Vec::from_iter(launch.arguments.iter().map(spell)).join(" ")
    }

    pub fn floats(&self, name: &str) -> Vec<f32> {
        let array = Array::read(&self.path(name)).unwrap();
        array.bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect()
    }

    /// The words of `line` are the arguments.
    pub fn run(&self, line: &str) -> Said {
        self.run_with(&[], line)
    }

    /// A Vulkan driver of Debian unstable needs that release's loader, which mesa.sh starts.
    pub fn run_with(&self, variables: &[(&str, OsString)], line: &str) -> Said {
        let program = command_file(22).with_file_name("genx-run");
        let mut command = Command::new(&program);
        if env::var_os("GENX_VULKAN").is_some() {
            command = Command::new(root().join("scripts/mesa.sh"));
            command.arg(program);
        }
        command.envs(runtimes()).envs(variables.iter().cloned());
        self.finish(command.args(Desk::tools()), line)
    }

    /// With one of the drivers that drivers.sh names.
    pub fn run_on_driver(&self, driver: &str, line: &str) -> Said {
        self.run_on_driver_with(driver, &[], line)
    }

    pub fn run_on_driver_with(
        &self,
        driver: &str,
        variables: &[(&str, OsString)],
        line: &str,
    ) -> Said {
        let mut command = Command::new(root().join("scripts/drivers.sh"));
        command.envs(variables.iter().cloned());
        command.envs(runtimes()).arg(driver).arg(command_file(22).with_file_name("genx-run"));
        self.finish(command.args(Desk::tools()), line)
    }

    /// Runs `genx-lower` instead.
    pub fn lower(&self, line: &str) -> Said {
        let tools = if line.contains("--cpu") { Desk::tools() } else { Vec::new() };
        self.finish(Command::new(command_file(22)).args(tools), line)
    }

    fn tools() -> Vec<OsString> {
        if Compiler::chosen() == Compiler::Latest {
            tool_options(Compiler::Latest, 22)
        } else {
            Vec::new()
        }
    }

    fn finish(&self, command: &mut Command, line: &str) -> Said {
        let output = feed(command.current_dir(&self.0).args(line.split_whitespace()), "");
        let [out, errors] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into());
        Said { status: output.status.code().unwrap_or(-1), out, errors }
    }
}
