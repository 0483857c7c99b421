//! `Lowering::emit` for GenX: our passes, then the SPIR-V translator, then `ocloc`.

use super::registers::Registers;
use super::tool::Tool;
use super::workshop::Workshop;
use super::{Emitted, Error, Format, Lowering, binary, build_options, expect_valid};
use crate::decode::call_graph::entry_points;
use crate::decode::lacked_types::Lack;
use crate::decode::launch;
use crate::target::cpu::{Cpu, Model};
use crate::target::faults::Fault;
use crate::target::layout::{Environment, Kernel, Layout};
use crate::{Diagnostic, ir};
use inkwell::attributes::AttributeLoc;
use inkwell::module::Module;
use inkwell::values::FunctionValue;

const EXTENSIONS: &str = "--spirv-ext=+SPV_INTEL_vector_compute,+SPV_INTEL_float_controls2,+SPV_KHR_float_controls,\
    +SPV_KHR_bit_instructions,+SPV_EXT_shader_atomic_float_add,+SPV_EXT_shader_atomic_float_min_max";

const NO_TRANSLATOR: &str = concat!(
    "install the SPIR-V translator for this LLVM (the package llvm-spirv-",
    env!("GENX_LLVM_MAJOR"),
    " of Debian unstable and Ubuntu, or llvm-spirv of conda-forge), or name it with --translator"
);
const NO_OCLOC: &str = "install Intel's offline compiler (the package intel-ocloc of Debian unstable and Ubuntu, or `make setup-latest` in genx-lower's source), or name it with --ocloc";
const NO_CPU: &str =
    "no cpu is named, and code for one is wrong on another; name it with --cpu, such as --cpu bmg";

/// The releases of ocloc are numbered by their year. That of Debian 12 is of 2022.
const LAST_FAULTY_YEAR: u32 = 22;

struct Build {
    format: Format,
    device: &'static str,
    registers: Registers,
    /// For ocloc or a driver.
    options: String,
}

pub fn build(lowering: &Lowering, lowered: &Module, format: Format) -> Result<Emitted, Error> {
    // `genx-lower` has given the verifier's warnings.
    lowering.run_pass("genx-verify", lowered)?;
    // Line tables must not change the machine code, and the back end fails on some.
    lowered.strip_debug_info();
    expect_valid(lowered)?;
    let kernels: Vec<FunctionValue> =
        lowered.get_functions().filter(|function| function.count_basic_blocks() > 0).collect();
    let names: Vec<String> =
        kernels.iter().map(|kernel| kernel.get_name().to_string_lossy().into()).collect();
    let built = device(lowering, &kernels).and_then(|device| {
        let cpu = Cpu::named(device).expect("a known device");
        let registers = Registers::choose(cpu, lowering.registers)?;
        let options = ir::Module::lend(lowered, |module| build_options::of(module, registers));
        let build = Build { format, device, registers, options };
        let layout = Some(layout(lowered, &build)?);
        // The translator stops at a type that it lacks even where nothing but a pointer names it.
        ir::Module::lend(lowered, |module| module.use_plain_pointees(holds_lacked_type));
        let (bytes, diagnostics) = run_tools(lowering, lowered, &build, &names)?;
        Ok(Emitted { bytes, layout, diagnostics })
    });
    built.map_err(|cause| {
        let noun = if names.len() == 1 { "kernel" } else { "kernels" };
        let names: Vec<String> = names.iter().map(|name| format!("{name:?}")).collect();
        Error::saying(format!("cannot build the {noun} {}: {cause}", names.join(", ")))
    })
}

extern "C" fn holds_lacked_type(module: ir::Module, ty: ir::Type) -> bool {
    Lack::is_inside(module, ty)
}

fn layout(lowered: &Module, build: &Build) -> Result<String, String> {
    let &Build { format, device, registers, .. } = build;
    let most = registers.largest_group();
    let kernels = ir::Module::lend(lowered, |module| {
        let describe = |entry| Kernel { largest_group: Some(most), ..launch::describe(entry) };
        Vec::from_iter(entry_points(module).into_iter().map(describe))
    });
    let mut sizes = kernels.iter().filter_map(|kernel| kernel.workgroup);
    if let Some(size) = sizes.find(|size| size.iter().product::<u32>() > most) {
        return Err(format!("a group of {registers} has at most {most} work-items, not {size:?}"));
    }
    let build_options = if format == Format::Spirv { build.options.clone() } else { String::new() };
    let (cpu, device) = (Some(registers.cpu.name.into()), Some(device.into()));
    Ok(Layout { cpu, device, build_options, ..Layout::new(Environment::GenX, kernels) }.to_json())
}

/// ocloc's name for the device that all kernels were lowered for.
fn device(lowering: &Lowering, kernels: &[FunctionValue]) -> Result<&'static str, String> {
    let own = |kernel: &FunctionValue| {
        let name = kernel.get_string_attribute(AttributeLoc::Function, "target-cpu")?;
        Cpu::device_named(&name.get_string_value().to_string_lossy())
    };
    let chosen = |kernel: &FunctionValue| lowering.device.or_else(|| own(kernel)).ok_or(NO_CPU);
    let devices = kernels.iter().map(chosen).collect::<Result<Vec<&str>, &str>>()?;
    let first = devices[0];
    match devices.into_iter().find(|&device| device != first) {
        Some(other) => Err(format!("they are for both {first} and {other}; choose one with --cpu")),
        None => Ok(first),
    }
}

/// The tools run in a folder of their own, on files with fixed names, so that no name of the user's
/// reaches a command line. It gives their result, and a warning for each kernel that spills.
fn run_tools(
    lowering: &Lowering,
    module: &Module,
    build: &Build,
    kernels: &[String],
) -> Result<(Vec<u8>, Vec<Diagnostic>), String> {
    let &Build { format, device, registers, ref options } = build;
    let (workshop, tools) = (&Workshop::open()?, &lowering.tools);
    let translator = Tool { program: &tools.translator, remedy: NO_TRANSLATOR, workshop, lowering };
    let ocloc = Tool { program: &tools.ocloc, remedy: NO_OCLOC, workshop, lowering };

    // ocloc knows these two only with a stepping.
    let device = match device {
        "pvc-xl" => "pvc-xl-a0",
        "pvc-xt" => "pvc-xt-c0",
        other => other,
    };
    workshop.write("k.bc", module.write_bitcode_to_memory().as_slice())?;
    translator.run(&[
        "k.bc",
        "-o",
        "k.spv",
        "--spirv-allow-unknown-intrinsics=llvm.genx.",
        EXTENSIONS,
    ])?;
    let spirv = translator.output(&["k.spv"])?;
    if format == Format::Spirv {
        return Ok((spirv, Vec::new()));
    }

    let input = ["-file", "k.spv", "-spirv_input", "-device", device, "-options", options];
    let output = ["--format", "zebin", "-output", "built", "-output_no_suffix"];
    expect_sound_release(&ocloc, device)?;
    ocloc.run(&[&["compile"], &input[..], &output].concat())?;
    // Releases of ocloc differ in the name.
    let built = ocloc.output(&["built.bin", "built", "built.ar"])?;
    let elves = binary::members(&built)?;
    elves.iter().try_for_each(|elf| binary::expect_complete(elf, kernels))?;
    let spills = binary::spilled_bytes(elves[0])?;
    expect_addressable(registers.cpu, &spills)?;
    let warnings = Vec::from_iter(
        spills.into_iter().map(|(kernel, bytes)| registers.warn_of_spill(kernel, bytes)),
    );
    if format == Format::Binary {
        return Ok((built, warnings));
    }

    // ocloc names a file after each kernel, so the kernels first get names that are safe as files.
    let (renamed, files) = binary::with_plain_sections(elves[0], kernels)?;
    workshop.write("renamed.bin", &renamed)?;
    // The devices of a family have the same instructions, and ocloc takes only one.
    let is_family = elves[0].len() < built.len();
    let member =
        if is_family { Cpu::named(device).expect("a known device").devices[0] } else { device };
    ocloc.run(&["disasm", "-file", "renamed.bin", "-device", member, "-dump", "dump"])?;
    let mut text = String::new();
    for (kernel, file) in kernels.iter().zip(files) {
        let code = ocloc.output(&[&format!("dump/{file}.asm")])?;
        text += &binary::listing(kernel, device, &String::from_utf8_lossy(&code));
    }
    Ok((text.into_bytes(), warnings))
}

/// `Fault::SpillCode`: a place past this limit wraps round to the first ones.
fn expect_addressable(cpu: &Cpu, spills: &[(String, i64)]) -> Result<(), String> {
    const MOST_BYTES: i64 = u16::MAX as i64;
    match spills.iter().find(|(_, bytes)| *bytes > MOST_BYTES) {
        Some((kernel, bytes)) if Fault::SpillCode.affects(cpu) => Err(format!(
            "{kernel:?} spills {bytes} bytes, and ocloc can spill at most {MOST_BYTES} for {}; \
             use shorter vectors, or cut the kernel in two",
            cpu.name
        )),
        _ => Ok(()),
    }
}

/// No later release builds for Gen9 and Gen11, so the guards against the old one serve only those.
fn expect_sound_release(ocloc: &Tool, device: &str) -> Result<(), String> {
    const QUERY: &str = "OCL_DRIVER_VERSION";
    if Cpu::named(device).is_some_and(|cpu| cpu.model < Model::XeLP) {
        return Ok(());
    }
    ocloc.run(&["query", QUERY])?;
    let answer = ocloc.output(&[QUERY]).unwrap_or_default();
    let release = String::from_utf8_lossy(&answer);
    let release = release.trim_end_matches(|last: char| !last.is_ascii_digit());
    match release.split('.').next().and_then(|year| year.parse::<u32>().ok()) {
        Some(..=LAST_FAULTY_YEAR) => Err(format!(
            "ocloc {release} builds wrong code for {device}, so a current one is needed: {NO_OCLOC}"
        )),
        _ => Ok(()),
    }
}
