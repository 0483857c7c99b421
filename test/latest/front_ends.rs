//! One command takes each front end's kernel to a binary, which gives the values of the source.

use crate::support::emitted::{build, emit, run};
use crate::support::front_ends::cases::cases_for;
use crate::support::front_ends::compile;

#[test]
fn each_kernel_gives_the_values_of_its_source() {
    let mut failures = Vec::new();
    for case in cases_for("genx") {
        let ir = compile(case.source);
        for device in ["bmg", "dg2"] {
            let verdict = build(22, &ir, device, &["--kernel", case.kernel, "--validate"])
                .and_then(|binary| run(&binary, &case, 0).and(run(&binary, &case, 1)));
            failures
                .extend(verdict.err().map(|error| format!("{} on {device}: {error}", case.source)));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn code_for_one_lane_a_work_item_is_told_what_to_use() {
    let output =
        emit(22, &compile("gpu/rowsum_shuffle.mlir"), &["--cpu", "bmg", "--emit", "binary"]);
    let said = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1));
    assert!(said.contains("sub_group_shuffle_xor") && said.contains("--target opencl"), "{said}");
}
