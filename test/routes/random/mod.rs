//! Random whole kernels. Each has exactly one right result.

mod arithmetic;
mod branches;
mod calls;
mod cells;
mod flow;
mod graphs;
mod known_lanes;
mod lanes;
mod masks;
mod memory;
mod moves;
mod orders;
mod pieces;
mod program;
mod scalars;
mod spills;

use crate::findings::Findings;
use crate::kernel::{Expected, Failure, Kernel, OPTIMIZED, SPILLED};
use crate::route::Route;
use crate::support::{in_parallel, variable};
use crate::writer::Side;
pub use program::Mix;
use program::Program;
use std::collections::{BTreeSet, HashMap};
use std::mem::discriminant;

/// The kernel without the statements of these numbers, and how many statements it has with them.
fn generate(mix: Mix, seed: u64, route: Route, skipped: &BTreeSet<usize>) -> (Kernel, usize) {
    let [(source, count), (reference, _)] =
        [Side::Source, Side::Reference].map(|side| Program::write(mix, seed, route, side, skipped));
    let optimized = if seed.is_multiple_of(5) { OPTIMIZED } else { "" };
    let spilled = if seed % 7 < 2 { SPILLED } else { "" };
    (Kernel { source: format!("{optimized}{spilled}{source}"), reference }, count)
}

/// Each seed goes to one of the simulator's devices, and to all the other routes.
pub fn run(mix: Mix, default_cases: u64) {
    let first = variable("FUZZ_SEED").unwrap_or(0);
    let end = first + variable("FUZZ_CASES").unwrap_or(default_cases);
    let (devices, mut others): (Vec<Route>, Vec<Route>) =
        Route::chosen().into_iter().partition(|route| matches!(route, Route::Simulator(_)));
    // The other routes have no registers of Intel's to fill, and take long for such kernels.
    if mix == Mix::Spills && !devices.is_empty() {
        others.clear();
    }
    let findings = Findings::default();
    in_parallel(first..end, |seed| {
        let device = devices.get(seed as usize % devices.len().max(1));
        let mut known: HashMap<String, Expected> = HashMap::new();
        for &route in others.iter().chain(device) {
            let (kernel, _) = generate(mix, seed, route, &BTreeSet::new());
            let expected =
                known.entry(kernel.reference.clone()).or_insert_with(|| kernel.expected());
            if let Err(failure) = kernel.check(route, expected) {
                findings.add(route, &format!("{mix:?}{seed}"), &failure, || {
                    shrink(mix, seed, route, &failure)
                });
            }
            findings.count(1);
        }
    });
    findings.expect_none(&format!("the seeds {first}..{end}"));
}

/// Skips ever shorter runs of statements while the kernel fails in the same way.
fn shrink(mix: Mix, seed: u64, route: Route, failure: &Failure) -> Kernel {
    let mut skipped = BTreeSet::new();
    let (mut smallest, count) = generate(mix, seed, route, &skipped);
    let mut runs_left: usize = variable("FUZZ_SHRINK").unwrap_or(150);
    let lengths = [16, 4, 1].into_iter();
    for run in
        lengths.flat_map(|length| (0..count).step_by(length).rev().map(move |at| at..at + length))
    {
        let more = BTreeSet::from_iter(skipped.iter().copied().chain(run));
        let (kernel, _) = generate(mix, seed, route, &more);
        if kernel.source == smallest.source || runs_left == 0 {
            continue;
        }
        runs_left -= 1;
        let verdict = kernel.check(route, &kernel.expected());
        if verdict.is_err_and(|other| discriminant(&other) == discriminant(failure)) {
            (smallest, skipped) = (kernel, more);
        }
    }
    smallest
}
