//! Each way to use genx-lower from a toolchain, run from outside the checkout.

mod api;
mod cargo;
mod command;
#[path = "../common/mod.rs"]
mod common;
mod examples;
mod files;
mod install;

use std::path::{Path, PathBuf};
use std::process::Command;

fn example() -> PathBuf {
    common::root().join("examples/genx/gather.ll")
}

/// Whether `ir` is the example, cut for Gen9 into 16 and 8 lanes.
fn is_lowered(ir: &str) -> bool {
    let calls = |suffix: &str| ir.contains(&format!("@llvm.genx.gather4.scaled.{suffix}"));
    calls("v32i32.v16i1.v16i32(") && calls("v16i32.v8i1.v8i32(") && !calls("v48i32")
}

fn assert_command_lowers(command: &Path) {
    let elsewhere = tempfile::tempdir().unwrap();
    let ir = common::succeed(Command::new(command).current_dir(&elsewhere).arg(example()), "");
    assert!(is_lowered(&ir), "{ir}");
}

fn errors(output: &std::process::Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}
