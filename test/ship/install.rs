//! `make install`, `make dist`, the CMake package, and builds for an LLVM that the user names.

use crate::support::ocloc::Compiler;
use crate::support::{feed, root, succeed, tool};
use crate::{assert_command_lowers, errors, example, is_lowered};
use machine::{Binary, Launch, Memory, Platform, Space};
use pretty_assertions::assert_eq;
use std::fs;
use std::path::Path;
use std::process::{Command, Output};

fn make(arguments: &[&str]) -> Command {
    let mut make = Command::new("make");
    // The build of the tests names its own LLVM and target folder.
    make.env_remove("LLVM_CONFIG").env_remove("MAKEFLAGS").arg("-C").arg(root()).args(arguments);
    if std::env::var("GENX_PROFILE").is_ok_and(|profile| profile == "debug") {
        make.arg("PROFILE=dev");
    }
    make
}

fn assert_prefix_works(prefix: &Path, command: &str, llvm: u32) {
    let command = prefix.join("bin").join(command);
    assert_command_lowers(&command);
    let inputs = ["scale.ll", "x.npy"].map(|name| root().join("examples/emulate").join(name));
    let mut run = Command::new(prefix.join("bin/genx-run"));
    run.args(["--kernel", "scale", "--on", "emulator", "--check", "--lower"]).arg(&command);
    assert_eq!(succeed(run.args(inputs).arg("20"), ""), "emulator: equals the source\n");
    let plugin = succeed(Command::new(&command).arg("--print-plugin-path"), "");
    assert_eq!(
        Path::new(plugin.trim_end()),
        prefix.join(format!("lib/genx-lower/llvm-{llvm}/libgenx_lower.so"))
    );
    let mut opt = tool(llvm, "opt");
    opt.args(["-load-pass-plugin", plugin.trim_end(), "-passes=genx-lower", "-S"]);
    assert!(is_lowered(&succeed(opt.arg(example()), "")));
}

fn configure(prefix: &Path, llvm: u32) -> Output {
    configure_in(tempfile::tempdir().unwrap().path(), prefix, llvm)
}

/// Debian's translator and ocloc serve LLVM 14.
fn assert_cmake_builds_a_kernel(prefix: &Path) {
    let build = tempfile::tempdir().unwrap();
    assert!(configure_in(build.path(), prefix, 14).status.success());
    succeed(Command::new("cmake").arg("--build").arg(build.path()), "");
    let file = fs::read(build.path().join("a kernel.bin")).unwrap();
    let binary =
        Binary::load(&file, Platform::of("skl").unwrap(), &Compiler::Debian.path("iga64")).unwrap();
    let bytes =
        |number: fn(i32) -> i32| Vec::from_iter((0..64).flat_map(|at| number(at).to_le_bytes()));
    let mut memory = Memory::default();
    let buffer = memory.buffer(bytes(|at| at - 4));
    let launch = Launch { group_size: [2, 1, 1], ..Launch::new(&[buffer]) };
    binary.kernel("scale").unwrap().run(&mut memory, &launch).unwrap();
    let doubled = bytes(|at| if at > 4 && at % 32 < 24 { 2 * (at - 4) } else { at - 4 });
    assert_eq!(memory.contents(Space::Flat, buffer).unwrap(), doubled);
}

fn configure_in(build: &Path, prefix: &Path, llvm: u32) -> Output {
    let mut cmake = Command::new("cmake");
    cmake.arg("-S").arg(root().join("test/ship/Inputs/cmake")).arg("-B").arg(build);
    cmake
        .arg(format!("-DCMAKE_PREFIX_PATH={}", prefix.display()))
        .arg(format!("-DLLVM_VERSION_MAJOR={llvm}"));
    feed(&mut cmake, "")
}

#[test]
fn two_llvms_share_a_prefix_and_cmake_finds_each() {
    let stage = tempfile::tempdir().unwrap();
    let destination = format!("DESTDIR={}", stage.path().display());
    for llvm in ["LLVM=22", "LLVM=14"] {
        succeed(&mut make(&["install", llvm, &destination, "PREFIX=/opt/genx lower"]), "");
    }
    let prefix = stage.path().join("opt/genx lower");
    assert_prefix_works(&prefix, "genx-lower", 22);
    assert_prefix_works(&prefix, "genx-lower-14", 14);

    for llvm in [14, 22] {
        let found = configure(&prefix, llvm);
        let plugin = prefix.join(format!("lib/genx-lower/llvm-{llvm}/libgenx_lower.so"));
        assert!(
            errors(&found).contains(&format!("plugin: {}", plugin.display())),
            "{}",
            errors(&found)
        );
    }
    assert_cmake_builds_a_kernel(&prefix);
    let refused = configure(&prefix, 19);
    let said = errors(&refused).split_whitespace().collect::<Vec<&str>>().join(" ");
    assert!(
        !refused.status.success()
            && said.contains("uses LLVM 19")
            && said.contains("for LLVM 14, 22"),
        "{said}"
    );
}

#[test]
fn the_archive_works_wherever_it_is_unpacked() {
    succeed(&mut make(&["dist", "LLVM=19"]), "");
    let name = format!(
        "genx-lower-{}-llvm-19-{}-linux",
        env!("CARGO_PKG_VERSION"),
        std::env::consts::ARCH
    );
    let folder = tempfile::tempdir().unwrap();
    succeed(
        Command::new("tar")
            .current_dir(&folder)
            .arg("-xf")
            .arg(root().join(format!("dist/{name}.tar.gz"))),
        "",
    );
    let moved = folder.path().join("moved");
    fs::rename(folder.path().join(name), &moved).unwrap();
    assert_prefix_works(&moved, "genx-lower", 19);
    assert!(configure(&moved, 19).status.success());
}
