//! The ways from a kernel's text to its values. Each starts with the command, as a user's does.

use crate::spirv::Flavour;
use crate::support::hosts::{build_quickly, build_quietly, host, launch};
use crate::support::ocloc::{Compiler, OLD_DEVICES};
use crate::support::{command_file, emitted, llvm_for_spirv};
use crate::variable;
use genx_run::{Argument, Builder, Host, Pointer, Program};
use std::fmt;

pub struct Launch {
    pub kernel: String,
    pub groups: usize,
    pub group_size: usize,
    pub buffers: Vec<Vec<u8>>,
    pub arguments: Vec<Argument>,
    pub pointers: Vec<Pointer>,
}

impl Launch {
    /// The kernel `@f` gets a pointer to each buffer.
    pub fn new(groups: usize, group_size: usize, buffers: Vec<Vec<u8>>) -> Launch {
        let arguments = (0..buffers.len()).map(Argument::Buffer).collect();
        Launch { kernel: "f".into(), groups, group_size, buffers, arguments, pointers: Vec::new() }
    }

    fn for_host(&self) -> genx_run::Launch {
        genx_run::Launch {
            kernel: Some(self.kernel.clone()),
            groups: [self.groups as u32, 1, 1],
            workgroup: Some([self.group_size as u32, 1, 1]),
            pointers: self.pointers.clone(),
            ..launch(&self.arguments, &self.buffers)
        }
    }

    /// Rows share a group, so that a driver runs them as lanes that may take different ways.
    pub fn of_rows(rows: usize, buffers: Vec<Vec<u8>>) -> Launch {
        let group_size = if rows.is_multiple_of(8) { 8 } else { 1 };
        Launch::new(rows / group_size, group_size, buffers)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Route {
    /// The reference of `genx-run --check`.
    Source,
    Emulator,
    /// Intel's machine code for this device.
    Simulator(&'static str),
    Driver(Flavour),
}

impl Route {
    /// Those that ROUTES names, or else all for which this run has the tools.
    pub fn chosen() -> Vec<Route> {
        if let Some(names) = variable::<String>("ROUTES") {
            return names.split(',').map(Route::named).collect();
        }
        match Compiler::chosen() {
            Compiler::Debian => ["emulator", "opencl", "skl", "icllp"].map(Route::named).into(),
            Compiler::Latest => Compiler::Latest
                .devices()
                .iter()
                .chain(&["vulkan"])
                .copied()
                .map(Route::named)
                .collect(),
        }
    }

    /// Leaves two of the simulator's devices, or SWEEP_DEVICES. They are others for the next `turn`.
    pub fn in_turn(routes: impl Iterator<Item = Route>, turn: u64) -> Vec<Route> {
        let (devices, mut chosen): (Vec<Route>, Vec<Route>) =
            routes.partition(|route| matches!(route, Route::Simulator(_)));
        let turns = devices.len().div_ceil(variable("SWEEP_DEVICES").unwrap_or(2)).max(1);
        chosen.extend(devices.into_iter().skip(turn as usize % turns).step_by(turns));
        chosen
    }

    pub fn named(name: &str) -> Route {
        match name {
            "source" => Route::Source,
            "emulator" => Route::Emulator,
            "opencl" => Route::Driver(Flavour::Kernel),
            "vulkan" => Route::Driver(Flavour::Shader),
            device => Route::Simulator(device.to_owned().leak()),
        }
    }

    /// The LLVM of the command. Debian 12 has a translator only for 14.
    pub fn llvm(self) -> u32 {
        match self {
            Route::Simulator(device) if OLD_DEVICES.contains(&device) => 14,
            Route::Simulator(_) => variable("ROUTES_LLVM").unwrap_or(22),
            Route::Source | Route::Emulator | Route::Driver(_) => llvm_for_spirv(),
        }
    }

    /// As `--target` names it.
    pub fn target(self) -> &'static str {
        match self {
            Route::Source | Route::Emulator | Route::Simulator(_) => "genx",
            Route::Driver(flavour) => flavour.target(),
        }
    }

    pub fn has_doubles(self) -> bool {
        !matches!(self, Route::Simulator("icllp" | "tgl" | "dg2"))
    }

    pub fn has_matrix_engine(self) -> bool {
        matches!(self, Route::Emulator | Route::Simulator("dg2" | "pvc" | "bmg" | "ptl"))
    }

    /// A shader has no memory of its own that all invocations share.
    pub fn has_shared_variables(self) -> bool {
        self != Route::Driver(Flavour::Shader)
    }

    /// A division by zero stops a program on the host, and no GPU.
    pub fn traps(self) -> bool {
        matches!(self, Route::Source | Route::Emulator)
    }

    pub fn may_flush_subnormals(self) -> bool {
        self == Route::Driver(Flavour::Shader)
    }

    /// Gives the buffers after the run, or what stopped it.
    pub fn run(self, ir: &str, options: &[&str], launch: &Launch) -> Result<Vec<Vec<u8>>, String> {
        self.build(ir, options, launch)?.run(launch)
    }

    /// It serves all launches of the same kernel with groups of the same size.
    pub fn build(self, ir: &str, options: &[&str], launch: &Launch) -> Result<Built, String> {
        let added: String = variable("ROUTES_OPTIONS").unwrap_or_default();
        let options =
            [&["--kernel", &launch.kernel], options, &Vec::from_iter(added.split_whitespace())]
                .concat();
        let (host, program) = match self {
            Route::Source | Route::Emulator => {
                let route = genx_run::Route::named(&self.to_string());
                let program =
                    build_quietly(Builder::new(command_file(self.llvm())), ir, &route, &options)?;
                (host(route), program)
            }
            Route::Simulator(device) => {
                let compiler =
                    if OLD_DEVICES.contains(&device) { Compiler::Debian } else { Compiler::Latest };
                let options = [&options[..], &["--timeout", "30"]].concat();
                let built = emitted::build_with(compiler, self.llvm(), ir, device, &options)?;
                (built.host, built.program)
            }
            Route::Driver(flavour) => {
                build_quickly();
                let size = format!("{},1,1", launch.group_size);
                let program =
                    flavour.try_emit(ir, &[&options[..], &["--workgroup", &size]].concat())?;
                (host(flavour.route()), program.for_host())
            }
        };
        Ok(Built { host, program })
    }
}

pub struct Built {
    host: Host,
    program: Program,
}

impl Built {
    pub fn run(&self, launch: &Launch) -> Result<Vec<Vec<u8>>, String> {
        self.host
            .run(&self.program, &launch.for_host())
            .map(|outcome| outcome.buffers)
            .map_err(|error| error.to_string())
    }
}

impl fmt::Display for Route {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Route::Source => "source",
            Route::Emulator => "emulator",
            Route::Simulator(device) => device,
            Route::Driver(flavour) => flavour.target(),
        })
    }
}
