//! Avoids `Fault::ConstantPiece`. The back end cuts a comparison whose operand it reads with gaps, so
//! no piece of an operand may turn out to be constant.

use super::seals::Strength::Soft;
use super::seals::{Seals, is_sealable};
use crate::decode::callee::calls;
use crate::ir::Opcode::*;
use crate::ir::{Function, Instruction, Value};
use rustc_hash::FxHashSet;

/// The back end cuts no mask into pieces of fewer than half as many.
const LEAST_CUT_LANES: u32 = 8;

pub fn guard(seals: &mut Seals, function: Function) {
    let mut pending = Vec::from_iter(function.instructions().filter(|&at| fixes_some_lanes(at)));
    let mut partly_constant = FxHashSet::from_iter(pending.iter().map(|at| at.value()));
    while let Some(at) = pending.pop() {
        if seals.is_opaque(at.value()) {
            continue;
        }
        for user in at.users().filter(|user| user.ty().count() > 1) {
            if partly_constant.insert(user.value()) {
                pending.push(user);
            }
        }
    }
    for at in function.instructions().filter(|at| at.is(LLVMICmp) || at.is(LLVMFCmp)) {
        if at.ty().count() >= LEAST_CUT_LANES {
            seals.operands(at, |of| is_sealable(of) && partly_constant.contains(&of), Soft);
        }
    }
}

fn fixes_some_lanes(at: Instruction) -> bool {
    let is_fixed = |of: Value| of.is_constant() && !of.is_undef();
    let is_uneven = |of: Value| is_fixed(of) && of.ty().count() > 1 && of.splat_source().is_none();
    if at.is(LLVMInsertElement)
        || at.is(LLVMShuffleVector)
        || calls(at, &["wrregioni", "wrregionf"])
    {
        return at.operands().take(2).any(is_fixed);
    }
    matches!(at.opcode(), Some(LLVMAnd | LLVMOr | LLVMMul | LLVMSelect | LLVMPHI))
        && at.operands().any(is_uneven)
}
