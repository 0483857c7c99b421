//! Runs LLVM's tools with the plugin, for the Rust integration tests.

#![allow(dead_code, reason = "each test uses a part")]

pub mod desk;
pub mod emitted;
pub mod front_ends;
pub mod hosts;
pub mod launched;
pub mod ocloc;
pub mod reference;
pub mod shuffles;

use std::io::Write;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::Mutex;
use std::{env, thread};

/// An environment variable that steers a run; an empty one is not set.
pub fn variable<T: std::str::FromStr>(name: &str) -> Option<T> {
    let text = env::var(name).ok().filter(|text| !text.is_empty())?;
    Some(text.parse().unwrap_or_else(|_| panic!("{name} cannot be {text:?}")))
}

/// Runs `work` on each number, in FUZZ_JOBS threads.
pub fn in_parallel(numbers: Range<u64>, work: impl Fn(u64) + Sync) {
    let jobs = variable("FUZZ_JOBS").unwrap_or_else(|| thread::available_parallelism().unwrap());
    let numbers = Mutex::new(numbers);
    let job = || std::iter::from_fn(|| numbers.lock().unwrap().next()).for_each(&work);
    thread::scope(|scope| (0..jobs.get()).for_each(|_| drop(scope.spawn(job))));
}

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

pub fn plugin(llvm: u32) -> PathBuf {
    built(llvm, "plugin", "libgenx_lower.so")
}

pub fn command_file(llvm: u32) -> PathBuf {
    built(llvm, "command", "genx-lower")
}

fn built(llvm: u32, goal: &str, file: &str) -> PathBuf {
    let profile = env::var("GENX_PROFILE").unwrap_or_else(|_| "release".into());
    let path = root().join(format!("target/llvm-{llvm}/{profile}/{file}"));
    assert!(path.exists(), "run `make {goal} LLVM={llvm}` first");
    path
}

/// An LLVM tool, such as `opt` or `lli`: Debian's, or that in the folder GENX_TOOLS_N.
pub fn tool(llvm: u32, name: &str) -> Command {
    match env::var_os(format!("GENX_TOOLS_{llvm}")) {
        Some(folder) => Command::new(Path::new(&folder).join(name)),
        None => Command::new(format!("{name}-{llvm}")),
    }
}

/// The LLVM of the command that builds for OpenCL, Vulkan and the emulator.
pub fn llvm_for_spirv() -> u32 {
    variable("ROUTES_LLVM").unwrap_or(22).max(22)
}

/// Whether the command has said nothing, or only that it drops a kernel's result or that one spills.
pub fn is_quiet(said: &[u8]) -> bool {
    let is_harmless = |line: &str| line.contains("value is dropped") || line.contains("it spills");
    String::from_utf8_lossy(said).lines().all(is_harmless)
}

/// lli for plain x86-64. Only this JIT leaves out the features of the host's processor.
pub fn lli(llvm: u32) -> Command {
    let mut command = tool(llvm, "lli");
    command.args(["-jit-kind=mcjit", "-mcpu=x86-64"]);
    command
}

/// One of Debian unstable's tools, such as `ocloc` or `llvm-spirv-22`, for the tests of `make test-latest`.
pub fn latest_tool(name: &str) -> Command {
    let folder = env::var_os("GENX_LATEST").expect("run this with `make test-latest`");
    Command::new(Path::new(&folder).join(name))
}

pub fn opt(llvm: u32, passes: &str) -> Command {
    let mut command = tool(llvm, "opt");
    command.arg("-load-pass-plugin").arg(plugin(llvm));
    command.args(["-S", "-passes", passes]);
    command
}

pub fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Output {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    thread::scope(|scope| {
        // A command that fails early closes its input; its status tells of that.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    })
}

/// The standard output of a command that must succeed.
pub fn succeed(command: &mut Command, input: impl AsRef<[u8]>) -> String {
    let output = feed(command, input);
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?}: {}\n{errors}", output.status);
    String::from_utf8_lossy(&output.stdout).into_owned()
}

pub fn run_passes(llvm: u32, passes: &str, ir: &str) -> String {
    succeed(&mut opt(llvm, passes), ir)
}
