//! Differential tests: generate a program, lower it, and run it beside its reference.
//!
//! `make fuzz` runs `lowering_keeps_the_meaning` and `machine_code_keeps_the_meaning` with the
//! FUZZ_* variables that `variable` reads.

#[path = "../support/mod.rs"]
mod support;

mod bits;
mod cases;
mod choices;
mod emulated;
mod expanded;
mod faults;
#[path = "../support/interpreter/mod.rs"]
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
mod tails;
mod users;
mod value;
mod views;

use support::{in_parallel, variable};

#[test]
fn lowering_keeps_the_meaning() {
    emulated::run_seeds();
}

#[test]
fn machine_code_keeps_the_meaning() {
    match variable::<std::path::PathBuf>("FUZZ_FILE") {
        Some(path) => machine_code::run_file(&path).unwrap_or_else(|why| panic!("{}", why.details)),
        None => machine_code::run_seeds(),
    }
}

#[test]
fn saved_kernels_have_their_symptoms() {
    machine_code::run_inputs();
}
