//! Which bits of a value an instruction takes.

use crate::ir::Opcode::*;
use crate::ir::{Instruction, Value};

pub fn under_masks(mut value: Value) -> Value {
    const DEEPEST: usize = 4;
    for _ in 0..DEEPEST {
        if matches!(value.opcode(), Some(LLVMAnd | LLVMZExt | LLVMSExt | LLVMTrunc)) {
            value = value.operand(0);
        }
    }
    value
}

/// Whether it cuts a word or less out of a shifted long integer. LLVM 22 for x86 makes poison of such
/// a word if it lies in the high half of a product of words.
pub fn takes_high_word(at: Instruction) -> bool {
    if !at.is(LLVMTrunc) || at.ty().scalar().int_bits() > Some(16) {
        return false;
    }
    let shift = under_masks(at.operand(0));
    (shift.is(LLVMLShr) || shift.is(LLVMAShr)) && shift.ty().scalar().int_bits() > Some(32)
}
