//! Avoids `Fault::CountedNegation`. The back end may itself invert a mask, and sees through most ways
//! from the packed mask to a count. So each count in a function that packs a mask gets a seal.

use super::seals::Seals;
use super::seals::Strength::Hard;
use crate::decode::callee::calls;
use crate::ir::Opcode::LLVMBitCast;
use crate::ir::contents::is_mask;
use crate::ir::{Function, Instruction};

const COUNTS: &[&str] =
    &["cbit", "bfrev", "fbl", "ufbh", "sfbh", "lzd", "ctpop", "bitreverse", "cttz", "ctlz"];

pub fn guard(seals: &mut Seals, function: Function) {
    let packs_a_mask = |at: Instruction| at.is(LLVMBitCast) && is_mask(at.operand(0).ty());
    if !function.instructions().any(packs_a_mask) {
        return;
    }
    for at in function.instructions().filter(|&at| calls(at, COUNTS)) {
        if at.operand(0).is_instruction() && !at.ty().scalar().is_int(1) {
            seals.operand(at, 0, Hard);
        }
    }
}
