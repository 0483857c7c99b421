//! The one route to a binary that Debian 12's own tools offer: the command for LLVM 14, and its translator.

use crate::read;
use crate::reference::Reference;
use crate::support::ocloc::{Compiler, kernel};
use crate::support::{command_file, feed, run_passes};
use std::process::Command;

fn check(ir: &str) {
    let mut command = Command::new(command_file(14));
    let output = feed(command.args(["--cpu", "dg2", "--emit", "spirv"]), ir);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let binary = Compiler::chosen().build(&output.stdout, "dg2").unwrap();
    Reference::of(ir).compare(&binary).unwrap();
}

#[test]
fn the_freeze_of_a_collision_filter_builds() {
    check(&read("test/ocloc/Inputs/masked_scatter_slm.ll"));
}

#[test]
fn the_freezes_of_a_source_build() {
    check(&kernel(
        "",
        "%from = bitcast i8 addrspace(1)* %in to i32 addrspace(1)*
         %to = bitcast i8 addrspace(1)* %out to i32 addrspace(1)*
         %loaded = load i32, i32 addrspace(1)* %from
         %x = freeze i32 %loaded
         %any = freeze i32 undef
         %more = add i32 %x, %any
         %again = sub i32 %more, %any
         store i32 %again, i32 addrspace(1)* %to",
    ));
}

#[test]
fn a_frozen_constant_has_no_undefined_lane() {
    let ir = "define <3 x i32> @f() {
        %x = freeze <3 x i32> <i32 1, i32 undef, i32 poison>
        ret <3 x i32> %x
      }";
    let finished = run_passes(14, "genx-finish", ir);
    assert!(finished.contains("ret <3 x i32> <i32 1, i32 0, i32 0>"), "{finished}");
}
