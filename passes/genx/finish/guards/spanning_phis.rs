//! Avoids `Fault::RepeatedDword`: what lives across a call of the back end's library is a copy of a
//! scalar phi, and never the phi itself.
//!
//! The back end takes such a value for live at the end of the kernel too. If a loop ends there, it
//! cannot give a bitcast of that loop's phi the phi's register, and its copy repeats the first lane.
//! It makes such bitcasts of 64-bit numbers itself, and widens counters of 32 bits.

use super::library_calls::may_call_library;
use super::seals::{Strength, seal};
use crate::driver::Session;
use crate::ir::{Block, Function, Instruction, Phi};
use rustc_hash::FxHashSet;

/// Keeps the time linear. Once so many steps for each instruction are spent, every phi is copied.
const STEPS_AN_INSTRUCTION: usize = 16;

pub fn rewrite(session: &mut Session, function: Function) {
    let callers = function.instructions().filter(|&at| may_call_library(at));
    let calling = FxHashSet::from_iter(callers.map(Instruction::block));
    if calling.is_empty() {
        return;
    }
    let mut steps = STEPS_AN_INSTRUCTION * function.instructions().count();
    let mut phis = Vec::from_iter(function.instructions().filter_map(|at| at.as_phi()));
    phis.retain(|&phi| may_be_cast_to_lanes(phi) && lives_in(phi, &calling, &mut steps));
    for phi in phis {
        session.begin(phi.first_after());
        let builder = &session.builder;
        phi.pass_through(|value| {
            let sealed = seal(builder, builder.to_bits(value), Strength::Soft);
            // LLVM would sink the seal past the call, and leave its bitcast here.
            builder.dummy_move(builder.bitcast(sealed, sealed.ty().scalar()));
            builder.from_bits(sealed, value.ty())
        });
    }
}

fn may_be_cast_to_lanes(phi: Phi) -> bool {
    phi.ty().count() == 1 && phi.function().module().scalar_bits(phi.ty()) > Some(8)
}

/// Whether one of `blocks` lies on a way from the phi to a use of it.
fn lives_in(phi: Phi, blocks: &FxHashSet<Block>, steps: &mut usize) -> bool {
    let mut pending = Vec::from_iter(phi.users().map(Instruction::block));
    let mut seen = FxHashSet::default();
    while let Some(block) = pending.pop() {
        if *steps == 0 || blocks.contains(&block) {
            return true;
        }
        *steps -= 1;
        if block != phi.block() && seen.insert(block) {
            pending.extend(block.predecessors());
        }
    }
    false
}
