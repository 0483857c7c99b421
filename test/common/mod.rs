//! Runs LLVM's tools with the plugin, for the Rust integration tests.

#![allow(dead_code, reason = "each test uses a part")]

pub mod emitted;
pub mod front_ends;
pub mod launched;
pub mod ocloc;
pub mod shuffles;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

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
    let profile = std::env::var("GENX_PROFILE").unwrap_or_else(|_| "release".into());
    let path = root().join(format!("target/llvm-{llvm}/{profile}/{file}"));
    assert!(path.exists(), "run `make {goal} LLVM={llvm}` first");
    path
}

/// Debian's build of an LLVM tool, such as `opt` or `lli`.
pub fn tool(llvm: u32, name: &str) -> Command {
    Command::new(format!("{name}-{llvm}"))
}

/// One of today's tools, such as `ocloc` or `llvm-spirv-22`, for the tests of `make test-latest`.
pub fn latest_tool(name: &str) -> Command {
    let folder = std::env::var_os("GENX_LATEST").expect("run this with `make test-latest`");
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
    std::thread::scope(|scope| {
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
