//! llc lacks `ptrtoaddr`, which is a `ptrtoint` where all bits of a pointer are its address.
//!
//! Needed for LLVM 22: test/spirv/llc/pointer-addresses.ll

use crate::ir::walk::{replace_each, with_opcode};
use crate::ir::{Builder, Definition, Opcode, Value};

pub fn run(builder: &Builder, function: Definition) {
    let is_cast = |operand: Value| operand.operator() == Some(Opcode::LLVMPtrToAddr);
    if function.instructions().any(|at| at.operands().any(is_cast)) {
        function.expand_constants();
    }
    replace_each(builder, with_opcode(function, Opcode::LLVMPtrToAddr), |at| {
        Some(builder.cast(Opcode::LLVMPtrToInt, at.operand(0), at.ty()))
    });
}
