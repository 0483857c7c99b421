//! Lowering an inkwell module in place.

mod binary;
mod build_options;
mod emit;
mod genx;
mod host;
#[cfg(llvm_at_least = "22")]
mod portable;
mod registers;
mod tool;
mod workshop;

use crate::target::spirv::Flavour;
pub use emit::{Emitted, Format, Tools};

use crate::driver::diagnostics::{Collector, Diagnostic, Severity};
use crate::driver::options::{MatrixLayout, Options, parse_cpu};
use crate::passes::Pass;
use crate::{ir, target};
use inkwell::module::Module;
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// A GenX cpu, parsed from its name (`Xe2`, in any letter case) or a device name (`dg2`).
/// Two are equal if the lowering is the same for both; `emit` builds for the device that was named.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Cpu {
    row: &'static target::cpu::Cpu,
    device: &'static str,
}

/// A name that is no cpu's; its text lists those that are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownCpu(String);

/// How to lower.
///
/// A module must pass LLVM's verifier first. Modules of separate contexts can be lowered in
/// parallel threads.
///
/// ```
/// use genx_lower::{Lowering, inkwell::context::Context};
///
/// let context = Context::create();
/// let module = context.create_module("kernels");
/// let report = Lowering::genx().cpu("Xe2".parse()?).optimize(true).run(&module)?;
/// assert!(!report.changed);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Lowering {
    target: Target,
    options: Options,
    /// Unless the caller chose, `emit` optimizes and `run` does not.
    optimize: Option<bool>,
    remarks: bool,
    device: Option<&'static str>,
    registers: Option<u32>,
    tools: Tools,
    cancelled: Arc<AtomicBool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Target {
    GenX,
    Spirv,
    Source,
}

/// What a run without errors did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Whether the module is different now.
    pub changed: bool,
    /// Warnings, and remarks if they were asked for.
    pub diagnostics: Vec<Diagnostic>,
}

/// A run that refused something. Each function with an error is unchanged; others may be lowered.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Error {
    /// All that the run said, with at least one error.
    pub diagnostics: Vec<Diagnostic>,
}

impl Lowering {
    /// The `genx-lower` pipeline.
    pub fn genx() -> Lowering {
        Lowering {
            target: Target::GenX,
            options: Options::default(),
            optimize: None,
            remarks: false,
            device: None,
            registers: None,
            tools: Tools::default(),
            cancelled: Arc::default(),
        }
    }

    /// The `spirv-lower` pipeline, which needs LLVM 22. An option for GenX makes `run` and `emit` an error.
    pub fn spirv() -> Lowering {
        Lowering { target: Target::Spirv, ..Lowering::genx() }
    }

    /// `spirv`, for an OpenCL kernel, whatever the module's triple.
    pub fn opencl() -> Lowering {
        Lowering::for_environment(Flavour::Kernel)
    }

    /// `spirv`, for a Vulkan compute shader, whatever the module's triple.
    pub fn vulkan() -> Lowering {
        Lowering::for_environment(Flavour::Shader)
    }

    /// The `genx-source` pipeline, whose output shows on the host what a kernel means.
    pub fn source() -> Lowering {
        Lowering { target: Target::Source, ..Lowering::genx() }
    }

    fn for_environment(flavour: Flavour) -> Lowering {
        let mut lowering = Lowering::spirv();
        lowering.options.environment = Some(flavour);
        lowering
    }

    /// Makes an entry point of the function with this name. Each call adds one.
    pub fn kernel(mut self, name: impl Into<String>) -> Lowering {
        self.options.kernels.push(name.into());
        self
    }

    /// Drops the kernels of the module that `kernel` has not named.
    pub fn only_named(mut self, on: bool) -> Lowering {
        self.options.has_only_named = on;
        self
    }

    /// The size of a work-group.
    pub fn workgroup(mut self, size: [u32; 3]) -> Lowering {
        self.options.workgroup = Some(size);
        self
    }

    /// Promises that 64-bit sizes and indices fit 32 bits, so that a shader needs no Int64.
    pub fn narrow_indices(mut self, on: bool) -> Lowering {
        self.options.narrow_indices = on;
        self
    }

    /// Lets every float operation count as having all of LLVM's fast-math flags.
    pub fn fast_math(mut self, on: bool) -> Lowering {
        self.options.fast_math = on;
        self
    }

    /// Keeps NaNs and infinities even where flags, or `fast_math`, waive them.
    pub fn keep_nans(mut self, on: bool) -> Lowering {
        self.options.keep_nans = on;
        self
    }

    /// Without this, a kernel that can trap gets one more parameter, in which it reports that.
    pub fn no_status(mut self, on: bool) -> Lowering {
        self.options.has_no_status = on;
        self
    }

    /// Promises that [`emulate`] follows `run`, so that a GenX kernel may call `printf`.
    pub fn emulated(mut self, on: bool) -> Lowering {
        self.options.is_emulated = on;
        self
    }

    /// How the matrices of `llvm.matrix.*` lie in their vectors. A module from MLIR must be told.
    pub fn matrix_layout(mut self, layout: MatrixLayout) -> Lowering {
        self.options.matrix_layout = Some(layout);
        self
    }

    /// The programs that `emit` runs.
    pub fn tools(mut self, tools: Tools) -> Lowering {
        self.tools = tools;
        self
    }

    /// Once `flag` is set, `emit` stops the programs that it runs, and is an error.
    pub fn cancel_on(mut self, flag: Arc<AtomicBool>) -> Lowering {
        self.cancelled = flag;
        self
    }

    /// Without this, a function's `"target-cpu"` decides if it names one. Else `run` lowers for Gen9,
    /// and `emit` is an error.
    pub fn cpu(mut self, cpu: Cpu) -> Lowering {
        self.options.cpu = Some(cpu.row);
        self.device = Some(cpu.device);
        self
    }

    /// How many registers `emit` gives each thread of a GenX kernel: 128 by default. More of them avoid
    /// spills, and leave room for fewer threads. A count that the cpu lacks is an error.
    pub fn registers(mut self, count: u32) -> Lowering {
        self.registers = Some(count);
        self
    }

    /// Merges messages, uses blocks, and removes what nobody reads.
    pub fn optimize(mut self, on: bool) -> Lowering {
        self.options.optimize = on;
        self.optimize = Some(on);
        self
    }

    /// Proves each rewrite as it is made.
    pub fn validate(mut self, on: bool) -> Lowering {
        self.options.validate = on;
        self
    }

    /// Promises that the enabled lanes of a scatter never collide.
    pub fn distinct_addresses(mut self, on: bool) -> Lowering {
        self.options.distinct_addresses = on;
        self
    }

    /// Adds a remark for each rewrite to the diagnostics.
    pub fn remarks(mut self, on: bool) -> Lowering {
        self.remarks = on;
        self
    }

    /// Lowers `module`.
    pub fn run(&self, module: &Module) -> Result<Report, Error> {
        self.expect_own_options()?;
        let pass = match self.target {
            Target::GenX => "genx-lower",
            Target::Spirv => "spirv-lower",
            Target::Source => "genx-source",
        };
        Ok(self.run_pass(pass, module)?.0)
    }

    /// Builds the kernels of `module`, which stays as it is. For GenX, `optimize` is on unless it was turned off.
    pub fn emit(&self, module: &Module, format: Format) -> Result<Emitted, Error> {
        match (self.target, format) {
            (Target::GenX, _) | (Target::Spirv, Format::Spirv) | (Target::Source, Format::Host) => {
            }
            (Target::Spirv, Format::Host) => return Err(Error::saying("SPIR-V has no emulator")),
            (Target::Spirv, _) => return Err(Error::saying("only GenX has machine code")),
            (Target::Source, _) => return Err(Error::saying("the source runs only on the host")),
        }
        let (mut lowering, copy) = (self.clone(), module.clone());
        lowering.options.is_emitted = true;
        lowering.options.is_emulated = format == Format::Host;
        lowering.options.optimize = self.optimize.unwrap_or(self.target == Target::GenX);
        let said = lowering.run(&copy)?.diagnostics;
        let built = match self.target {
            Target::Source => host::build(&lowering, module, &copy),
            Target::GenX if format == Format::Host => host::build(&lowering, module, &copy),
            Target::GenX => genx::build(&lowering, &copy, format),
            #[cfg(llvm_at_least = "22")]
            Target::Spirv => portable::build(&lowering, &copy),
            #[cfg(not(llvm_at_least = "22"))]
            Target::Spirv => unreachable!("the pass has refused this LLVM"),
        };
        match built {
            Ok(emitted) => {
                Ok(Emitted { diagnostics: [said, emitted.diagnostics].concat(), ..emitted })
            }
            Err(error) => Err(Error { diagnostics: [said, error.diagnostics].concat() }),
        }
    }

    fn expect_own_options(&self) -> Result<(), Error> {
        let options = &self.options;
        let for_genx = [
            ("cpu", options.cpu.is_some()),
            ("registers", self.registers.is_some()),
            ("optimize", options.optimize),
            ("validate", options.validate),
            ("distinct_addresses", options.distinct_addresses),
            ("emulated", options.is_emulated && self.target == Target::Spirv),
        ];
        match for_genx.into_iter().find(|&(_, is_set)| is_set && self.target != Target::GenX) {
            Some((name, _)) => Err(Error::saying(format!("{name} is for GenX only"))),
            None => Ok(()),
        }
    }

    /// Runs `genx-verify`: an error for each operation that is malformed or illegal for the cpu.
    pub fn verify(&self, module: &Module) -> Result<(), Error> {
        self.run_pass("genx-verify", module).map(drop)
    }

    /// The lane maps that `print<genx-plan>` draws; `module` stays as it is.
    pub fn explain(&self, module: &Module) -> Result<String, Error> {
        Ok(self.run_pass("print<genx-plan>", module)?.1)
    }

    fn run_pass(&self, pass: &str, module: &Module) -> Result<(Report, String), Error> {
        let mut said = Collector { wants_remarks: self.remarks, ..Collector::default() };
        let changed = ir::Module::lend(module, |module| {
            Pass::named(pass).run(&self.options, module, None, &mut said)
        });
        let Collector { diagnostics, printed, .. } = said;
        if diagnostics.iter().any(|said| said.severity == Severity::Error) {
            return Err(Error { diagnostics });
        }
        Ok((Report { changed, diagnostics }, printed))
    }
}

/// Runs `genx-emulate`, after which `module` runs on the host.
pub fn emulate(module: &Module) -> Result<Report, Error> {
    Ok(Lowering::genx().run_pass("genx-emulate", module)?.0)
}

fn expect_valid(lowered: &Module) -> Result<(), Error> {
    let invalid = |error| Error::saying(format!("internal error, the output is invalid: {error}"));
    lowered.verify().map_err(invalid)
}

impl Error {
    /// An error that lies in no function.
    fn saying(message: impl Into<String>) -> Error {
        Error { diagnostics: vec![Diagnostic::new(Severity::Error, None, message.into())] }
    }
}

impl PartialEq for Cpu {
    fn eq(&self, other: &Cpu) -> bool {
        self.row == other.row
    }
}

impl FromStr for Cpu {
    type Err = UnknownCpu;

    fn from_str(name: &str) -> Result<Cpu, UnknownCpu> {
        let row = parse_cpu(name).map_err(UnknownCpu)?;
        Ok(Cpu { row, device: target::cpu::Cpu::device_named(name).expect("the name is known") })
    }
}

impl fmt::Display for Cpu {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.row.name)
    }
}

impl fmt::Display for UnknownCpu {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// One line for each error.
impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let errors = self.diagnostics.iter().filter(|said| said.severity == Severity::Error);
        let line = |error: &Diagnostic| match &error.location {
            Some(location) => format!("{location}: {error}"),
            None => error.to_string(),
        };
        out.write_str(&errors.map(line).collect::<Vec<String>>().join("\n"))
    }
}

impl std::error::Error for UnknownCpu {}
impl std::error::Error for Error {}
