//! Builds kernels with the command and Debian unstable's tools, and runs them in the simulator.

use super::front_ends::Case;
use super::hosts::{build_quietly, each_buffer, host, launch};
use super::ocloc::Compiler;
use super::{command_file, feed};
use genx_run::{Builder, Counts, Host, Launch, Program, Route};
use std::ffi::OsString;
use std::process::{Command, Output};

/// `genx-lower ARGUMENTS` on `ir`.
pub fn emit(llvm: u32, ir: &str, arguments: &[&str]) -> Output {
    emit_with(Compiler::Latest, llvm, ir, arguments)
}

pub fn emit_with(compiler: Compiler, llvm: u32, ir: &str, arguments: &[&str]) -> Output {
    feed(Command::new(command_file(llvm)).args(tool_options(compiler, llvm)).args(arguments), ir)
}

pub fn tool_options(compiler: Compiler, llvm: u32) -> Vec<OsString> {
    [translator_option(llvm), vec!["--ocloc".into(), compiler.path("ocloc").into()]].concat()
}

/// Only Debian 12 has a translator for LLVM 14, and it has no other. That for LLVM 22 also serves 23.
fn translator_option(llvm: u32) -> Vec<OsString> {
    let translators = if llvm == 14 { Compiler::Debian } else { Compiler::Latest };
    let translator = translators.path(&format!("llvm-spirv-{}", llvm.min(22)));
    vec!["--translator".into(), translator.into()]
}

/// A binary, and the host that simulates it.
pub struct Simulated {
    pub program: Program,
    pub host: Host,
}

/// A warning is a failure.
pub fn build(llvm: u32, ir: &str, device: &str, arguments: &[&str]) -> Result<Simulated, String> {
    build_with(Compiler::Latest, llvm, ir, device, arguments)
}

pub fn build_with(
    compiler: Compiler,
    llvm: u32,
    ir: &str,
    device: &str,
    arguments: &[&str],
) -> Result<Simulated, String> {
    let route = Route::Simulator(device.into());
    let names_ocloc = arguments.iter().any(|argument| argument.starts_with("--ocloc="));
    let genx_options =
        if names_ocloc { translator_option(llvm) } else { tool_options(compiler, llvm) };
    let builder = Builder { genx_options, ..Builder::new(command_file(llvm)) };
    let program = build_quietly(builder, ir, &route, arguments)?;
    Ok(Simulated { program, host: Host { iga: compiler.path("iga64"), ..host(route) } })
}

/// Runs a front end's kernel, and compares every buffer with what its source leaves there.
pub fn run(built: &Simulated, case: &Case, junk_seed: u64) -> Result<Counts, String> {
    Ok(case.check(&Host { junk_seed, ..built.host.clone() }, &built.program)?.counts.unwrap())
}

/// Runs `kernel` once over `grid`, with a pointer to each buffer, and gives their contents afterwards.
pub fn run_on(
    built: &Simulated,
    kernel: &str,
    grid: [[u32; 3]; 2],
    buffers: &[Vec<u8>],
) -> Result<Vec<Vec<u8>>, String> {
    let launch = Launch {
        kernel: Some(kernel.into()),
        groups: grid[0],
        workgroup: Some(grid[1]),
        ..launch(&each_buffer(buffers.len()), buffers)
    };
    built
        .host
        .run(&built.program, &launch)
        .map(|outcome| outcome.buffers)
        .map_err(|error| error.to_string())
}
