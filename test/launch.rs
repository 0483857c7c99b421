//! Each front end's kernel gives the values of its source under `genx_launch`, and stays in its buffers.

mod support;

use support::front_ends::cases::cases_for;
use support::front_ends::compile;
use support::launched::run;

/// Gen9 has the legacy messages, and Xe2 the others.
#[test]
fn each_kernel_gives_the_values_of_its_source() {
    let mut failures = Vec::new();
    for case in cases_for("genx") {
        let (ir, kernel) = (compile(case.source), case.kernel);
        for passes in [
            format!("genx-kernel<kernel={kernel}>"),
            format!("genx-lower<cpu=Gen9;kernel={kernel}>"),
            format!("genx-lower<cpu=Xe2;optimize;kernel={kernel}>"),
        ] {
            let error = run(&ir, &passes, &case).err();
            failures.extend(error.map(|error| format!("{} after {passes}: {error}", case.source)));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
