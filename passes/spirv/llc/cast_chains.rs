//! llc merges two integer casts into an `and` of unequal types, so a freeze goes between them.
//!
//! Needed for LLVM 22: test/spirv/llc/cast-chains.ll

use crate::ir::walk::edit_each;
use crate::ir::{Builder, Definition, Instruction, Opcode, Value};

pub fn run(builder: &Builder, function: Definition) {
    let is_second = |at: &Instruction| is_resize(at.value()) && is_resize(at.operand(0));
    edit_each(builder, function.instructions().filter(is_second), |cast| {
        cast.set_operand(0, builder.freeze(cast.operand(0)));
    });
}

fn is_resize(value: Value) -> bool {
    matches!(value.opcode(), Some(Opcode::LLVMTrunc | Opcode::LLVMZExt | Opcode::LLVMSExt))
}
