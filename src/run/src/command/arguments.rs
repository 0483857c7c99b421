//! The command line.

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use genx_run::{Builder, Host, Route};
use std::ffi::OsString;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

/// The routes whose build takes an option.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Takers {
    All,
    GenX,
    Spirv,
}

/// The options that go to `genx-lower`, each with the name of its value if it has one.
#[rustfmt::skip]
const FORWARDED: &[(&str, Option<&str>, Takers, &str)] = &[
    ("fast-math", None, Takers::All, "Let every float operation count as having all fast-math flags"),
    ("keep-nans", None, Takers::All, "Keep NaNs and infinities even where flags waive them"),
    ("narrow-indices", None, Takers::All, "Promise that 64-bit sizes and indices fit 32 bits"),
    ("matrix-layout", Some("NAME"), Takers::All, "How llvm.matrix.* holds a matrix: row-major or column-major"),
    ("no-status", None, Takers::All, "Let a trap end its work-item without a report"),
    ("remarks", None, Takers::All, "Tell of each rewrite on standard error"),
    ("triple", Some("TRIPLE"), Takers::All, "Give the module this triple"),
    ("optimize", None, Takers::GenX, "Merge messages and use blocks, which is the default"),
    ("no-optimize", None, Takers::GenX, "Leave that out"),
    ("validate", None, Takers::GenX, "Prove each rewrite"),
    ("distinct-addresses", None, Takers::GenX, "Promise that the lanes of a scatter never collide"),
    ("registers", Some("N"), Takers::GenX, "The registers of each thread, 128 by default; 256 avoid spills, and halve the threads"),
    ("translator", Some("FILE"), Takers::GenX, "The SPIR-V translator; by default llvm-spirv-N on PATH"),
    ("ocloc", Some("FILE"), Takers::GenX, "Intel's offline compiler; by default ocloc on PATH"),
    ("llc", Some("FILE"), Takers::Spirv, "LLVM's back end, for OpenCL and Vulkan"),
];

const BUILDING: &str = "Building";

pub fn parse() -> ArgMatches {
    // clap would take `-1e-5` and `-inf` for options, so a negative number gets a space before it.
    let shield = |word: OsString| match word.to_str() {
        Some(text)
            if text.starts_with("-0x") || text.starts_with('-') && text.parse::<f64>().is_ok() =>
        {
            format!(" {text}").into()
        }
        _ => word,
    };
    command().get_matches_from(env::args_os().map(shield))
}

fn command() -> Command {
    let option = |name: &'static str, value: Option<&'static str>, help: &'static str| {
        let plain = Arg::new(name).long(name).help(help);
        match value {
            Some(value) => plain.value_name(value),
            None => plain.action(ArgAction::SetTrue),
        }
    };
    let path =
        |name, value, help| option(name, Some(value), help).value_parser(value_parser!(PathBuf));
    let forwarded = FORWARDED
        .iter()
        .map(|&(name, value, _, help)| option(name, value, help).help_heading(BUILDING));
    Command::new("genx-run")
        .about("Runs a kernel on the host, in a simulator of Intel's GPUs or on a driver, and checks it against its source")
        .version(env!("CARGO_PKG_VERSION"))
        .args([
            Arg::new("input").value_name("INPUT").value_parser(value_parser!(PathBuf)).required_unless_present_any(["list", "self-test"]).help("LLVM IR, or with --layout a module that genx-lower has built"),
            Arg::new("arguments").value_name("ARG").num_args(0..).help("A number, x.npy for a buffer, or memref:x.npy for MLIR's 3 + 2R arguments"),
            option("on", Some("ROUTE"), "source, emulator, a cpu such as bmg for the simulator, opencl, vulkan or level-zero; may be repeated").action(ArgAction::Append).required_unless_present("list"),
            option("kernel", Some("NAME"), "The function to run; needless if the module has one kernel"),
            option("groups", Some("X,Y,Z"), "How many work-groups run; 1,1,1 by default").value_parser(sizes),
            option("workgroup", Some("X,Y,Z"), "The size of each; by default the kernel's own, else 1,1,1").value_parser(sizes),
            path("layout", "FILE", "The layout file of a module that is built already"),
            option("check", None, "Compare every buffer with what the source leaves there").conflicts_with("dry-run"),
            path("source", "FILE", "The IR that --check compares a built module with").requires_all(["layout", "check"]),
            option("tolerance", Some("SHARE"), "How far --check lets floats differ, such as 1e-3").value_parser(share).requires("check"),
            path("out", "DIR", "Write each buffer after the run as DIR/x.npy; for several routes, as DIR/ROUTE/x.npy").conflicts_with("dry-run"),
            option("json", None, "Report as JSON"),
            option("device", Some("NAME"), "The number of a driver's device, or a part of its name; by default the first GPU"),
            option("timeout", Some("SECONDS"), "How long a run may take, 60 by default, and each tool of a build, 300 by default").value_parser(value_parser!(u32).range(1..)),
            option("dry-run", None, "Let a driver build and enqueue the kernel, and do not wait for it"),
            option("list", None, "List the devices of the drivers").conflicts_with_all(["input", "self-test"]),
            option("self-test", None, "Run the built-in kernels, and report those that differ from their source").conflicts_with_all(["input", "kernel", "groups", "workgroup", "layout", "out", "dry-run"]),
            option("only", Some("TEXT"), "Let --self-test run the kernels whose names hold this").requires("self-test"),
            path("iga", "FILE", "Intel's disassembler, for the simulator; by default iga64 beside --ocloc, or on PATH"),
            path("lli", "FILE", "LLVM's JIT, for the source and the emulator; by default that of genx-lower's LLVM"),
            path("lower", "FILE", "The command that builds; by default genx-lower beside this one").help_heading(BUILDING),
            option("cpu", Some("NAME"), "The cpu for the emulator and Level Zero; with it, OpenCL gets a GenX kernel too").help_heading(BUILDING),
            option("emit", Some("FORMAT"), "Whether a driver gets a GenX kernel as SPIR-V, the default, or as a binary").value_parser(["spirv", "binary"]).help_heading(BUILDING),
        ])
        .args(forwarded)
}

fn sizes(text: &str) -> Result<[u32; 3], &'static str> {
    let sizes: Result<Vec<NonZeroU32>, _> = text.split(',').map(str::parse).collect();
    match sizes.as_deref() {
        Ok(given) if given.len() <= 3 => {
            Ok([0, 1, 2].map(|axis| given.get(axis).map_or(1, |size| size.get())))
        }
        _ => Err("it takes up to three positive numbers, such as 32,1,1"),
    }
}

fn share(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|&share| share >= 0.0).ok_or("it takes a number that is not negative")
}

pub fn routes(arguments: &ArgMatches) -> Vec<Route> {
    let mut routes = Vec::new();
    for route in
        arguments.get_many::<String>("on").into_iter().flatten().map(|name| Route::named(name))
    {
        if !routes.contains(&route) {
            routes.push(route);
        }
    }
    routes
}

pub fn builder(arguments: &ArgMatches) -> Builder {
    let given = |takers: Takers| {
        let spell = |&(name, value, ..): &(&str, Option<&str>, Takers, &str)| match value {
            Some(_) => arguments.get_one::<String>(name).map(|value| format!("--{name}={value}")),
            None => arguments.get_flag(name).then(|| format!("--{name}")),
        };
        Vec::from_iter(
            FORWARDED.iter().filter(|row| row.2 == takers).filter_map(spell).map(OsString::from),
        )
    };
    let own = [
        arguments
            .get_one::<[u32; 3]>("workgroup")
            .map(|[x, y, z]| format!("--workgroup={x},{y},{z}")),
        arguments.get_one::<u32>("timeout").map(|seconds| format!("--timeout={seconds}")),
    ];
    Builder {
        lower: arguments.get_one("lower").cloned().unwrap_or_else(lower_beside_this),
        options: own.into_iter().flatten().map(OsString::from).chain(given(Takers::All)).collect(),
        genx_options: given(Takers::GenX),
        spirv_options: given(Takers::Spirv),
        cpu: arguments.get_one("cpu").cloned(),
        gives_binaries: arguments
            .get_one::<String>("emit")
            .is_some_and(|format| format == "binary"),
    }
}

/// If this command was found on PATH, so is that one. `current_exe` would name a loader that has started it.
fn lower_beside_this() -> PathBuf {
    let own = PathBuf::from(env::args_os().next().unwrap_or_default());
    let is_bare = own.parent() == Some(Path::new(""));
    let resolved = fs::canonicalize(&own).ok().filter(|_| !is_bare);
    resolved.unwrap_or(own).with_file_name("genx-lower")
}

pub fn host(arguments: &ArgMatches, route: Route) -> Host {
    let mut host = Host::new(route);
    host.device = arguments.get_one("device").cloned();
    host.is_dry_run = arguments.get_flag("dry-run");
    if let Some(&seconds) = arguments.get_one::<u32>("timeout") {
        host.timeout = Duration::from_secs(seconds.into());
    }
    let beside_ocloc =
        arguments.get_one::<String>("ocloc").map(|ocloc| Path::new(ocloc).with_file_name("iga64"));
    host.iga = arguments.get_one("iga").cloned().or(beside_ocloc).unwrap_or(host.iga);
    host
}
