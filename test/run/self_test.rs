//! `--self-test`

use crate::routes;
use crate::support::command_file;
use crate::support::desk::Desk;
use crate::support::hosts::host;
use crate::support::ocloc::Compiler;
use crate::support::root;
use genx_lower::target::faults::{FAULTS, Fault};
use genx_run::{Builder, Route, self_test};
use std::collections::BTreeSet;

#[test]
fn the_built_in_kernels_are_right() {
    let desk = Desk::with("");
    if Compiler::chosen() == Compiler::Latest {
        let all = self_test::kernels().len();
        desk.run("--self-test --on bmg")
            .expect(0, &format!("on bmg: {all} kernels are right, 0 failed"));
        desk.run("--self-test --on dg2 --only root").expect(0, "skipped 1: the cpu has no doubles");
    }
    desk.run(&format!("--self-test --on {} --only cmpxchg", routes()[2]))
        .expect(0, "3 kernels are right");
}

#[test]
fn a_route_that_computes_something_else_is_reported() {
    let mut kernels = self_test::kernels();
    kernels.retain(|kernel| kernel.name == "guard NegationModifier 1 x i32");
    // Each route has its own addresses.
    kernels[0].ir = kernels[0]
        .ir
        .replace("sub i32 zeroinitializer, %x", "ptrtoint i32 addrspace(1)* %in to i32");
    let report = self_test::run(
        &kernels,
        &Builder::new(command_file(22)),
        &host(Route::Source),
        &host(Route::OpenCl),
    );
    let report = report.unwrap().to_string();
    assert!(
        report.contains("0 kernels are right, 1 failed") && report.contains("1 x i32: out["),
        "{report}"
    );
}

/// The rows that no kernel can stand for.
const WITHOUT_KERNEL: [(Fault, &str); 4] = [
    (Fault::ConstantSurface, "it needs 32-bit pointers, and a kernel must have 64"),
    (Fault::ZeroCoordinate, "it needs an image, which no host can pass"),
    (Fault::RenamedHeader, "it needs a 2-D block, which most cpus lack"),
    (Fault::FixedStack, "its remedy is an error"),
];

/// The rows that show only in a long kernel or one that spills, each with its file in test/routes/Inputs.
const WITH_SAVED_KERNEL: [(Fault, &str); 9] = [
    (Fault::ShortSpill, "spilled-odd-bytes.ll"),
    (Fault::JoinedPayloads, "spilled-address-and-data.ll"),
    (Fault::MergedAddresses, "lookup-into-gaps.ll"),
    (Fault::SharedResult, "spilled-quotient.ll"),
    (Fault::SpillCode, "spilled-indexed-in-a-loop.ll"),
    (Fault::RepeatedOperand, "quotient-short-of-registers.ll"),
    (Fault::ShiftedSpill, "spilled-window.ll"),
    (Fault::RepeatedConversion, "converted-for-a-phi.ll"),
    (Fault::JoinedTail, "spilled-tail.ll"),
];

#[test]
fn each_fault_has_a_guard_kernel_or_a_reason_and_each_guard_a_fault() {
    let mut named = BTreeSet::new();
    for kernel in self_test::kernels().iter().filter(|kernel| kernel.name.starts_with("guard")) {
        let own = kernel.name.split(' ').filter(|word| word.starts_with(char::is_uppercase));
        assert!(own.clone().count() > 0, "{}", kernel.name);
        named.extend(own.map(String::from));
    }
    for (fault, reason) in WITHOUT_KERNEL {
        assert!(named.insert(format!("{fault:?}")), "{fault:?} has a kernel, although {reason}");
    }
    for (fault, file) in WITH_SAVED_KERNEL {
        assert!(root().join("test/routes/Inputs").join(file).exists(), "{file}");
        named.insert(format!("{fault:?}"));
    }
    let faults = BTreeSet::from_iter(FAULTS.iter().map(|row| format!("{:?}", row.fault)));
    let unmatched = Vec::from_iter(faults.symmetric_difference(&named));
    assert!(
        unmatched.is_empty(),
        "each of {unmatched:?} needs both a row of faults and a kernel in src/run/src/self_test"
    );
}

#[test]
fn a_kernel_is_skipped_where_its_messages_cannot_run() {
    let desk = Desk::with("");
    let run = |route: &str| desk.run(&format!("--self-test --on {route} --only LscScale"));
    run("emulator").expect(0, "1 kernels are right");
    run("emulator --cpu tgl").expect(0, "skipped 1: the cpu has no LSC messages");
    run(routes()[2]).expect(0, "skipped 1: the route runs no GenX code");
}
