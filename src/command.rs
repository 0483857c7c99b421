//! The `genx-lower` command: the same passes in process, for those without a matching opt.

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use genx_lower::inkwell::targets::TargetTriple;
use genx_lower::inkwell::{context::Context, memory_buffer::MemoryBuffer, module::Module};
use genx_lower::{Cpu, Diagnostic, Lowering, Severity};
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs, io};

const LLVM: &str = env!("GENX_LLVM_MAJOR");
const PLUGIN: &str = "libgenx_lower.so";
const GENX_ONLY: [&str; 6] =
    ["cpu", "optimize", "validate", "distinct-addresses", "emulate", "explain"];

fn command() -> Command {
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

enum Failure {
    Refused(genx_lower::Error),
    Other(String),
}

impl From<genx_lower::Error> for Failure {
    fn from(error: genx_lower::Error) -> Failure {
        Failure::Refused(error)
    }
}

fn failure(doing: impl std::fmt::Display, cause: impl ToString) -> Failure {
    Failure::Other(format!("{doing}: {}", cause.to_string().trim_end()))
}

fn main() -> ExitCode {
    match run(&command().get_matches()) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Refused(error)) => tell(&error.diagnostics),
        Err(Failure::Other(message)) => eprintln!("error: {message}"),
    }
    ExitCode::FAILURE
}

fn tell(diagnostics: &[Diagnostic]) {
    for diagnostic in diagnostics {
        let kind = match diagnostic.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Remark | Severity::Missed => "remark",
        };
        eprintln!("{kind}: {diagnostic}");
    }
}

fn run(arguments: &ArgMatches) -> Result<(), Failure> {
    let is_on = |flag: &str| arguments.get_flag(flag);
    let output = arguments.get_one::<PathBuf>("output");
    if is_on("print-plugin-path") {
        return write(None, format!("{}\n", plugin_path()?.display()).as_bytes());
    }
    let lowering = lowering(arguments);
    let context = Context::create();
    let module = read(&context, arguments.get_one::<PathBuf>("input").expect("it has a default"))?;
    if let Some(triple) = arguments.get_one::<String>("triple") {
        module.set_triple(&TargetTriple::create(triple));
    }
    if is_on("explain") {
        write(None, lowering.explain(&module)?.as_bytes())?;
        if output.is_none() {
            return Ok(());
        }
    }
    tell(&lowering.run(&module)?.diagnostics);
    if is_on("emulate") {
        tell(&genx_lower::emulate(&module)?.diagnostics);
    }
    module.verify().map_err(|error| {
        failure("internal error, the output is invalid", error.to_string_lossy())
    })?;

    // The output is opened last, so that a failed run leaves it alone.
    let is_named_bitcode =
        output.and_then(|path| path.extension()).is_some_and(|suffix| suffix == "bc");
    if is_on("bitcode") || (is_named_bitcode && !is_on("text")) {
        write(output, module.write_bitcode_to_memory().as_slice())
    } else {
        write(output, module.print_to_string().to_bytes())
    }
}

fn lowering(arguments: &ArgMatches) -> Lowering {
    let is_on = |flag: &str| arguments.get_flag(flag);
    if arguments.get_one::<String>("target").is_some_and(|target| target == "spirv") {
        let is_given = |name: &&&str| {
            arguments.value_source(name) == Some(clap::parser::ValueSource::CommandLine)
        };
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
    arguments.get_one::<Cpu>("cpu").into_iter().copied().fold(lowering, Lowering::cpu)
}

fn read<'a>(context: &'a Context, input: &Path) -> Result<Module<'a>, Failure> {
    let mut bytes = Vec::new();
    let (name, outcome) = match input == "-" {
        true => ("<stdin>".into(), io::stdin().read_to_end(&mut bytes)),
        false => (
            input.to_string_lossy(),
            File::open(input).and_then(|mut file| file.read_to_end(&mut bytes)),
        ),
    };
    outcome.map_err(|error| failure(format!("cannot read {name}"), error))?;
    let module = (context
        .create_module_from_ir(MemoryBuffer::create_from_memory_range_copy(&bytes, &name)))
    .map_err(|error| {
        failure(format!("{name} is not IR that LLVM {LLVM} reads"), error.to_string_lossy())
    })?;
    module.verify().map_err(|error| {
        failure(format!("{name} fails LLVM's verifier"), error.to_string_lossy())
    })?;
    Ok(module)
}

fn write(output: Option<&PathBuf>, bytes: &[u8]) -> Result<(), Failure> {
    match output.filter(|path| *path != "-") {
        Some(path) => fs::write(path, bytes)
            .map_err(|error| failure(format!("cannot write {}", path.display()), error)),
        None => (io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()))
            .map_err(|error| failure("cannot write to standard output", error)),
    }
}

/// The plugin is under `lib` of the command's prefix, or beside the command in a build folder.
fn plugin_path() -> Result<PathBuf, Failure> {
    let command = env::current_exe().map_err(|error| failure("cannot find this command", error))?;
    let places = [
        command.with_file_name(format!("../lib/genx-lower/llvm-{LLVM}/{PLUGIN}")),
        command.with_file_name(PLUGIN),
    ];
    places.iter().find_map(|place| place.canonicalize().ok()).ok_or_else(|| {
        Failure::Other(format!(
            "no plugin is installed with this command; `cargo install` installs none, \
             `make install LLVM={LLVM} PREFIX=DIR` installs both"
        ))
    })
}
