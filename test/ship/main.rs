//! Each way to use genx-lower from a toolchain, run from outside the checkout.

mod api;
mod cargo;
mod command;
mod examples;
mod files;
mod install;
#[path = "../support/mod.rs"]
mod support;
mod tools;

use std::path::{Path, PathBuf};
use std::process::Command;

fn example() -> PathBuf {
    support::root().join("examples/genx/gather.ll")
}

/// Whether `ir` is the example, cut for Gen9 into 16 and 8 lanes.
fn is_lowered(ir: &str) -> bool {
    let calls = |suffix: &str| ir.contains(&format!("@llvm.genx.gather4.scaled.{suffix}"));
    calls("v32i32.v16i1.v16i32(") && calls("v16i32.v8i1.v8i32(") && !calls("v48i32")
}

fn assert_command_lowers(command: &Path) {
    let elsewhere = tempfile::tempdir().unwrap();
    let ir = support::succeed(Command::new(command).current_dir(&elsewhere).arg(example()), "");
    assert!(is_lowered(&ir), "{ir}");
}

fn errors(output: &std::process::Output) -> String {
    String::from_utf8_lossy(&output.stderr).into_owned()
}

/// A wide gather of `channels`, from line 7 and column 12 of k.c.
fn with_source_line(channels: u32) -> String {
    format!(
        r#"declare <32 x i32> @llvm.genx.gather4.scaled2(i32, i16, i32, i32, <32 x i32>)
        define <32 x i32> @k(<32 x i32> %a) !dbg !3 {{
          %r = call <32 x i32> @llvm.genx.gather4.scaled2(i32 {channels}, i16 0, i32 254, i32 0, <32 x i32> %a), !dbg !4
          ret <32 x i32> %r
        }}
        !llvm.module.flags = !{{!0}}
        !llvm.dbg.cu = !{{!1}}
        !0 = !{{i32 2, !"Debug Info Version", i32 3}}
        !1 = distinct !DICompileUnit(language: DW_LANG_C99, file: !2, emissionKind: LineTablesOnly)
        !2 = !DIFile(filename: "k.c", directory: "/")
        !3 = distinct !DISubprogram(name: "k", file: !2, type: !DISubroutineType(types: !{{}}), spFlags: DISPFlagDefinition, unit: !1)
        !4 = !DILocation(line: 7, column: 12, scope: !3)"#
    )
}
