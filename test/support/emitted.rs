//! Builds kernels with the command and Debian unstable's tools, and runs them in the simulator.

use super::front_ends::{Buffer, Case, Parameter};
use super::ocloc::Compiler;
use super::{command_file, feed, is_quiet};
use machine::{Binary, Counts, Launch, Memory, Platform, Space};
use std::process::{Command, Output};

/// `genx-lower ARGUMENTS` on `ir`.
pub fn emit(llvm: u32, ir: &str, arguments: &[&str]) -> Output {
    emit_with(Compiler::Latest, llvm, ir, arguments)
}

/// Only Debian 12 has a translator for LLVM 14, and it has no other. That for LLVM 22 also serves 23.
pub fn emit_with(compiler: Compiler, llvm: u32, ir: &str, arguments: &[&str]) -> Output {
    let translators = if llvm == 14 { Compiler::Debian } else { Compiler::Latest };
    let mut command = Command::new(command_file(llvm));
    command.arg("--translator").arg(translators.path(&format!("llvm-spirv-{}", llvm.min(22))));
    command.arg("--ocloc").arg(compiler.path("ocloc"));
    feed(command.args(arguments), ir)
}

/// A warning is a failure.
pub fn build(llvm: u32, ir: &str, device: &str, arguments: &[&str]) -> Result<Binary, String> {
    build_with(Compiler::Latest, llvm, ir, device, arguments)
}

pub fn build_with(
    compiler: Compiler,
    llvm: u32,
    ir: &str,
    device: &str,
    arguments: &[&str],
) -> Result<Binary, String> {
    let arguments = [&["--emit", "binary", "--cpu", device], arguments].concat();
    let output = emit_with(compiler, llvm, ir, &arguments);
    if !output.status.success() || !is_quiet(&output.stderr) {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Binary::load(&output.stdout, Platform::of(device).unwrap(), &compiler.path("iga64"))
        .map_err(|error| error.to_string())
}

/// Runs a front end's kernel, and compares every buffer with what its source leaves there.
pub fn run(binary: &Binary, case: &Case, junk_seed: u64) -> Result<Counts, String> {
    let (mut memory, mut addresses) = (Memory::default(), Vec::new());
    let arguments = case.arguments(|buffer: &Buffer| {
        addresses.push(memory.buffer(buffer.bytes()));
        addresses[addresses.len() - 1]
    });
    for parameter in &case.parameters {
        if let Parameter::Local(bytes) = parameter {
            memory.map(Space::Local, 0, vec![0xee; *bytes]);
        }
    }
    let launch = Launch {
        groups: [case.groups, 1, 1],
        group_size: [case.group_size, 1, 1],
        junk_seed,
        ..Launch::new(&arguments)
    };
    let counts = binary
        .kernel(case.kernel)
        .and_then(|kernel| kernel.run(&mut memory, &launch))
        .map_err(|error| error.to_string())?;
    for (number, (buffer, address)) in case.buffers().zip(addresses).enumerate() {
        buffer
            .check(memory.contents(Space::Flat, address).unwrap())
            .map_err(|error| format!("in buffer {number}, {error}"))?;
    }
    Ok(counts)
}

/// Runs `kernel` once over `grid`, with a pointer to each buffer, and gives their contents afterwards.
pub fn run_on(
    binary: &Binary,
    kernel: &str,
    grid: [[u32; 3]; 2],
    buffers: &[Vec<u8>],
) -> Result<Vec<Vec<u8>>, String> {
    run_with(binary, kernel, grid, buffers, |_, addresses| addresses.to_vec())
}

/// The same with the arguments that `prepare` makes from the buffers' addresses.
pub fn run_with(
    binary: &Binary,
    kernel: &str,
    grid: [[u32; 3]; 2],
    buffers: &[Vec<u8>],
    prepare: impl FnOnce(&mut Memory, &[u64]) -> Vec<u64>,
) -> Result<Vec<Vec<u8>>, String> {
    let mut memory = Memory::default();
    let addresses: Vec<u64> = buffers.iter().map(|bytes| memory.buffer(&bytes[..])).collect();
    let arguments = prepare(&mut memory, &addresses);
    let mut launch = Launch { groups: grid[0], group_size: grid[1], ..Launch::new(&arguments) };
    let threads: u32 = grid.as_flattened().iter().product();
    launch.most_instructions += 1_000_000 * u64::from(threads);
    binary
        .kernel(kernel)
        .and_then(|kernel| kernel.run(&mut memory, &launch))
        .map_err(|error| error.to_string())?;
    Ok(addresses
        .iter()
        .map(|&address| memory.contents(Space::Flat, address).unwrap().into())
        .collect())
}
