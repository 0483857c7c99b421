//! Runs the lowered IR of each seed under `genx-emulate`, beside its reference.

use crate::cases::{generate, shrink};
use crate::program::{Case, Side};
use crate::setting::Setting;
use crate::{in_parallel, support, variable};
use genx_lower::target::cpu::CPUS;
use std::fs;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The seeds of a batch share a setting, and one run of each tool.
pub const BATCH: u64 = 100;
const MOST_FAILURES: u64 = 5;
pub const MOST_SHRINKING_RUNS: usize = 150;

/// Each round of batches takes every cpu, and every second round is optimized.
pub fn setting(seed: u64) -> Setting {
    let batch = (seed / BATCH) as usize;
    let mut random = fastrand::Rng::with_seed(batch as u64);
    let llvm = [22, 22, 22, 22, 22, 14, 14, 19][random.usize(..8)];
    Setting {
        llvm: variable("FUZZ_LLVM").unwrap_or(llvm),
        cpu: &CPUS[batch % CPUS.len()],
        optimize: batch / CPUS.len() % 2 == 1,
        distinct_addresses: random.u32(..5) == 0,
        local_bits: if random.u32(..3) == 0 { 32 } else { 64 },
        device: None,
    }
}

/// The first case of a failing batch that fails alone, or the start of a part that fails together.
fn find_failure(setting: Setting, cases: &[Case]) -> usize {
    let (front, back) = cases.split_at(cases.len() / 2);
    match front {
        [] => 0,
        _ if setting.check(front).is_err() => find_failure(setting, front),
        _ if setting.check(back).is_err() => front.len() + find_failure(setting, back),
        _ => 0,
    }
}

/// Prints the seed and a shrunken case, which it also saves.
fn report(seed: u64, kind: Option<&str>, case: Case, error: String) {
    let setting = setting(seed);
    let check = |case: &Case| setting.check(std::slice::from_ref(case));
    let case = shrink(
        case,
        MOST_SHRINKING_RUNS,
        |choices| generate(seed, setting, kind, Some(choices)),
        |case| check(case).is_err(),
    );
    let error = check(&case).err().unwrap_or(format!("fails only beside its neighbours: {error}"));
    let path = support::root().join(format!("target/fuzz-{seed}.ll"));
    let (llvm, passes) = (setting.llvm, setting.passes());
    let comment: String = error.lines().map(|line| format!("; {line}\n")).collect();
    let call = format!("; LLVM {llvm}, -passes='{passes}'\n; {}\n", case.call());
    let text = comment + &call + &setting.module(&[case], Side::Kernel);
    fs::write(&path, &text).unwrap();
    let again =
        format!("make fuzz SEED={seed} CASES=1 KIND={} ONLY_LLVM={llvm}", kind.unwrap_or(""));
    println!("\nSeed {seed} fails (`{again}`). Saved as {}:\n{text}", path.display());
}

pub fn run_seeds() {
    // Enough batches for each cpu with and without `optimize`.
    let default_cases = BATCH * u64::max(28, 2 * CPUS.len() as u64);
    let first = variable("FUZZ_SEED").unwrap_or(0);
    let end = first + variable("FUZZ_CASES").unwrap_or(default_cases);
    let kind: Option<String> = variable("FUZZ_KIND");
    let (passed, failed) = (AtomicU64::new(0), AtomicU64::new(0));
    in_parallel(first / BATCH..end.div_ceil(BATCH), |batch| {
        if failed.load(Relaxed) >= MOST_FAILURES {
            return;
        }
        let start = batch * BATCH;
        let seeds = start.max(first)..end.min(start + BATCH);
        let setting = setting(start);
        let generate = |seed| generate(seed, setting, kind.as_deref(), None);
        let mut cases: Vec<Case> = seeds.clone().map(generate).collect();
        if let Err(error) = setting.check(&cases) {
            let at = find_failure(setting, &cases);
            failed.fetch_add(1, Relaxed);
            report(seeds.start + at as u64, kind.as_deref(), cases.swap_remove(at), error);
            return;
        }
        let total = passed.fetch_add(cases.len() as u64, Relaxed) + cases.len() as u64;
        if total.is_multiple_of(50 * BATCH) {
            println!("{total} cases passed");
        }
    });
    println!("{passed:?} of the seeds {first}..{end} passed");
    assert_eq!(failed.into_inner(), 0, "batches failed");
}
