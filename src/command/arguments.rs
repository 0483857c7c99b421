//! The command line.

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use genx_lower::{Cpu, Format, Lowering, MatrixLayout, Tools};
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::Duration;

const GENX_ONLY: [&str; 10] = [
    "cpu",
    "registers",
    "optimize",
    "no-optimize",
    "validate",
    "distinct-addresses",
    "emulate",
    "explain",
    "translator",
    "ocloc",
];
const SPIRV_ONLY: [&str; 1] = ["llc"];

pub fn command() -> Command {
    let flag = |name: &'static str, help: &'static str| {
        Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
    };
    let path = |name: &'static str| Arg::new(name).value_parser(value_parser!(PathBuf));
    Command::new("genx-lower")
        .about("Lowers wide, masked vector memory operations in LLVM IR for Intel GenX or SPIR-V")
        .version(concat!(env!("CARGO_PKG_VERSION"), " (LLVM ", env!("GENX_LLVM_MAJOR"), ")"))
        .args([
            path("input").value_name("INPUT").default_value("-").help("Text or bitcode; - is standard input"),
            path("output").short('o').long("output").value_name("FILE").help("Where to write; standard output by default, or for -"),
            flag("bitcode", "Write bitcode, as for an output named *.bc").short('b'),
            flag("text", "Write text, whatever the output's name").short('S').conflicts_with("bitcode"),
            Arg::new("target").long("target").value_name("TARGET").value_parser(["genx", "opencl", "vulkan", "spirv", "source"]).default_value("genx").help("What to lower for; with spirv, the triple says whether that is OpenCL or Vulkan, and source is for --emit host"),
            Arg::new("kernel").long("kernel").value_name("NAME").action(ArgAction::Append).help("Make an entry point of this function; may be repeated"),
            flag("only-named", "Drop the kernels that --kernel does not name").requires("kernel"),
            Arg::new("emit").long("emit").value_name("FORMAT").value_parser(["spirv", "binary", "asm", "host"]).conflicts_with_all(["bitcode", "text", "emulate", "explain"]).help("Build the kernels, instead of writing IR; binary and asm are for GenX, and host is bitcode for genx-run"),
            Arg::new("workgroup").long("workgroup").value_name("X,Y,Z").value_parser(workgroup).help("The size of a work-group"),
            path("layout").long("layout").value_name("FILE").requires("emit").help("Write what a host needs to launch the kernels, as JSON"),
            flag("narrow-indices", "Promise that 64-bit sizes and indices fit 32 bits"),
            flag("fast-math", "Let every float operation count as having all of LLVM's fast-math flags"),
            flag("keep-nans", "Keep NaNs and infinities even where flags, or --fast-math, waive them"),
            flag("no-status", "Add no argument in which a kernel reports a trap"),
            Arg::new("matrix-layout").long("matrix-layout").value_name("NAME").value_parser(str::parse::<MatrixLayout>).help("How llvm.matrix.* holds a matrix: row-major, as MLIR means it, or column-major"),
            path("translator").long("translator").value_name("FILE").help(concat!("The SPIR-V translator; by default llvm-spirv-", env!("GENX_LLVM_MAJOR"), " on PATH")),
            path("ocloc").long("ocloc").value_name("FILE").help("Intel's offline compiler; by default ocloc on PATH"),
            path("llc").long("llc").value_name("FILE").help("LLVM's back end, for OpenCL and Vulkan; by default that of this LLVM"),
            Arg::new("timeout").long("timeout").value_name("SECONDS").value_parser(value_parser!(u64).range(1..)).help("How long each of those tools may run; 300 by default"),
            Arg::new("triple").long("triple").value_name("TRIPLE").help("Give the module this triple, such as spirv64 or spirv1.5-unknown-vulkan1.2-compute"),
            Arg::new("cpu").long("cpu").value_name("NAME").value_parser(str::parse::<Cpu>).help("A cpu such as Xe2, or a device such as bmg; a wrong name lists them all. By default each function's target-cpu, else Gen9, but --emit needs one"),
            Arg::new("registers").long("registers").value_name("N").value_parser(value_parser!(u32)).requires("emit").help("The registers of each thread, 128 by default; 256 avoid spills, and halve the threads"),
            flag("optimize", "Merge messages, use blocks, and drop what nobody reads; the default with --emit"),
            flag("no-optimize", "Leave that out").conflicts_with("optimize"),
            flag("validate", "Prove each rewrite"),
            flag("distinct-addresses", "Promise that the lanes of a scatter never collide"),
            flag("emulate", "Then replace GenX calls by plain IR, which lli runs"),
            flag("remarks", "Tell of each rewrite on standard error"),
            flag("explain", "Draw each operation as a lane map; IR is then written only with -o"),
            flag("print-plugin-path", "Print the path of the opt plugin for the same LLVM").exclusive(true),
            flag("print-llvm-tools", "Print the folder of that LLVM's tools, such as lli").exclusive(true),
        ])
}

fn workgroup(text: &str) -> Result<[u32; 3], &'static str> {
    let sizes: Result<Vec<NonZeroU32>, _> = text.split(',').map(str::parse).collect();
    match sizes.as_deref() {
        Ok([x, y, z]) => Ok([x.get(), y.get(), z.get()]),
        _ => Err("it takes three positive numbers, such as 32,1,1"),
    }
}

/// What `--emit` asks for.
pub fn format(arguments: &ArgMatches) -> Option<Format> {
    arguments.get_one::<String>("emit").map(|format| match format.as_str() {
        "binary" => Format::Binary,
        "asm" => Format::Assembly,
        "host" => Format::Host,
        _ => Format::Spirv,
    })
}

/// Exits with status 2 if an option does not suit the target.
pub fn lowering(arguments: &ArgMatches) -> Lowering {
    let target = arguments.get_one::<String>("target").expect("it has a default");
    let mut lowering = match target.as_str() {
        "opencl" => for_spirv(Lowering::opencl(), arguments),
        "vulkan" => for_spirv(Lowering::vulkan(), arguments),
        "spirv" => for_spirv(Lowering::spirv(), arguments),
        "source" => for_source(arguments),
        _ => for_genx(arguments),
    };
    if let Some(&size) = arguments.get_one("workgroup") {
        lowering = lowering.workgroup(size);
    }
    if let Some(&layout) = arguments.get_one("matrix-layout") {
        lowering = lowering.matrix_layout(layout);
    }
    let kernels = arguments.get_many::<String>("kernel").into_iter().flatten();
    kernels
        .fold(lowering, Lowering::kernel)
        .tools(tools(arguments))
        .remarks(arguments.get_flag("remarks"))
        .narrow_indices(arguments.get_flag("narrow-indices"))
        .fast_math(arguments.get_flag("fast-math"))
        .keep_nans(arguments.get_flag("keep-nans"))
        .only_named(arguments.get_flag("only-named"))
        .no_status(arguments.get_flag("no-status"))
}

fn for_spirv(lowering: Lowering, arguments: &ArgMatches) -> Lowering {
    expect_none_of(&GENX_ONLY, "genx", arguments);
    if format(arguments).is_some_and(|format| format != Format::Spirv) {
        conflict("--emit binary and --emit asm are for --target genx only, and --emit host for genx and source".into());
    }
    lowering
}

fn for_source(arguments: &ArgMatches) -> Lowering {
    expect_none_of(&GENX_ONLY, "genx", arguments);
    expect_none_of(&SPIRV_ONLY, "opencl and vulkan", arguments);
    if format(arguments) != Some(Format::Host) {
        conflict("--target source needs --emit host".into());
    }
    Lowering::source()
}

fn for_genx(arguments: &ArgMatches) -> Lowering {
    expect_none_of(&SPIRV_ONLY, "opencl and vulkan", arguments);
    let is_on = |flag: &str| arguments.get_flag(flag);
    let mut lowering = Lowering::genx()
        .validate(is_on("validate"))
        .emulated(is_on("emulate"))
        .distinct_addresses(is_on("distinct-addresses"));
    if is_on("optimize") || is_on("no-optimize") {
        lowering = lowering.optimize(is_on("optimize"));
    }
    if let Some(&cpu) = arguments.get_one::<Cpu>("cpu") {
        lowering = lowering.cpu(cpu);
    }
    if let Some(&count) = arguments.get_one("registers") {
        lowering = lowering.registers(count);
    }
    lowering
}

fn tools(arguments: &ArgMatches) -> Tools {
    let mut tools = Tools::default();
    if let Some(translator) = arguments.get_one::<PathBuf>("translator") {
        tools.translator = translator.clone();
    }
    if let Some(ocloc) = arguments.get_one::<PathBuf>("ocloc") {
        tools.ocloc = ocloc.clone();
    }
    if let Some(llc) = arguments.get_one::<PathBuf>("llc") {
        tools.llc = llc.clone();
    }
    if let Some(&seconds) = arguments.get_one("timeout") {
        tools.timeout = Duration::from_secs(seconds);
    }
    tools
}

fn expect_none_of(options: &[&str], targets: &str, arguments: &ArgMatches) {
    let is_given = |name: &&&str| arguments.value_source(name) == Some(ValueSource::CommandLine);
    if let Some(name) = options.iter().find(is_given) {
        conflict(format!("--{name} is for --target {targets} only"));
    }
}

fn conflict(message: String) -> ! {
    command().error(ErrorKind::ArgumentConflict, message).exit()
}
