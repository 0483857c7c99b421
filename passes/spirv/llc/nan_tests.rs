//! llc writes OpOrdered and OpUnordered, which only a kernel may hold. A shader tests each side for
//! NaN, as the only float that is not at most infinity.
//!
//! ```text
//! fcmp uno %x, %y  =>  or (fcmp ugt %x, inf), (fcmp ugt %y, inf)
//! ```
//!
//! Neither OpIsNan nor `x != x` will do. Mesa joins two of those into one instruction, and its compiler
//! for NVIDIA panics on that if only the first operand is the same in all work-items.
//!
//! Needed for LLVM 22: test/spirv/llc/nan-tests.ll

use crate::ir::FloatPredicate::{self, *};
use crate::ir::Opcode::{LLVMAnd, LLVMOr};
use crate::ir::walk::replace_each;
use crate::ir::{Builder, Definition, Instruction, Value};

pub fn run(builder: &Builder, function: Definition) {
    let tests = function.instructions().filter(|&at| as_nan_test(at).is_some());
    replace_each(builder, tests, |test| {
        let (kind, x, y) = as_nan_test(test)?;
        let (predicate, join) =
            if kind == LLVMRealORD { (LLVMRealOLE, LLVMAnd) } else { (LLVMRealUGT, LLVMOr) };
        let one_side =
            |side: Value| builder.compare_floats(predicate, side, side.ty().real(f64::INFINITY));
        Some(if x == y { one_side(x) } else { builder.binary(join, one_side(x), one_side(y)) })
    });
}

/// As `ord` or `uno`, with the two sides.
fn as_nan_test(at: Instruction) -> Option<(FloatPredicate, Value, Value)> {
    if at.callee().is_some_and(|callee| callee.name().starts_with("llvm.spv.isnan.")) {
        return Some((LLVMRealUNO, at.operand(0), at.operand(0)));
    }
    let (predicate, x, y) = (at.float_predicate()?, at.operand(0), at.operand(1));
    let kind = match predicate {
        LLVMRealORD | LLVMRealUNO => predicate,
        LLVMRealOEQ | LLVMRealOGE | LLVMRealOLE if x == y => LLVMRealORD,
        LLVMRealUNE | LLVMRealULT | LLVMRealUGT if x == y => LLVMRealUNO,
        _ => return None,
    };
    Some((kind, x, if y.is_zero() { x } else { y }))
}
