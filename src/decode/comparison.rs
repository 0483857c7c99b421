//! The comparisons that an intrinsic names in metadata, which prints as `!"eq"`.

use super::Refusal;
use crate::ir::{Call, FloatPredicate, IntPredicate};

#[rustfmt::skip]
pub const INTEGER_TESTS: [(&str, IntPredicate); 10] = {
    use IntPredicate::*;
    [
        ("eq", LLVMIntEQ), ("ne", LLVMIntNE),
        ("ugt", LLVMIntUGT), ("uge", LLVMIntUGE), ("ult", LLVMIntULT), ("ule", LLVMIntULE),
        ("sgt", LLVMIntSGT), ("sge", LLVMIntSGE), ("slt", LLVMIntSLT), ("sle", LLVMIntSLE),
    ]
};

#[rustfmt::skip]
pub const FLOAT_TESTS: [(&str, FloatPredicate); 14] = {
    use FloatPredicate::*;
    [
        ("oeq", LLVMRealOEQ), ("ogt", LLVMRealOGT), ("oge", LLVMRealOGE), ("olt", LLVMRealOLT),
        ("ole", LLVMRealOLE), ("one", LLVMRealONE), ("ord", LLVMRealORD), ("uno", LLVMRealUNO),
        ("ueq", LLVMRealUEQ), ("ugt", LLVMRealUGT), ("uge", LLVMRealUGE), ("ult", LLVMRealULT),
        ("ule", LLVMRealULE), ("une", LLVMRealUNE),
    ]
};

/// The test is the third operand.
pub fn test_of<T: Copy>(call: Call, tests: &[(&str, T)]) -> Result<T, Refusal> {
    let text = call.operand(2).to_string();
    let test = tests.iter().find(|row| text.split('"').nth(1) == Some(row.0));
    test.map(|row| row.1).ok_or_else(|| format!("{text} is no comparison"))
}
