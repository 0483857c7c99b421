//! Arithmetic that several steps write out, for scalars and for vectors of any width.

use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::Signedness::{Signed, Unsigned};
use crate::ir::{Builder, Instruction, Signedness, Value};
pub use crate::rules::formulas::{
    Extreme, Wrapping, by_constant, float_extreme, width, with_overflow,
};

/// How a reduction combines two values.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Combiner {
    Add,
    Mul,
    And,
    Or,
    Xor,
    Smax,
    Smin,
    Umax,
    Umin,
    Fadd,
    Fmul,
    Fmax,
    Fmin,
    Fmaximum,
    Fminimum,
}

/// How an instruction reads its integer operands.
pub fn signedness(at: Instruction) -> Signedness {
    let is_signed_test = |test| matches!(test, LLVMIntSLT | LLVMIntSLE | LLVMIntSGT | LLVMIntSGE);
    let is_signed = at.int_predicate().is_some_and(is_signed_test)
        || matches!(
            at.opcode(),
            Some(LLVMSDiv | LLVMSRem | LLVMAShr | LLVMSIToFP | LLVMGetElementPtr)
        );
    if is_signed { Signed } else { Unsigned }
}

pub fn combine(builder: &Builder, combiner: Combiner, left: Value, right: Value) -> Value {
    let binary = |opcode| builder.binary(opcode, left, right);
    let call = |name| builder.call_llvm(name, &[left.ty()], &[left, right]);
    match combiner {
        Combiner::Add => binary(LLVMAdd),
        Combiner::Mul => binary(LLVMMul),
        Combiner::And => binary(LLVMAnd),
        Combiner::Or => binary(LLVMOr),
        Combiner::Xor => binary(LLVMXor),
        Combiner::Fadd => binary(LLVMFAdd),
        Combiner::Fmul => binary(LLVMFMul),
        Combiner::Smax => call("llvm.smax"),
        Combiner::Smin => call("llvm.smin"),
        Combiner::Umax => call("llvm.umax"),
        Combiner::Umin => call("llvm.umin"),
        Combiner::Fmax => call("llvm.maxnum"),
        Combiner::Fmin => call("llvm.minnum"),
        Combiner::Fmaximum => float_extreme(builder, Extreme::Greatest, left, right),
        Combiner::Fminimum => float_extreme(builder, Extreme::Least, left, right),
    }
}
