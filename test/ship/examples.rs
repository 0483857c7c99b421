//! The examples that no other test runs.

use crate::errors;
use crate::support::{feed, plugin, root};
use pretty_assertions::assert_eq;
use std::process::{Command, Output};

fn run(example: &str, llvm: u32) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let mut script = Command::new(root().join(format!("examples/{example}/run.sh")));
    let output =
        feed(script.current_dir(&folder).env("TMPDIR", folder.path()).arg(plugin(llvm)), "");
    assert!(output.status.success(), "{}", errors(&output));
    output
}

#[test]
fn genx_ir_reaches_an_intel_binary() {
    let said = String::from_utf8(run("genx", 14).stdout).unwrap();
    assert_eq!(said.matches("untyped surface read with xy").count(), 2, "{said}");
}

#[test]
fn c_goes_through_clang_and_runs() {
    let output = run("clang", 22);
    assert_eq!(String::from_utf8_lossy(&output.stdout), "0 1 4 -1 16 25 36 -1 64 81 0 -1\n");
    assert!(errors(&output).contains("lookup.c:9:16: remark:"), "{}", errors(&output));
}
