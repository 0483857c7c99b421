//! What MLIR's kernels execute on bmg, beside the same without `optimize` and with `--fast-math`.
//! The simulator runs no kernel of Intel's scalar back end, which would be the better peer.

use crate::support::emitted::{build, run};
use crate::support::front_ends::cases::cases_for;
use crate::support::front_ends::compile;

pub fn beside_unoptimized() {
    println!("instructions / sends executed on bmg");
    println!(
        "{:<28}{:>18}{:>18}{:>14}{:>14}",
        "", "ours", "without optimize", "ratios", "to fast-math"
    );
    for case in cases_for("genx").iter().filter(|case| case.source.ends_with(".mlir")) {
        let ir = compile(case.source);
        let [ours, peer, fast] = [&[][..], &["--no-optimize"], &["--fast-math"]].map(|flags| {
            build(22, &ir, "bmg", &[&["--kernel", case.kernel], flags].concat())
                .and_then(|binary| run(&binary, case, 0))
                .unwrap_or_else(|fault| panic!("{}: {fault}", case.source))
        });
        println!(
            "{:<28}{:>10} /{:>6}{:>10} /{:>6}{:>8.2} /{:>4.2}{:>14.2}",
            case.source,
            ours.instructions,
            ours.sends,
            peer.instructions,
            peer.sends,
            ours.instructions as f64 / peer.instructions as f64,
            ours.sends as f64 / peer.sends as f64,
            ours.instructions as f64 / fast.instructions as f64,
        );
    }
}
