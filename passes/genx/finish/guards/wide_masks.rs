//! Avoids `Fault::KnownMask` and `Fault::FoldedPredicate`: no optimizer may find the lanes of a wide mask
//! that is read in slices.

use super::REGISTER_BITS;
use super::seals::{Seals, Strength, is_sealable, seal};
use crate::decode::callee::{Callee, RegionKind};
use crate::driver::Session;
use crate::ir::predicate::{from_words, to_words};
use crate::ir::{Builder, Function, Instruction, IntPredicate, Opcode, Value};
use crate::target::faults::Fault;
use rustc_hash::FxHashMap;

/// A constant is safe with up to half the lanes of a flag register, or with exactly all.
const FLAG_LANES: u32 = 32;

pub fn rewrite(session: &mut Session, function: Function) {
    let mut hidden = FxHashMap::default();
    for at in Vec::from_iter(function.instructions()) {
        if !matches!(session.callees.of(at), Callee::Region(RegionKind::ReadPredicate)) {
            continue;
        }
        let mask = at.operand(0);
        let lanes = mask.ty().count();
        let fault = if lanes < FLAG_LANES { Fault::FoldedPredicate } else { Fault::KnownMask };
        if lanes > FLAG_LANES / 2 && lanes != FLAG_LANES && fault.affects(session.cpu) {
            let hidden = hidden.entry((mask, at.block())).or_insert_with(|| {
                session.begin(at);
                hide(&session.builder, mask)
            });
            at.set_operand(0, *hidden);
        }
    }
}

/// `Fault::PredicatePadding`: the back end cuts such a comparison, and may find a piece to be constant.
pub fn guard(seals: &mut Seals, function: Function) {
    for at in
        function.instructions().filter(|at| at.is(Opcode::LLVMICmp) || at.is(Opcode::LLVMFCmp))
    {
        if function.module().total_bits(at.operand(0).ty()) > Some(2 * REGISTER_BITS) {
            seals.operands(
                at,
                |operand| is_sealable(operand) && !operand.is_constant(),
                Strength::Soft,
            );
        }
    }
}

fn hide(builder: &Builder, mask: Value) -> Value {
    match mask.as_instruction().and_then(|at| Some((at, deciding_operand(at)?))) {
        Some((comparison, position)) => {
            let mut operands = Vec::from_iter(comparison.operands());
            operands[position] = seal(builder, operands[position], Strength::Soft);
            builder.clone_as(comparison, mask.ty(), &operands).value()
        }
        None => from_words(builder, seal(builder, to_words(builder, mask), Strength::Soft)),
    }
}

/// The operand of a comparison of integers that keeps it open, whatever is known of the other one.
fn deciding_operand(at: Instruction) -> Option<usize> {
    use IntPredicate::{LLVMIntEQ, LLVMIntNE};
    let is_equality = matches!(at.int_predicate()?, LLVMIntEQ | LLVMIntNE);
    // An order is decided by an operand whose lanes are all the least or the greatest number.
    let is_uneven = |other: Value| {
        other.integers().is_some_and(|lanes| lanes.iter().any(|&lane| lane != lanes[0]))
    };
    (0..2).find(|&position| {
        is_sealable(at.operand(position)) && (is_equality || is_uneven(at.operand(1 - position)))
    })
}
