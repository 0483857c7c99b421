//! Forms that the back end gets wrong whoever wrote them, and that we therefore rewrite.

use crate::reference::Reference;
use crate::support::ocloc::{Compiler, DEVICES, kernel};
use crate::{check, check_against};

/// Loads `%name` from the start of a section of `%in`.
fn load(name: &str, ty: &str, section: u32) -> String {
    format!(
        "  %{name}.at = getelementptr i8, i8 addrspace(1)* %in, i64 {}
  %{name}.pointer = bitcast i8 addrspace(1)* %{name}.at to {ty} addrspace(1)*
  %{name} = load {ty}, {ty} addrspace(1)* %{name}.pointer, align 16\n",
        8192 * section
    )
}

fn store(name: &str, ty: &str, offset: u32) -> String {
    format!(
        "  %{name}.to = getelementptr i8, i8 addrspace(1)* %out, i64 {offset}
  %{name}.place = bitcast i8 addrspace(1)* %{name}.to to {ty} addrspace(1)*
  store {ty} %{name}, {ty} addrspace(1)* %{name}.place, align 16\n"
    )
}

/// Checks the lowered kernel everywhere, and that `compiler` fails on it as it is.
fn check_needed(ir: &str, compiler: Compiler, device: &str) {
    for options in ["", ";optimize"] {
        check(ir, options, &DEVICES, |_, _| {});
    }
    if Compiler::chosen() == compiler {
        let built = compiler.build_text(ir, device);
        let verdict = built.and_then(|binary| Reference::of(ir).compare(&binary));
        assert!(verdict.is_err(), "the back end is right without us on {device}");
    }
}

#[test]
fn a_select_that_is_read_from_lane_4() {
    let read = "@llvm.genx.rdregioni.v4i32.v16i32.i16";
    let body = load("x", "<16 x i32>", 0)
        + &load("a", "<16 x i32>", 1)
        + &load("b", "<16 x i32>", 2)
        + &format!(
            "  %mask = icmp sgt <16 x i32> %x, zeroinitializer
  %words = zext <16 x i1> %mask to <16 x i32>
  %part = call <4 x i32> {read}(<16 x i32> %words, i32 0, i32 4, i32 1, i16 16, i32 undef)
  %all = select <16 x i1> %mask, <16 x i32> %a, <16 x i32> %b\n"
        )
        + &store("part", "<4 x i32>", 0)
        + &store("all", "<16 x i32>", 64);
    let declaration = format!("declare <4 x i32> {read}(<16 x i32>, i32, i32, i32, i16, i32)");
    check_needed(&kernel(&declaration, &body), Compiler::Latest, "bmg");
}

#[test]
fn a_strided_write_of_qwords() {
    let write = "@llvm.genx.wrregioni.v32i64.v4i64.i16.i1";
    let body = load("old", "<32 x i64>", 1)
        + &load("new", "<4 x i64>", 2)
        + &format!(
            "  %both = call <32 x i64> {write}(<32 x i64> %old, <4 x i64> %new, i32 0, i32 4, i32 4, i16 8, i32 undef, i1 true)\n"
        )
        + &store("both", "<32 x i64>", 0);
    let declaration =
        format!("declare <32 x i64> {write}(<32 x i64>, <4 x i64>, i32, i32, i32, i16, i32, i1)");
    check_needed(&kernel(&declaration, &body), Compiler::Latest, "bmg");
}

#[test]
fn a_gather_of_dwords_that_are_typed_as_halves() {
    let gather = "@llvm.genx.gather.scaled2.v32f16.v16i32";
    let body = load("a", "<16 x i32>", 1)
        + &format!("  %r = call <32 x half> {gather}(i32 2, i16 0, i32 1, i32 0, <16 x i32> %a)\n")
        + &store("r", "<32 x half>", 0);
    let declaration = format!("declare <32 x half> {gather}(i32, i16, i32, i32, <16 x i32>)");
    check_needed(&kernel(&declaration, &body), Compiler::Debian, "skl");
}

#[test]
fn a_gather_under_a_scalar_select() {
    let gather = "@llvm.genx.gather.scaled2.v16i32.v16i32";
    let body = load("x", "i32", 0)
        + &load("a", "<16 x i32>", 1)
        + &load("b", "<16 x i32>", 2)
        + &format!(
            "  %r = call <16 x i32> {gather}(i32 2, i16 0, i32 1, i32 0, <16 x i32> %a)
  %c = icmp sgt i32 %x, 0
  %s = select i1 %c, <16 x i32> %r, <16 x i32> %b\n"
        )
        + &store("s", "<16 x i32>", 0);
    let declaration = format!("declare <16 x i32> {gather}(i32, i16, i32, i32, <16 x i32>)");
    check_needed(&kernel(&declaration, &body), Compiler::Debian, "skl");
}

#[test]
fn a_stored_word_of_a_ballot() {
    let stored = |word: &str| {
        let mask = "  %mask = icmp slt <32 x i32> %x, zeroinitializer\n";
        let body = load("x", "<32 x i32>", 0) + mask + word + &store("word", "i32", 0);
        kernel("declare <4 x i32> @simd.ballot(i32, <32 x i1>)", &body)
    };
    let reference = Reference::of(&stored("  %word = bitcast <32 x i1> %mask to i32\n"));
    let ir = stored(
        "  %words = call <4 x i32> @simd.ballot(i32 3, <32 x i1> %mask)
  %word = extractelement <4 x i32> %words, i32 0\n",
    );
    for options in ["", ";optimize"] {
        check_against(&reference, &ir, options, &DEVICES, |_, _| {});
    }
}
