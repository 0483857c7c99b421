//! Differential tests: generate a program, lower it, and run it beside its reference.
//!
//! `make fuzz` runs `lowering_keeps_the_meaning` and `machine_code_keeps_the_meaning` with the
//! FUZZ_* variables that `variable` reads.

#[path = "../common/mod.rs"]
mod common;

mod bits;
mod cases;
mod choices;
mod emulated;
mod expanded;
mod faults;
mod interpreter;
mod lanes;
mod machine_code;
mod mask;
mod memory;
mod messages;
mod pointers;
mod portable;
mod program;
mod record;
mod run;
mod setting;
mod users;
mod value;
mod views;

use std::{env, thread};

fn variable<T: std::str::FromStr>(name: &str) -> Option<T> {
    let text = env::var(name).ok().filter(|text| !text.is_empty())?;
    Some(text.parse().unwrap_or_else(|_| panic!("{name} cannot be {text:?}")))
}

/// Runs `work` on each of FUZZ_JOBS threads.
fn in_parallel(work: impl Fn() + Sync) {
    let jobs = variable("FUZZ_JOBS").unwrap_or_else(|| thread::available_parallelism().unwrap());
    thread::scope(|scope| (0..jobs.get()).for_each(|_| drop(scope.spawn(&work))));
}

#[test]
fn lowering_keeps_the_meaning() {
    emulated::run_seeds();
}

#[test]
fn machine_code_keeps_the_meaning() {
    match variable::<std::path::PathBuf>("FUZZ_FILE") {
        Some(path) => machine_code::run_file(&path),
        None => machine_code::run_seeds(),
    }
}
