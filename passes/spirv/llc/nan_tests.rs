//! llc writes OpOrdered and OpUnordered, which only a kernel may hold. A shader tests each side for
//! NaN.
//!
//! Needed for LLVM 22: test/spirv/llc/nan-tests.ll

use crate::ir::walk::{replace_each, with_opcode};
use crate::ir::{Builder, Definition, FloatPredicate, Instruction, Opcode, Value};

pub fn run(builder: &Builder, function: Definition) {
    replace_each(builder, with_opcode(function, Opcode::LLVMFCmp), |test| {
        test_for_nan(builder, test)
    });
}

fn test_for_nan(builder: &Builder, test: Instruction) -> Option<Value> {
    let is_ordered = match test.float_predicate()? {
        FloatPredicate::LLVMRealORD => true,
        FloatPredicate::LLVMRealUNO => false,
        _ => return None,
    };
    let is_nan =
        |side| builder.call_llvm("llvm.spv.isnan", &[test.operand(0).ty()], &[test.operand(side)]);
    let either = builder.binary(Opcode::LLVMOr, is_nan(0), is_nan(1));
    Some(if is_ordered {
        builder.binary(Opcode::LLVMXor, either, test.ty().constant(1))
    } else {
        either
    })
}
