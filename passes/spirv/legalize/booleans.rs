//! SPIR-V's booleans have no arithmetic and no order, and no float converts to one.

use crate::ir::Opcode::*;
use crate::ir::{Builder, Definition, FloatPredicate, Instruction, Opcode, Value};
use crate::passes::spirv::support::arithmetic::signedness;
use crate::passes::spirv::support::rewrite::replace_each;
use crate::target::spirv::Flavour;

pub fn run(builder: &Builder, _: Flavour, function: Definition) {
    replace_each(builder, function.instructions().filter(|&at| needs_rewriting(at)), |at| match at
        .opcode(
    )? {
        LLVMFPToUI | LLVMFPToSI => Some(from_float(builder, at.operand(0))),
        opcode => Some(in_words(builder, at, opcode)),
    });
}

#[rustfmt::skip]
fn needs_rewriting(at: Instruction) -> bool {
    match at.opcode() {
        Some(LLVMFPToUI | LLVMFPToSI) => at.ty().scalar().is_int(1),
        Some(LLVMAdd | LLVMSub | LLVMMul | LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem | LLVMShl
            | LLVMLShr | LLVMAShr | LLVMICmp) => at.operand(0).ty().scalar().is_int(1),
        _ => false,
    }
}

fn from_float(builder: &Builder, float: Value) -> Value {
    let whole = builder.call_llvm("llvm.trunc", &[float.ty()], &[float]);
    builder.compare_floats(FloatPredicate::LLVMRealONE, whole, float.ty().zero())
}

fn in_words(builder: &Builder, at: Instruction, opcode: Opcode) -> Value {
    let [left, right] = [0, 1].map(|side| builder.resize(at.operand(side), 32, signedness(at)));
    match at.int_predicate() {
        Some(predicate) => builder.compare(predicate, left, right),
        None => builder.zext_or_trunc(builder.binary(opcode, left, right), 1),
    }
}
