//! The command `genx-run`, as a user types it.

mod arguments;
mod checks;
mod failures;
mod modules;
mod self_test;
#[path = "../support/mod.rs"]
mod support;
mod waits;

use support::ocloc::Compiler;

/// `--on` for each route that this run has the tools for. Debian 12 has no ocloc that serves LLVM 22.
fn routes() -> Vec<&'static str> {
    match Compiler::chosen() {
        Compiler::Debian => vec!["source", "emulator", "opencl"],
        Compiler::Latest => vec!["bmg", "dg2", "vulkan"],
    }
}

const SCALE: &str = include_str!("Inputs/scale.ll");
