//! The back end may itself invert a mask, and sees through most ways from the packed mask to its users.
//! So in a function that packs a mask, each user of a faulty kind gets a seal.

use super::floats::is_cast_to_floats;
use super::seals::Strength::{Hard, Soft};
use super::seals::{Seals, is_sealable};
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
    for at in function.instructions() {
        // `Fault::CountedNegation`
        if calls(at, COUNTS) && at.operand(0).is_instruction() && !at.ty().scalar().is_int(1) {
            seals.operand(at, 0, Hard);
        }
        // `Fault::MaskAsFloat`
        if is_cast_to_floats(at)
            && at.operand(0).is_instruction()
            && is_sealable(at.operand(0))
            && !seals.is_opaque(at.operand(0))
        {
            seals.operand(at, 0, Soft);
        }
    }
}
