//! llc declares Int64 for an index of 64 bits, even for a constant one.
//!
//! Needed for LLVM 22: test/spirv/llc/index-widths.ll

use crate::ir::walk::edit_each;
use crate::ir::{Builder, Definition, Opcode};

pub fn run(builder: &Builder, function: Definition) {
    edit_each(builder, function.instructions(), |at| {
        let first = match at.opcode() {
            Some(Opcode::LLVMGetElementPtr | Opcode::LLVMExtractElement) => 1,
            Some(Opcode::LLVMInsertElement) => 2,
            _ => return,
        };
        for index in (first..at.operand_count()).filter(|&index| at.operand(index).ty().is_int(64))
        {
            at.set_operand(index, builder.zext_or_trunc(at.operand(index), 32));
        }
    });
}
