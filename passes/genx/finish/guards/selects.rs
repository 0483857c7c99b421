//! The guards of selects by a mask.

use super::seals::Seals;
use super::seals::Strength::{Hard, Soft};
use super::signs::is_number;
use crate::ir::Opcode::{LLVMLoad, LLVMPHI, LLVMSelect};
use crate::ir::{Function, Instruction, Value};
use crate::passes::genx::pin::mask_of_constants;

pub fn guard(seals: &mut Seals, function: Function) {
    for at in function.instructions().filter(|at| at.is(LLVMSelect)) {
        let mask = at.operand(0);
        let ty = at.ty();
        if mask.ty().lanes().is_none() || ty.address_space().is_some() || ty.scalar().is_int(1) {
            continue;
        }
        for position in [1, 2] {
            let arm = at.operand(position);
            // `Fault::UndefinedLane`: LLVM makes the lanes of constants undefined that the mask drops.
            if mask.is_constant() && is_number(arm) && !arm.is_undef() && !seals.is_opaque(arm) {
                seals.operand(at, position, Soft);
            }
            // `Fault::ReusedFlags`
            let may_be_chosen = arm.is(LLVMSelect) || arm.is(LLVMPHI);
            if runs_under(arm, mask) || may_be_chosen && compares_volatile_load(mask) {
                seals.operand(at, position, Hard);
            }
        }
    }
}

fn runs_under(value: Value, mask: Value) -> bool {
    value.is_instruction() && value.operands().any(|of| mask_of_constants(of) == Some(mask))
}

/// The back end merges equal volatile loads after LLVM has had its last chance to merge the selects.
fn compares_volatile_load(mask: Value) -> bool {
    let is_volatile = |at: Instruction| at.is(LLVMLoad) && at.is_volatile();
    mask.is_instruction() && mask.operands().filter_map(Value::as_instruction).any(is_volatile)
}
