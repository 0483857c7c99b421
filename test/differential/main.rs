//! Differential tests: generate a program, lower it, and run it beside its reference.
//!
//! `make fuzz` runs `lowering_keeps_the_meaning` with the FUZZ_* variables that `variable` reads.

#[path = "../common/mod.rs"]
mod common;

mod choices;
mod faults;
mod interpreter;
mod lanes;
mod mask;
mod memory;
mod messages;
mod pointers;
mod portable;
mod program;
mod run;
mod users;
mod value;
mod views;

use choices::Choices;
use genx_lower::target::cpu::CPUS;
use program::{Case, Program, Side};
use run::Setting;
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::{env, fs, thread};

/// A kind of case: its name, its share of the cases, and its generator.
type Kind = (&'static str, usize, fn(&mut Program));

const KINDS: &[Kind] = &[
    ("message", 6, messages::single),
    ("chain", 2, messages::chain),
    ("scattered", 4, portable::scattered),
    ("contiguous", 3, portable::contiguous),
    ("fields", 4, portable::fields),
    ("view", 3, views::access),
    ("shuffle", 3, lanes::shuffles),
    ("ballot", 1, lanes::ballot),
];

/// The seeds of a batch share a setting, and one run of each tool.
const BATCH: u64 = 100;
/// Enough batches for each cpu twice, with and without `optimize`.
const DEFAULT_CASES: u64 = 28 * BATCH;
const MOST_FAILURES: u64 = 5;
const MOST_SHRINKING_RUNS: usize = 150;

fn variable<T: std::str::FromStr>(name: &str) -> Option<T> {
    let text = env::var(name).ok().filter(|text| !text.is_empty())?;
    Some(text.parse().unwrap_or_else(|_| panic!("{name} cannot be {text:?}")))
}

/// The periods have no common factor, so every combination comes in time.
fn setting(seed: u64) -> Setting {
    let batch = seed / BATCH;
    let llvm = [22, 22, 14, 22, 22, 19, 22, 22, 22, 14, 22][batch as usize % 11];
    Setting {
        llvm: variable("FUZZ_LLVM").unwrap_or(llvm),
        cpu: &CPUS[batch as usize % CPUS.len()],
        optimize: batch % 2 == 1,
        distinct_addresses: batch % 5 == 4,
        local_bits: if batch % 3 == 2 { 32 } else { 64 },
    }
}

fn generate(seed: u64, setting: Setting, kind: Option<&str>, replayed: Option<Vec<u32>>) -> Case {
    let kinds = KINDS.iter().filter(|row| kind.is_none_or(|name| name == row.0));
    let shares: Vec<&Kind> = kinds.flat_map(|row| vec![row; row.1]).collect();
    assert!(
        !shares.is_empty(),
        "the kinds are {:?}",
        Vec::from_iter(KINDS.iter().map(|row| row.0))
    );
    let (name, _, build) = shares[seed as usize % shares.len()];
    let mut program = Program::new(format!("{name}{seed}"), Choices::new(seed, replayed), setting);
    build(&mut program);
    program.finish()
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

/// Lowers each choice in turn, for as long as the case still fails and gets no longer.
fn shrink(
    mut case: Case,
    replay: impl Fn(Vec<u32>) -> Case,
    fails: impl Fn(&Case) -> bool,
) -> Case {
    let (mut at, mut runs) = (0, 0);
    while at < case.choices.len() && runs < MOST_SHRINKING_RUNS {
        let choice = case.choices[at];
        let lower = BTreeSet::from([0, choice / 2, choice.saturating_sub(1)]);
        let candidates = lower
            .into_iter()
            .filter(|&lower| lower < choice)
            .map(|lower| replay([&case.choices[..at], &[lower], &case.choices[at + 1..]].concat()));
        let mut shorter = candidates.filter(|smaller| smaller.texts[0].len() < case.texts[0].len());
        match shorter.find(|smaller| {
            runs += 1;
            fails(smaller)
        }) {
            Some(smaller) => case = smaller,
            None => at += 1,
        }
    }
    case
}

/// Prints the seed and a shrunken case, which it also saves.
fn report(seed: u64, kind: Option<&str>, case: Case, error: String) {
    let setting = setting(seed);
    let check = |case: &Case| setting.check(std::slice::from_ref(case));
    let case = shrink(
        case,
        |choices| generate(seed, setting, kind, Some(choices)),
        |case| check(case).is_err(),
    );
    let error = check(&case).err().unwrap_or(format!("fails only beside its neighbours: {error}"));
    let path = common::root().join(format!("target/fuzz-{seed}.ll"));
    let (llvm, passes) = (setting.llvm, setting.passes());
    let comment: String = error.lines().map(|line| format!("; {line}\n")).collect();
    let call = format!("; LLVM {llvm}, -passes='{passes}'\n; {}\n", case.call);
    let text = comment + &call + &setting.module(&[case], Side::Kernel);
    fs::write(&path, &text).unwrap();
    let again =
        format!("make fuzz SEED={seed} CASES=1 KIND={} ONLY_LLVM={llvm}", kind.unwrap_or(""));
    println!("\nSeed {seed} fails (`{again}`). Saved as {}:\n{text}", path.display());
}

#[test]
fn lowering_keeps_the_meaning() {
    let first = variable("FUZZ_SEED").unwrap_or(0);
    let end = first + variable("FUZZ_CASES").unwrap_or(DEFAULT_CASES);
    let kind: Option<String> = variable("FUZZ_KIND");
    let (batches, passed, failed) =
        (AtomicU64::new(first / BATCH), AtomicU64::new(0), AtomicU64::new(0));
    let work = || {
        while failed.load(Relaxed) < MOST_FAILURES {
            let start = batches.fetch_add(1, Relaxed) * BATCH;
            let seeds = start.max(first)..end.min(start + BATCH);
            if seeds.is_empty() {
                break;
            }
            let setting = setting(start);
            let generate = |seed| generate(seed, setting, kind.as_deref(), None);
            let mut cases: Vec<Case> = seeds.clone().map(generate).collect();
            if let Err(error) = setting.check(&cases) {
                let at = find_failure(setting, &cases);
                failed.fetch_add(1, Relaxed);
                report(seeds.start + at as u64, kind.as_deref(), cases.swap_remove(at), error);
                continue;
            }
            let total = passed.fetch_add(cases.len() as u64, Relaxed) + cases.len() as u64;
            if total.is_multiple_of(50 * BATCH) {
                println!("{total} cases passed");
            }
        }
    };
    let jobs = variable("FUZZ_JOBS").unwrap_or_else(|| thread::available_parallelism().unwrap());
    thread::scope(|scope| (0..jobs.get()).for_each(|_| drop(scope.spawn(work))));
    println!("{passed:?} of the seeds {first}..{end} passed");
    assert_eq!(failed.into_inner(), 0, "batches failed");
}
