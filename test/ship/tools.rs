//! `--emit` for GenX, with scripts in the place of Intel's tools.

use crate::common::{feed, succeed, tool};
use crate::errors;
use genx_lower::inkwell::{context::Context, memory_buffer::MemoryBuffer};
use genx_lower::{Format, Lowering, Tools};
use pretty_assertions::assert_eq;
use std::fs;
use std::process::{Command, Output};
use tempfile::{TempDir, tempdir};

const KERNEL: &str = r#"define spir_kernel void @"k; $(touch x)"() { ret void }"#;
/// Passes the bitcode on, so that a test can read what the translator got.
const COPY: &str = "cp k.bc k.spv";

/// A folder with an earlier output, and with two tools that run these lines of shell.
fn folder(translator: &str, ocloc: &str) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("out"), "earlier").unwrap();
    // Another process writes them, since a file that a thread here holds open cannot be run.
    for (name, script) in [("translator", translator), ("ocloc", ocloc)] {
        let mut writer = Command::new("sh");
        succeed(
            writer.current_dir(&folder).args(["-c", "cat > $0 && chmod +x $0", name]),
            format!("#!/bin/sh\n{script}\n"),
        );
    }
    folder
}

fn emit(folder: &TempDir, ir: &str, arguments: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_genx-lower"));
    command.current_dir(folder).args([
        "--translator",
        "./translator",
        "--ocloc",
        "./ocloc",
        "--timeout",
        "1",
        "-o",
        "out",
    ]);
    feed(command.args(arguments), ir)
}

#[test]
fn a_tool_that_fails_is_an_error_that_names_the_kernel() {
    // An ELF file of the right kind, which holds no kernel.
    let no_code = "cp /bin/true built.bin";
    for (translator, ocloc, complaint) in [
        ("echo no such type; exit 3", "", "translator failed with exit status: 3\n  no such type"),
        ("", "", "translator reported success, but wrote no result"),
        (COPY, "kill -ABRT $$", "SIGABRT"),
        (COPY, "exec sleep 60", "ocloc was stopped after 1s"),
        (COPY, "echo Build succeeded.", "ocloc reported success, but wrote no result"),
        (COPY, "echo text > built.bin", "no ELF file"),
        (COPY, no_code, "ocloc made no code"),
    ] {
        let folder = folder(translator, ocloc);
        let output = emit(&folder, KERNEL, &["--emit", "binary"]);
        let said = errors(&output);
        assert!(
            said.contains(r#"the kernel "k; $(touch x)""#) && said.contains(complaint),
            "{said}"
        );
        assert_eq!(output.status.code(), Some(1));
        assert_eq!(fs::read_to_string(folder.path().join("out")).unwrap(), "earlier");
    }
}

#[test]
fn a_missing_tool_is_told_with_its_package() {
    for (name, package) in [("translator", "llvm-spirv-22"), ("ocloc", "intel-ocloc")] {
        let folder = folder(COPY, "");
        fs::remove_file(folder.path().join(name)).unwrap();
        let said = errors(&emit(&folder, KERNEL, &["--emit", "binary"]));
        assert!(
            said.contains(&format!("{name} is not found; install")) && said.contains(package),
            "{said}"
        );
    }
}

#[test]
fn ocloc_is_told_the_device_that_was_named() {
    let folder = folder(COPY, r#"echo "$@"; exit 1"#);
    for (cpu, device) in [("BMG-G31", "bmg-g31"), ("Xe2", "bmg"), ("dg2-g11-b0", "dg2-g11")] {
        let said = errors(&emit(&folder, KERNEL, &["--emit", "binary", "--cpu", cpu]));
        assert!(said.contains(&format!("-device {device} -options -vc-codegen")), "{said}");
    }
    let said = errors(&emit(&folder, KERNEL, &["--emit", "binary"]));
    assert!(said.contains("The device was skl, since no --cpu names one"), "{said}");
    let own = KERNEL.replace("() {", r#"() "target-cpu"="ptl" {"#);
    assert!(errors(&emit(&folder, &own, &["--emit", "binary"])).contains("-device ptl "));
}

#[test]
fn emit_optimizes_unless_it_is_told_not_to() {
    let ir = "define spir_kernel void @k(ptr addrspace(1) %p) {
          %x = call <16 x i32> @llvm.masked.load.v16i32.p1(ptr addrspace(1) align 64 %p, <16 x i1> splat (i1 true), <16 x i32> poison)
          %y = add <16 x i32> %x, %x
          call void @llvm.masked.store.v16i32.p1(<16 x i32> %y, ptr addrspace(1) align 64 %p, <16 x i1> splat (i1 true))
          ret void
        }";
    let folder = folder(COPY, "");
    let has_block = |flags: &[&str]| {
        let output = emit(&folder, ir, &[&["--emit", "spirv", "--cpu", "bmg"], flags].concat());
        assert!(output.status.success(), "{}", errors(&output));
        succeed(&mut tool(22, "llvm-dis"), fs::read(folder.path().join("out")).unwrap())
            .contains("v1i1.v1i64")
    };
    assert!(has_block(&[]) && !has_block(&["--no-optimize"]));
}

#[test]
fn the_api_emits_too() {
    let (folder, context) = (folder("echo module > k.spv", ""), Context::create());
    let text = MemoryBuffer::create_from_memory_range_copy(b"define void @f() { ret void }", "f");
    let module = context.create_module_from_ir(text).unwrap();
    let mut tools = Tools::default();
    tools.translator = folder.path().join("translator");
    let emitted = Lowering::genx().kernel("f").tools(tools).emit(&module, Format::Spirv).unwrap();
    assert_eq!(emitted.bytes, b"module\n");
}
