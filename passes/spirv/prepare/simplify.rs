//! Folds what inlining and taking aggregates apart have exposed, so that pointers can be traced.

use crate::ir::dead_code::erase_dead_code;
use crate::ir::{Builder, Definition};
use crate::passes::spirv::support::tidy::run_simplifying;

pub fn run(builder: &Builder, function: Definition) {
    run_simplifying(builder, function, c"mem2reg,instsimplify,early-cse");
    erase_dead_code(function);
}
