//! `--self-test`

use crate::routes;
use crate::support::command_file;
use crate::support::desk::Desk;
use crate::support::hosts::host;
use crate::support::ocloc::Compiler;
use genx_lower::target::faults::FAULTS;
use genx_run::{Builder, Route, self_test};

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

#[test]
fn each_guard_is_named_after_a_fault() {
    let faults = Vec::from_iter(FAULTS.iter().map(|row| format!("{:?}", row.fault)));
    for kernel in self_test::kernels().iter().filter(|kernel| kernel.name.starts_with("guard")) {
        let named = Vec::from_iter(
            kernel.name.split(' ').filter(|word| word.starts_with(char::is_uppercase)),
        );
        assert!(
            !named.is_empty() && named.iter().all(|&name| faults.iter().any(|of| of == name)),
            "{}",
            kernel.name
        );
    }
}
