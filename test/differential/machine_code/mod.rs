//! Sends each seed through the lowering, Intel's compiler and the simulator, beside its reference.

mod pipeline;
mod saved;

use crate::cases::{generate, shrink};
use crate::program::Case;
use crate::setting::Setting;
use crate::support::ocloc::{Compiler, OLD_DEVICES};
use crate::{in_parallel, variable};
use genx_lower::target::cpu::Cpu;
use genx_lower::target::intrinsics::base_name;
use pipeline::{Failure, check};
pub use saved::{run_file, run_inputs};
use std::collections::BTreeMap;
use std::slice;
use std::sync::Mutex;

/// The seeds of a batch share a setting, and one run of each tool. It has each kind's share.
const BATCH: u64 = 25;
const BATCHES_A_DEVICE: u64 = 12;
const MOST_SHRINKING_RUNS: usize = 30;

fn for_device(device: &'static str) -> Setting {
    Setting {
        llvm: 14,
        cpu: Cpu::named(device).unwrap_or_else(|| panic!("no cpu for {device}")),
        optimize: false,
        distinct_addresses: false,
        local_bits: 64,
        device: Some(device),
    }
}

fn chosen_device() -> Option<&'static str> {
    variable("FUZZ_DEVICE").map(|name: String| &*name.leak())
}

/// Debian's compiler gets the later devices wrong, as the files in Inputs show, and `--emit` refuses it there.
fn devices() -> &'static [&'static str] {
    match Compiler::chosen() {
        Compiler::Debian => &OLD_DEVICES,
        Compiler::Latest => Compiler::Latest.devices(),
    }
}

/// Each round of batches takes every device, and every second round is optimized.
fn setting(seed: u64) -> Setting {
    let (batch, devices) = ((seed / BATCH) as usize, devices());
    let mut random = fastrand::Rng::with_seed(batch as u64);
    Setting {
        llvm: variable("FUZZ_LLVM").unwrap_or(14),
        optimize: batch / devices.len() % 2 == 1,
        distinct_addresses: random.u32(..5) == 0,
        local_bits: if random.bool() { 32 } else { 64 },
        ..for_device(chosen_device().unwrap_or(devices[batch % devices.len()]))
    }
}

/// Shrinks and saves a case, and gives the row of the tally for it.
fn report(seed: u64, kind: Option<&str>, case: Case, failure: Failure) -> String {
    let setting = setting(seed);
    let alone = |case: &Case| check(setting, slice::from_ref(case)).remove(0);
    let length = case.texts[0].len();
    let case = shrink(
        case,
        variable("FUZZ_SHRINK").unwrap_or(MOST_SHRINKING_RUNS),
        |choices| generate(seed, setting, kind, Some(choices)),
        |case| alone(case).is_err_and(|other| other.symptom == failure.symptom),
    );
    let failure =
        if case.texts[0].len() < length { alone(&case).err().unwrap_or(failure) } else { failure };
    let path = saved::save(setting, &case, &failure);
    println!("Seed {seed} fails: {}. Saved as {}", failure.symptom, path.display());
    let mut subjects = vec![case.name.trim_end_matches(|c: char| c.is_ascii_digit())];
    let callees =
        case.declarations.iter().flat_map(|line| line.split(['@', '('])).filter_map(base_name);
    subjects.extend(callees.filter(|name| !name.contains("region")));
    format!("{} [{}]", failure.symptom, subjects.join(" "))
}

pub fn run_seeds() {
    let default_cases = BATCH * BATCHES_A_DEVICE * devices().len() as u64;
    let first = variable("FUZZ_SEED").unwrap_or(0);
    let end = first + variable("FUZZ_CASES").unwrap_or(default_cases);
    let kind: Option<String> = variable("FUZZ_KIND");
    let tally: Mutex<BTreeMap<String, Vec<String>>> = Mutex::default();
    in_parallel(first / BATCH..end.div_ceil(BATCH), |batch| {
        let start = batch * BATCH;
        let seeds = start.max(first)..end.min(start + BATCH);
        let setting = setting(start);
        let generate = |seed| generate(seed, setting, kind.as_deref(), None);
        let cases: Vec<Case> = seeds.clone().map(generate).collect();
        let verdicts = check(setting, &cases);
        for ((seed, case), verdict) in seeds.zip(cases).zip(verdicts) {
            if let Err(failure) = verdict {
                let row = report(seed, kind.as_deref(), case, failure);
                let place = format!("{}:{seed}", setting.device.unwrap());
                tally.lock().unwrap().entry(row).or_default().push(place);
            }
        }
    });
    let tally = tally.into_inner().unwrap();
    for (row, seeds) in &tally {
        println!("{:5} {row}: {}", seeds.len(), seeds[..seeds.len().min(12)].join(" "));
    }
    let failed: usize = tally.values().map(Vec::len).sum();
    println!("{} of the seeds {first}..{end} passed", end - first - failed as u64);
    assert!(tally.is_empty(), "these cases failed: {tally:?}");
}
