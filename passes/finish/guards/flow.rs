//! The guards of phis and switches.

use super::seals::{Strength, seal};
use crate::driver::Session;
use crate::ir::IntPredicate::LLVMIntNE;
use crate::ir::Opcode::*;
use crate::ir::{Function, Instruction, Phi, Value};
use rustc_hash::FxHashMap;

/// The back end makes no table of fewer.
const FEWEST_CASES: usize = 4;
/// An odd factor keeps numbers apart.
const SPREAD: i64 = 3;

pub fn rewrite(session: &mut Session, function: Function) {
    for at in Vec::from_iter(function.instructions()) {
        if let Some(phi) = at.as_phi().filter(|phi| phi.ty().scalar().is_int(1)) {
            carry_in_words(session, phi);
        } else if at.is(LLVMSwitch) && at.block().successors().count() > FEWEST_CASES {
            spread_cases(session, at);
        }
    }
}

/// Avoids `Fault::MaskPhi`.
fn carry_in_words(session: &mut Session, phi: Phi) {
    session.begin(phi);
    let builder = &session.builder;
    let words = builder.phi(phi.ty().with_scalar(builder.int_type(16)));
    // A block that leads to a phi twice must bring one value.
    let mut brought = FxHashMap::default();
    for (mask, from) in phi.incoming() {
        let widen = || {
            builder.before(from.last().expect("a block has a terminator"));
            let word = builder.zext_or_trunc(mask, 16);
            if word.is_constant() { word } else { seal(builder, word, Strength::Soft) }
        };
        words.add_incoming(*brought.entry(from).or_insert_with(widen), from);
    }
    let mut after = phi.instruction();
    while after.is(LLVMPHI) {
        after = after.next().expect("a block has a terminator");
    }
    builder.before(after);
    let mask: Value =
        builder.compare(LLVMIntNE, seal(builder, words.value(), Strength::Soft), words.ty().zero());
    session.replace(phi, mask);
}

/// Avoids `Fault::JumpTable`: only cases without gaps between them become a table.
fn spread_cases(session: &mut Session, switch: Instruction) {
    session.begin(switch);
    let (builder, number) = (&session.builder, switch.operand(0));
    let spread = builder.binary(LLVMMul, number, number.ty().constant(SPREAD));
    switch.scale_switch(seal(builder, spread, Strength::Soft), SPREAD as u32);
    session.note_change();
}
