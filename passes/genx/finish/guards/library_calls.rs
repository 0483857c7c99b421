//! The operations that the back end turns into calls of its library.

use super::seals::{Seals, Strength, is_sealable};
use crate::decode::callee::calls;
use crate::ir::Opcode::*;
use crate::ir::{Function, Instruction};
use crate::passes::genx::pin::is_library_operation;

/// `Fault::SharedResult`. A copy that stays behind the call keeps the routine's result a variable of
/// its own.
pub fn guard(seals: &mut Seals, function: Function) {
    for at in function.instructions().filter(|at| at.ty().count() == 1) {
        if may_call_library(at) && is_sealable(at.value()) && !divides_without_library(at) {
            seals.result(at, Strength::Distinct(0));
        }
    }
}

pub fn may_call_library(at: Instruction) -> bool {
    let is_long = at.function().module().scalar_bits(at.ty()) == Some(64);
    let is_float = at.ty().scalar().float_bits().is_some();
    if at.is(LLVMAtomicRMW) || calls(at, &["lsc.xatomic"]) {
        return is_long || is_float;
    }
    let is_long_routine = at.is(LLVMFDiv)
        || calls(at, &["ieee.div", "ieee.sqrt", "sqrt", "rsqrt", "fptosi.sat", "fptoui.sat"]);
    is_library_operation(at) || is_long && is_long_routine
}

fn divides_without_library(at: Instruction) -> bool {
    let divides = matches!(at.opcode(), Some(LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem));
    let is_easy = |divisor: u64| divisor.is_power_of_two() || at.ty().is_int(32);
    divides && at.operand(1).as_unsigned().is_some_and(is_easy)
}
