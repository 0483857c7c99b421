//! `--emit` for GenX, with scripts in the place of Intel's tools.

use crate::errors;
use crate::support::{feed, succeed, tool};
use genx_lower::inkwell::{context::Context, memory_buffer::MemoryBuffer};
use genx_lower::{Format, Lowering, Tools};
use pretty_assertions::assert_eq;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Output};
use std::time::Duration;
use std::{fs, thread};
use tempfile::{TempDir, tempdir};

const KERNEL: &str = r#"define spir_kernel void @"k; $(touch x)"() { ret void }"#;
/// Passes the bitcode on, so that a test can read what the translator got.
const COPY: &str = "cp k.bc k.spv";
const FOR_BMG: [&str; 4] = ["--emit", "binary", "--cpu", "bmg"];

/// A folder with an earlier output, and with two tools that run these lines of shell.
fn folder(translator: &str, ocloc: &str) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("out"), "earlier").unwrap();
    let ocloc = &format!("[ $1 != query ] || {{ echo ${{RELEASE:-26.1}} > $2; exit; }}\n{ocloc}");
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

fn command(folder: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_genx-lower"));
    command.current_dir(folder);
    command.args(["--translator", "./translator", "--ocloc", "./ocloc", "-o", "out"]);
    command
}

fn emit(folder: &TempDir, ir: &str, arguments: &[&str]) -> Output {
    feed(command(folder).args(["--timeout", "1"]).args(arguments), ir)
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
        let output = emit(&folder, KERNEL, &FOR_BMG);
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
        let said = errors(&emit(&folder, KERNEL, &FOR_BMG));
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
    let own = KERNEL.replace("() {", r#"() "target-cpu"="ptl" {"#);
    assert!(errors(&emit(&folder, &own, &["--emit", "binary"])).contains("-device ptl "));
}

#[test]
fn nothing_is_built_without_a_cpu() {
    let folder = folder(COPY, "");
    for format in ["spirv", "binary", "asm"] {
        let output = emit(&folder, KERNEL, &["--emit", format]);
        assert!(errors(&output).contains("name it with --cpu"), "{}", errors(&output));
        assert_eq!(output.status.code(), Some(1));
    }
}

#[test]
fn an_old_ocloc_builds_only_what_no_later_one_does() {
    let folder = folder(COPY, "echo it compiles; exit 1");
    for (release, cpu, complaint) in [
        ("22.43.24595", "tgl", "ocloc 22.43.24595 builds wrong code for tgl"),
        ("22.43.24595", "pvc", "make setup-latest"),
        ("22.43.24595", "skl", "it compiles"),
        ("22.43.24595", "icllp", "it compiles"),
        ("26.27.39122", "tgl", "it compiles"),
    ] {
        let mut command = command(&folder);
        command.env("RELEASE", release).args(["--emit", "binary", "--cpu", cpu]);
        let said = errors(&feed(&mut command, KERNEL));
        assert!(said.contains(complaint), "{said}");
    }
}

fn wait_until(what: &str, holds: impl Fn() -> bool) {
    for _ in 0..3000 {
        if holds() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("it never happened that {what}");
}

/// A process that has ended stays a zombie until its parent asks for it.
fn is_running(process: &str) -> bool {
    let state = fs::read_to_string(Path::new("/proc").join(process).join("stat"));
    state.is_ok_and(|state| !state.contains(") Z "))
}

#[test]
fn no_tool_and_no_folder_outlives_the_command() {
    const TIMEOUT: Option<i32> = None;
    for signal in [Some(libc::SIGTERM), Some(libc::SIGKILL), TIMEOUT] {
        let folder = folder(COPY, r#"trap '' TERM; sleep 600 & echo $! > "$NOTE"; wait"#);
        let (temporary, note) = (tempdir().unwrap(), folder.path().join("note"));
        fs::write(folder.path().join("k.ll"), KERNEL).unwrap();
        let mut command = command(&folder);
        command.env("TMPDIR", temporary.path()).env("NOTE", &note).arg("k.ll").args(FOR_BMG);
        command.args(["--timeout", if signal == TIMEOUT { "3" } else { "600" }]);
        let mut running = command.spawn().unwrap();
        let noted = || fs::read_to_string(&note).unwrap_or_default();
        wait_until("the tool starts", || noted().ends_with('\n'));
        if let Some(signal) = signal {
            let kill = format!("kill -{signal} {}", running.id());
            succeed(Command::new("sh").args(["-c", &kill]), "");
        }
        assert_eq!(running.wait().unwrap().signal(), signal);
        wait_until("the tool's child ends", || !is_running(noted().trim()));
        wait_until("the folder goes", || fs::read_dir(&temporary).unwrap().count() == 0);
        assert_eq!(fs::read_to_string(folder.path().join("out")).unwrap(), "earlier");
    }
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
    let lowering = Lowering::genx().cpu("bmg".parse().unwrap()).kernel("f").tools(tools);
    let emitted = lowering.emit(&module, Format::Spirv).unwrap();
    assert_eq!(emitted.bytes, b"module\n");
}
