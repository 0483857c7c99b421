//! The examples that no other test runs.

use crate::errors;
use crate::support::{command_file, feed, plugin, root};
use genx_run::Array;
use pretty_assertions::assert_eq;
use std::os::unix::fs::symlink;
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

/// All its commands but `make run`, which has built the command.
#[test]
fn the_tutorial_gives_what_it_says() {
    let blocks = include_str!("../../docs/tutorial.md").split("```sh\n").skip(2);
    let script = String::from_iter(blocks.map(|block| block.split_once("```").unwrap().0));
    let folder = tempfile::tempdir().unwrap();
    symlink(root().join("examples"), folder.path().join("examples")).unwrap();
    let too_many = script.lines().next().unwrap().replace(" 100", " 101");
    let script = format!("PATH=$1:$PATH\n{script}! {too_many}");
    let mut shell = Command::new("sh");
    shell.current_dir(&folder).args(["-ec", &script, "sh"]).arg(command_file(22).parent().unwrap());
    let output = feed(&mut shell, "");
    assert!(output.status.success(), "{}", errors(&output));
    assert_eq!(String::from_utf8_lossy(&output.stdout), "emulator: equals the source\n");
    let doubled = Array::read(&folder.path().join("results/x.npy")).unwrap().bytes;
    assert_eq!(doubled[4 * 99..], 198f32.to_le_bytes());
    assert!(errors(&output).contains("lane 4 reads 4 bytes at offset 400"), "{}", errors(&output));
    assert!(
        ["k.spv", "k.json", "s.spv", "s.json"].iter().all(|file| folder.path().join(file).exists())
    );
}
