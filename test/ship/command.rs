//! The `genx-lower` command.

use crate::support::ocloc::Compiler;
use crate::support::{feed, opt, succeed, tool};
use crate::{errors, example, is_lowered, with_source_line};
use pretty_assertions::assert_eq;
use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::process::Command;

fn genx_lower(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_genx-lower"));
    command.current_dir(std::env::temp_dir()).args(arguments);
    command
}

fn source() -> String {
    fs::read_to_string(example()).unwrap()
}

#[test]
fn text_and_bitcode_go_through_pipes() {
    let text = succeed(&mut genx_lower(&["--cpu", "skl", "--validate"]), source());
    assert!(is_lowered(&text), "{text}");
    assert_eq!(succeed(&mut genx_lower(&[]), source().replace('\n', "\r\n")), text);

    let bitcode = feed(&mut tool(14, "llvm-as"), source()).stdout;
    let lowered = feed(&mut genx_lower(&["--bitcode", "-", "-o", "-"]), bitcode).stdout;
    assert!(is_lowered(&succeed(&mut tool(22, "llvm-dis"), lowered)));
}

#[test]
fn the_output_name_picks_bitcode_and_any_file_name_works() {
    let folder = tempfile::tempdir().unwrap();
    let input = folder.path().join(OsStr::from_bytes(b"caf\xe9 $1.ll"));
    let output = folder.path().join("größe.bc");
    fs::write(&input, source()).unwrap();
    succeed(genx_lower(&["-o"]).arg(&output).arg(&input), "");
    assert!(fs::read(&output).unwrap().starts_with(b"BC\xc0\xde"));
    succeed(genx_lower(&["-S", "-o"]).arg(&output).arg(&input), "");
    assert!(is_lowered(&fs::read_to_string(&output).unwrap()));
}

#[test]
fn a_failed_run_says_why_and_leaves_the_output_alone() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("out.ll");
    fs::write(&output, "earlier").unwrap();
    let unverifiable = "define i32 @f() {\n%x = add i32 %y, 1\n%y = add i32 1, 1\nret i32 %x\n}";
    for (arguments, input, said) in [
        (
            &[][..],
            source().replace("i32 3, i16 0", "i32 0, i16 0"),
            "in function \"k\": llvm.genx.gather4.scaled.v48i32.v24i1.v24i32: the channel mask is empty",
        ),
        (&[], "not IR".into(), "<stdin> is not IR that LLVM 22 reads: <stdin>:1:1: error"),
        (&[], "@x = global float f0x3F800001".into(), "<stdin> is IR of a newer LLVM than 22"),
        (&[], unverifiable.into(), "<stdin> fails LLVM's verifier: Instruction does not dominate"),
        (&["missing.ll"], String::new(), "cannot read missing.ll: No such file"),
    ] {
        let run = feed(genx_lower(arguments).arg("-o").arg(&output), input);
        assert_eq!(run.status.code(), Some(1));
        assert!(errors(&run).starts_with(&format!("error: {said}")), "{}", errors(&run));
        assert_eq!(fs::read_to_string(&output).unwrap(), "earlier");
    }
}

#[test]
fn a_module_and_its_layout_are_written_together() {
    let folder = tempfile::tempdir().unwrap();
    let module = folder.path().join("k.spv");
    fs::write(&module, "earlier").unwrap();
    std::os::unix::fs::symlink(".", folder.path().join("here")).unwrap();
    for (output, layout, said) in [
        ("k.spv", "k.spv", "k.spv: two outputs would go there"),
        ("k.spv", "here/k.spv", "here/k.spv: two outputs would go there"),
        ("-", "-", "to standard output: two outputs would go there"),
        ("k.spv", "no/k.json", "no/k.json: No such file"),
        ("k.spv", "no/", "no/: is a directory"),
        ("k.spv", "/dev/full", "/dev/full: No space"),
    ] {
        let mut command = genx_lower(&["--target", "opencl", "--emit", "spirv"]);
        command.current_dir(&folder).args(["-o", output, "--layout", layout]);
        let run = feed(&mut command, "define spir_kernel void @k() { ret void }");
        assert_eq!((run.status.code(), run.stdout.len()), (Some(1), 0));
        assert!(errors(&run).contains(&format!("cannot write {said}")), "{}", errors(&run));
        assert_eq!(fs::read_to_string(&module).unwrap(), "earlier");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}

#[test]
fn it_describes_itself() {
    assert_eq!(
        succeed(&mut genx_lower(&["--version"]), ""),
        format!("genx-lower {} (LLVM 22)\n", env!("CARGO_PKG_VERSION"))
    );
    assert!(succeed(&mut genx_lower(&["--help"]), "").contains("--print-plugin-path"));
    let unknown = feed(&mut genx_lower(&["--cpu", "Gen8"]), "");
    assert!(!unknown.status.success() && errors(&unknown).contains("the cpus are Gen9 (skl"));
}

const MASKED_LOAD: &str = r#"
target triple = "spirv64-unknown-unknown"
define spir_kernel void @k(ptr addrspace(1) %p) {
  %v = call <32 x i32> @llvm.masked.load.v32i32.p1(ptr addrspace(1) align 16 %p, <32 x i1> splat (i1 true), <32 x i32> poison)
  %on = icmp sgt <32 x i32> %v, zeroinitializer
  call void @llvm.masked.store.v32i32.p1(<32 x i32> zeroinitializer, ptr addrspace(1) align 16 %p, <32 x i1> %on)
  ret void
}"#;

#[test]
fn optimize_and_the_spirv_target_reach_their_passes() {
    assert!(!succeed(&mut genx_lower(&[]), MASKED_LOAD).contains("svm.block.ld"));
    assert!(succeed(&mut genx_lower(&["--optimize"]), MASKED_LOAD).contains("svm.block.ld"));

    let lowered = succeed(&mut genx_lower(&["--target", "spirv"]), MASKED_LOAD);
    let binary = feed(tool(22, "llc").args(["-O0", "-filetype=obj"]), lowered);
    assert!(binary.status.success(), "{}", errors(&binary));
    succeed(Compiler::Debian.tool("spirv-val").arg("-"), binary.stdout);
}

#[test]
fn explain_draws_the_lanes() {
    let expected = "\
in function \"k\" for XeHPC: %pixels = llvm.genx.gather4.scaled.v48i32.v24i1.v24i32
  rule: illegal width of 24 lanes; XeHPC sends 16
  gather4.scaled
    message     1                  2
    lanes       0-15               16-23
    channel R   [################] [########........]
    channel G   [################] [########........]

";
    assert_eq!(succeed(&mut genx_lower(&["--explain", "--cpu", "pvc"]), source()), expected);
}

#[test]
fn a_genx_option_for_spirv_is_a_wrong_command_line() {
    let run = genx_lower(&["--target", "spirv", "--optimize"]).output().unwrap();
    assert_eq!(run.status.code(), Some(2));
    assert!(errors(&run).starts_with("error: --optimize is for --target genx only"));
}

/// MLIR writes neither. In LLVM's default layout, an i64 may lie at any multiple of 4.
#[test]
fn a_module_without_triple_and_layout_gets_those_of_llc() {
    let ir = "define <2 x ptr> @fields(ptr %p) {
                %fields = getelementptr {i32, i64}, ptr %p, <2 x i32> <i32 0, i32 1>, i32 1
                ret <2 x ptr> %fields
              }";
    for triple in ["spirv32", "spirv64"] {
        let ours = succeed(&mut genx_lower(&["--target", "spirv", "--triple", triple]), ir);
        let opts = succeed(opt(22, "spirv-lower").args(["-mtriple", triple]), ir);
        assert_eq!(ours, opts);
    }
}

#[test]
fn diagnostics_give_the_source_line() {
    let run = feed(&mut genx_lower(&["--remarks"]), with_source_line(1));
    assert!(errors(&run).starts_with("remark: k.c:7:12: in function \"k\""), "{}", errors(&run));
    let run = feed(&mut genx_lower(&[]), with_source_line(0));
    assert!(errors(&run).starts_with("error: k.c:7:12: in function \"k\""), "{}", errors(&run));
}
