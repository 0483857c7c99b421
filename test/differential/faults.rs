//! Shows that the harness can fail, and that `lli` agrees with the interpreter.

use crate::cases::{generate, shrink};
use crate::emulated::{BATCH, MOST_SHRINKING_RUNS, setting};
use crate::interpreter;
use crate::program::{Case, Side};
use crate::run::run_quietly;
use crate::setting::Setting;
use crate::support::{self, tool};
use std::slice;

const GEN9: Setting = Setting {
    llvm: 22,
    cpu: &genx_lower::target::cpu::CPUS[0],
    optimize: false,
    distinct_addresses: false,
    local_bits: 64,
    device: None,
};

fn lli(bitcode: &[u8]) -> Result<Vec<u8>, String> {
    // Scalar code meets neither the host's vector extensions nor the faults of x86's back end on
    // odd vectors.
    let passes = "-passes=scalarizer<load-store;variable-insert-extract>";
    let scalar = run_quietly(tool(22, "opt").arg(passes), bitcode)?;
    run_quietly(support::lli(22).arg("-O0"), &scalar)
}

fn batch(setting: Setting, kind: &str) -> Vec<Case> {
    (0..BATCH).map(|seed| generate(seed, setting, Some(kind), None)).collect()
}

/// Lane 1 of the gather is off and unmapped, and lane 2 is off and mapped.
fn gather_and_scatter() -> Case {
    let text = "define void @k(ptr addrspace(1) %results) {
      %r = call <3 x i32> @llvm.genx.gather.scaled(<3 x i1> <i1 1, i1 0, i1 0>, i32 2, i16 0, i32 1, i32 0, <3 x i32> <i32 8, i32 40000, i32 16>, <3 x i32> <i32 7, i32 8, i32 9>)
      call void @llvm.genx.scatter.scaled(i1 true, i32 2, i16 0, i32 254, i32 0, i32 64, i32 5)
      store <3 x i32> %r, ptr addrspace(1) %results
      ret void
    }
    declare <3 x i32> @llvm.genx.gather.scaled(<3 x i1>, i32, i16, i32, i32, <3 x i32>, <3 x i32>)
    declare void @llvm.genx.scatter.scaled(i1, i32, i16, i32, i32, i32, i32)
    ";
    Case { result_bytes: 12, ..Case::of_text("k", text) }
}

#[test]
fn each_kind_of_difference_is_named() {
    let cases = [gather_and_scatter()];
    let right = GEN9.module(&cases, Side::Kernel);
    assert_eq!(GEN9.compare(&cases, &right, interpreter::run), Ok(()));
    for (from, to, complaint) in [
        ("i1 1, i1 0, i1 0", "i1 1, i1 1, i1 0", "are not mapped"),
        ("i1 1, i1 0, i1 0", "i1 1, i1 0, i1 1", "read byte 16 of surface 1"),
        ("i1 1, i1 0, i1 0", "i1 1, i1 0, i1 undef", "read byte 16 of surface 1"),
        (
            "i32 7, i32 8, i32 9",
            "i32 7, i32 undef, i32 9",
            "byte 4 of the results is 0xa5, not 0x08",
        ),
        ("i32 64, i32 5", "i32 65, i32 5", "wrote byte 68 of local memory"),
        ("i32 254", "i32 1", "wrote byte 64 of surface 1"),
        ("i32 64, i32 5", "i32 64, i32 6", "byte 64 of local memory is 0x06, not 0x05"),
        ("(i1 true", "(i1 false", "byte 64 of local memory"),
    ] {
        let error = GEN9.compare(&cases, &right.replace(from, to), interpreter::run).unwrap_err();
        assert!(error.contains(complaint), "{from} -> {to}: {error}");
    }
    let error =
        GEN9.compare(&cases, &right.replace("i1 1, i1 0,", "i1 1, i1 1,"), lli).unwrap_err();
    assert!(error.contains("SIGSEGV"), "{error}");
}

#[test]
fn faults_in_a_split_are_found() {
    let cases = batch(GEN9, "message");
    let lowered = GEN9.lower(&cases).unwrap();
    assert_eq!(GEN9.compare(&cases, &lowered, interpreter::run), Ok(()));
    for (callee, from, to) in [
        ("@llvm.genx.rdpredregion", ", i32 16)", ", i32 0)"),
        ("@llvm.genx.rdregion", "i16 64,", "i16 56,"),
        ("@llvm.genx.wrregion", "i16 64,", "i16 0,"),
        // The padding lanes of a predicate.
        ("@llvm.genx.wrregioni.v8i16", "zeroinitializer", "undef"),
    ] {
        let spoil =
            |line: &str| if line.contains(callee) { line.replace(from, to) } else { line.into() };
        let faulty: Vec<String> = lowered.lines().map(spoil).collect();
        let error = GEN9.compare(&cases, &faulty.join("\n"), interpreter::run).unwrap_err();
        assert!(!error.contains("opt-22"), "{callee}: {from} -> {to} must be valid IR: {error}");
    }
}

/// The cases make no promise, so a lowering that relies on one is wrong.
#[test]
fn a_scatter_that_keeps_its_overwritten_lanes_is_found_and_shrunk() {
    let trusting = Setting { distinct_addresses: true, ..GEN9 };
    let fails = |case: &Case| trusting.check(slice::from_ref(case)).is_err();
    let is_wide_scatter = |case: &Case| case.texts[0].contains("scatter.v32");
    let cases = (0..).map(|seed| (seed, generate(seed, GEN9, Some("scattered"), None)));
    let found =
        cases.filter(|(_, case)| is_wide_scatter(case)).take(30).find(|(_, case)| fails(case));
    let (seed, case) = found.expect("a failing case");
    let length = case.texts[0].len();
    let small = shrink(
        case,
        MOST_SHRINKING_RUNS,
        |choices| generate(seed, GEN9, Some("scattered"), Some(choices)),
        fails,
    );
    assert!(fails(&small) && small.texts[0].len() < length, "{}", small.texts[0]);
    assert_eq!(GEN9.check(&[small]), Ok(()));
}

/// Here the unmapped memory is the operating system's. `lli` has no runtime for bfloat.
#[test]
fn lli_agrees_with_the_interpreter() {
    for first in [0, 3 * BATCH, 5 * BATCH] {
        let setting = Setting { llvm: 22, ..setting(first) };
        let is_cheap =
            |case: &Case| case.texts[0].len() < 3000 && !case.texts[0].contains("bfloat");
        let cases = (first..).map(|seed| generate(seed, setting, None, None));
        let cases: Vec<Case> = cases.filter(is_cheap).take(40).collect();
        assert_eq!(setting.compare(&cases, &setting.lower(&cases).unwrap(), lli), Ok(()));
    }
}
