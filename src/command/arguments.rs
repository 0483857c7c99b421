//! The command line.

use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use genx_lower::{Cpu, Lowering};
use std::path::PathBuf;

const GENX_ONLY: [&str; 6] =
    ["cpu", "optimize", "validate", "distinct-addresses", "emulate", "explain"];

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
            Arg::new("target").long("target").value_name("TARGET").value_parser(["genx", "spirv"]).default_value("genx").help("What to lower for"),
            Arg::new("triple").long("triple").value_name("TRIPLE").help("Give the module this triple, such as spirv64 or spirv1.5-unknown-vulkan1.2-compute"),
            Arg::new("cpu").long("cpu").value_name("NAME").value_parser(str::parse::<Cpu>).help("Gen9, Gen11, XeLP, XeHPG, XeHPC, Xe2, Xe3 or a device name; by default each function's target-cpu, else Gen9"),
            flag("optimize", "Merge messages, use blocks, and drop what nobody reads"),
            flag("validate", "Prove each rewrite"),
            flag("distinct-addresses", "Promise that the lanes of a scatter never collide"),
            flag("emulate", "Then replace GenX calls by plain IR, which lli runs"),
            flag("remarks", "Tell of each rewrite on standard error"),
            flag("explain", "Draw each operation as a lane map; IR is then written only with -o"),
            flag("print-plugin-path", "Print the path of the opt plugin for the same LLVM").exclusive(true),
        ])
}

/// Exits with status 2 if an option does not suit the target.
pub fn lowering(arguments: &ArgMatches) -> Lowering {
    let is_on = |flag: &str| arguments.get_flag(flag);
    if arguments.get_one::<String>("target").is_some_and(|target| target == "spirv") {
        let is_given =
            |name: &&&str| arguments.value_source(name) == Some(ValueSource::CommandLine);
        if let Some(name) = GENX_ONLY.iter().find(is_given) {
            let message = format!("--{name} is for --target genx only");
            command().error(ErrorKind::ArgumentConflict, message).exit();
        }
        return Lowering::spirv().remarks(is_on("remarks"));
    }
    let lowering = Lowering::genx()
        .optimize(is_on("optimize"))
        .validate(is_on("validate"))
        .distinct_addresses(is_on("distinct-addresses"))
        .remarks(is_on("remarks"));
    match arguments.get_one::<Cpu>("cpu") {
        Some(&cpu) => lowering.cpu(cpu),
        None => lowering,
    }
}
