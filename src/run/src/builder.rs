//! Builds IR for a route, by the command `genx-lower`.

use crate::{Doing, Error, Program, Result, Route};
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// What the emulator lowers for, unless a cpu is named.
const EMULATED_CPU: &str = "bmg";

/// The command that builds, and its options.
#[derive(Clone, Debug)]
pub struct Builder {
    /// `genx-lower`, for the LLVM that the IR needs.
    pub lower: PathBuf,
    /// For every route, such as `--kernel=f` and `--fast-math`.
    pub options: Vec<OsString>,
    /// For the routes that run GenX code, such as `--validate` and `--ocloc=FILE`.
    pub genx_options: Vec<OsString>,
    /// For OpenCL and Vulkan, such as `--llc=FILE`.
    pub spirv_options: Vec<OsString>,
    /// The cpu for the emulator and Level Zero. With one, OpenCL gets a GenX kernel too.
    pub cpu: Option<String>,
    /// Whether a driver gets GenX machine code from `ocloc`, in place of SPIR-V to build itself.
    pub gives_binaries: bool,
}

/// A program, and the warnings of its build.
#[derive(Clone, Debug)]
pub struct Built {
    pub program: Program,
    pub warnings: String,
}

impl Builder {
    pub fn new(lower: impl Into<PathBuf>) -> Builder {
        Builder {
            lower: lower.into(),
            options: Vec::new(),
            genx_options: Vec::new(),
            spirv_options: Vec::new(),
            cpu: None,
            gives_binaries: false,
        }
    }

    /// `ir` is text or bitcode.
    pub fn build(&self, ir: &[u8], route: &Route) -> Result<Built> {
        let folder = tempfile::tempdir().doing("make a temporary folder")?;
        let [input, layout] = ["input", "layout"].map(|name| folder.path().join(name));
        fs::write(&input, ir).doing("write a temporary file")?;
        let mut command = Command::new(&self.lower);
        command.stdin(fs::File::open(input).doing("read a temporary file")?);
        command.args(self.options_for(route)?).args(&self.options).arg("--layout").arg(&layout);
        let (bytes, warnings) = self.output_of(command).map_err(|error| for_route(error, route))?;
        let layout = fs::read_to_string(layout).doing("read the layout")?;
        Ok(Built { program: Program::new(bytes, &layout)?, warnings })
    }

    /// The `lli` that reads what `lower` writes.
    pub fn lli(&self) -> Result<PathBuf> {
        let mut command = Command::new(&self.lower);
        command.arg("--print-llvm-tools");
        let folder = String::from_utf8(self.output_of(command)?.0).doing("read LLVM's folder")?;
        Ok(PathBuf::from(folder.trim_end()).join("lli"))
    }

    fn options_for(&self, route: &Route) -> Result<Vec<OsString>> {
        let genx = |cpu: &str, format: &str| {
            let own = [format!("--cpu={cpu}").into(), format!("--emit={format}").into()];
            [&own[..], &self.genx_options].concat()
        };
        Ok(match (route, self.cpu.as_deref()) {
            (Route::Source, _) => vec!["--target=source".into(), "--emit=host".into()],
            (Route::Emulator, cpu) => genx(cpu.unwrap_or(EMULATED_CPU), "host"),
            (Route::Simulator(cpu), _) => genx(cpu, "binary"),
            (Route::OpenCl | Route::LevelZero, Some(cpu)) => {
                genx(cpu, if self.gives_binaries { "binary" } else { "spirv" })
            }
            (Route::LevelZero, None) => {
                return Err(Error::Usage("the device is no known cpu; name one with --cpu".into()));
            }
            (Route::OpenCl | Route::Vulkan, _) => {
                let own = [format!("--target={route}").into(), "--emit=spirv".into()];
                [&own[..], &self.spirv_options].concat()
            }
        })
    }

    fn output_of(&self, mut command: Command) -> Result<(Vec<u8>, String)> {
        let name = self.lower.display();
        let output = command.output().doing(format!("run {name}, which --lower may name"))?;
        let said = String::from_utf8_lossy(&output.stderr).into_owned();
        let first_error = said.split_once("error: ").map_or(&said[..], |(_, errors)| errors);
        let reason = first_error.trim_end();
        match output.status.code() {
            Some(0) => Ok((output.stdout, said)),
            Some(1) => Err(Error::Failed(reason.into())),
            Some(2) => Err(Error::Usage(reason.split("\n\n").next().unwrap_or_default().into())),
            _ => Err(Error::Failed(format!("{name} failed with {}: {reason}", output.status))),
        }
    }
}

/// A misspelled route is taken for a cpu, and `genx-lower` then blames its own option.
fn for_route(error: Error, route: &Route) -> Error {
    match (&error, route) {
        (Error::Usage(said), Route::Simulator(_))
            if let Some((_, cpus)) = said.split_once("; the cpus are ") =>
        {
            let others = "source, emulator, opencl, vulkan, level-zero";
            Error::Usage(format!(
                "there is no such route; the routes are {others} and the cpus {cpus}"
            ))
        }
        _ => error,
    }
}
