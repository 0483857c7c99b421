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
mod tails;
mod users;
mod value;
mod views;

use common::{in_parallel, variable};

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
