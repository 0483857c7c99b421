//! Steps that make a whole kernel shorter, and leave its values as they are.

mod consecutive;
mod forms;
mod indices;
mod lockstep;
mod motion;
mod prefixes;
mod rows;
mod splats;
mod strides;
mod unroll;
mod whole;

use crate::driver::Session;
use crate::driver::step::Work::Functions;
use crate::driver::step::{Step, step};
use crate::ir::Definition;
use crate::ir::dead_code::erase_dead_code;
use crate::target::Target;
use rustc_hash::FxHashSet;

/// The most loops, or blocks, of a function in which a step freezes values. To simplify a `freeze`, LLVM
/// visits all the blocks that dominate it.
const MOST_FROZEN_PLACES: usize = 256;

/// The steps below see nothing that lies in a variable or in a descriptor.
pub const CLEAN_UP: Step = step("early-clean-up", Functions(clean_up)).reshaping();

pub const UNROLL: Step = step("unroll", Functions(|_, of| unroll::run(of))).tuning().reshaping();

/// These give the later steps one spelling to look for.
pub const FORMS: &[Step] = &[
    step("forms", Functions(|session, of| forms::run(&session.builder, of))).tuning(),
    step("splats", Functions(|session, of| splats::run(&session.builder, of))).tuning(),
    step("consecutive", Functions(consecutive::run)).tuning(),
];

pub const LOCKSTEP: Step =
    step("lockstep", Functions(|session, of| lockstep::run(&session.builder, of)))
        .tuning()
        .reshaping();

pub const LOOPS: &[Step] = &[
    step("rows", Functions(rows::run)).tuning(),
    step("indices", Functions(shorten_indices)).reshaping(),
    step("whole-tiles", Functions(whole::run)).tuning().reshaping(),
    step("prefixes", Functions(prefixes::run)).tuning().reshaping(),
];

fn clean_up(session: &mut Session, kernel: Definition) {
    if session.tunes() || session.options.narrow_indices {
        kernel.run_passes(c"simplifycfg,sroa,early-cse");
    }
}

/// A count of bytes is no index, so the second half must know which ones the first has made.
fn shorten_indices(session: &mut Session, function: Definition) {
    let mut walking = FxHashSet::default();
    if session.tunes() {
        function.run_passes(c"early-cse");
        erase_dead_code(function);
        if session.lacks().address_modes {
            walking = strides::reduce(session, function);
        }
    }
    // OpenCL's drivers choose the width of an index themselves.
    if session.target != Target::OpenCl {
        if session.options.narrow_indices {
            indices::narrow_promised(&session.builder, function, &walking);
        } else if session.tunes() {
            indices::narrow_proved(&session.builder, function);
        }
    }
    if !walking.is_empty() {
        erase_dead_code(function);
    }
}
