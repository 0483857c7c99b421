//! The front half: the steps that several targets need. Each asks the target's row of `Lacks`, and
//! knows no more of it.

mod atomic_loops;
mod atomics;
mod constructors;
mod expand;
mod fast_math;
mod integers;
mod loop_variables;
mod matrices;
mod memref_copies;
mod views;

use crate::driver::step::Work::{Functions, Module};
use crate::driver::step::{Step, stage, step};

pub const CHECKS: &[Step] = &[
    step("check-constructors", Module(constructors::check)).checking(),
    step("check-loop-variables", Module(loop_variables::check)).checking(),
    step("check-matrices", Functions(matrices::check)).checking(),
];

/// These write options into the IR.
pub const OPTIONS: &[Step] =
    &[stage("fast-math", fast_math::STAGE), stage("matrix-layout", matrices::STAGE)];

pub const OPENCL_ATOMICS: Step = step("opencl-atomics", Functions(atomics::run));
pub const ATOMIC_LOOPS: Step = step("atomic-loops", Functions(atomic_loops::run));
pub const VIEWS: Step = stage("views", views::SUBVIEW);
pub const DESCRIPTORS: Step = stage("descriptors", views::DESCRIPTORS);
pub const EXPAND: Step = stage("expand", expand::STAGE);
pub const PREDICATED_MATHS: Step = stage("predicated-maths", expand::PREDICATED_MATHS);
pub const ODD_INTEGERS: Step = stage("odd-integers", integers::STAGE);

pub const MEMREF_COPIES: Step = step("memref-copies", Functions(memref_copies::run)).refusing();
