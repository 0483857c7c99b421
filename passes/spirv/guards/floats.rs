//! The guards of floats.

use super::seals::Seals;
use crate::decode::intrinsic::declared_name;
use crate::ir::Opcode::*;
use crate::ir::walk::with_opcode;
use crate::ir::{Definition, FastMath, Instruction};
use rustc_hash::FxHashSet;

pub fn guard(seals: &Seals, function: Definition) {
    let widened = FxHashSet::from_iter(
        with_opcode(function, LLVMFPExt).map(|at| at.operand(0).ty().scalar()),
    );
    for at in Vec::from_iter(function.instructions()) {
        // The driver drops a rounding if the result is widened again, also after a way through memory.
        if at.is(LLVMFPTrunc)
            && widened.contains(&at.ty().scalar())
            && !at.allows(FastMath::CONTRACT)
        {
            seals.result(at);
        }
        // It makes a saturation of a minimum with one and a maximum with zero, which takes a NaN to zero.
        if is_minimum(at) && !at.allows(FastMath::NO_NANS) {
            for position in (0..2).filter(|&position| at.operand(position).has_real_lane(1.0)) {
                seals.operand(at, position);
            }
        }
    }
}

fn is_minimum(at: Instruction) -> bool {
    at.as_call().and_then(declared_name).is_some_and(|name| name == "llvm.minnum")
}
