//! Arithmetic that several steps write out, for scalars and for vectors of any width.

use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::Signedness::{Signed, Unsigned};
use crate::ir::{Builder, FloatPredicate, Instruction, Opcode, Signedness, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extreme {
    Least,
    Greatest,
}

/// An integer operation that can wrap.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wrapping {
    Sum,
    Difference,
    Product,
}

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

pub fn width(integers: Value) -> u32 {
    integers.ty().scalar().int_bits().expect("an integer")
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

/// An operation whose right operand is the same constant in every lane.
pub fn by_constant(builder: &Builder, opcode: Opcode, value: Value, constant: i64) -> Value {
    builder.binary(opcode, value, value.ty().constant(constant))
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

/// `llvm.maximum` or `llvm.minimum`. SPIR-V's own pass over a NaN, and take either zero.
pub fn float_extreme(builder: &Builder, extreme: Extreme, left: Value, right: Value) -> Value {
    use FloatPredicate::*;
    let test = |predicate| builder.compare_floats(predicate, left, right);
    let (beats, signs) = match extreme {
        Extreme::Greatest => (LLVMRealOGT, LLVMAnd),
        Extreme::Least => (LLVMRealOLT, LLVMOr),
    };
    let unequal = builder.select(test(beats), left, right);
    let equal = builder.binary(signs, builder.to_bits(left), builder.to_bits(right));
    let ordered = builder.select(test(LLVMRealOEQ), builder.from_bits(equal, left.ty()), unequal);
    builder.select(test(LLVMRealUNO), left.ty().float_constant(f64::NAN), ordered)
}

/// The result of an operation, and whether it has wrapped. A product has, if dividing
/// it does not give the factor back.
pub fn with_overflow(
    builder: &Builder,
    signedness: Signedness,
    operation: Wrapping,
    x: Value,
    y: Value,
) -> [Value; 2] {
    let (ty, test) = (x.ty(), |predicate, left, right| builder.compare(predicate, left, right));
    let opcode = match operation {
        Wrapping::Sum => LLVMAdd,
        Wrapping::Difference => LLVMSub,
        Wrapping::Product => LLVMMul,
    };
    let result = builder.binary(opcode, x, y);
    let is_not_quotient = |division, has_divisor: Value| {
        let divisor = builder.select(has_divisor, x, ty.constant(1));
        let differs = test(LLVMIntNE, builder.binary(division, result, divisor), y);
        builder.binary(LLVMAnd, has_divisor, differs)
    };
    let wraps = match (signedness, operation) {
        (Unsigned, Wrapping::Sum) => test(LLVMIntULT, result, x),
        (Unsigned, Wrapping::Difference) => test(LLVMIntULT, x, y),
        (Unsigned, Wrapping::Product) => is_not_quotient(LLVMUDiv, test(LLVMIntNE, x, ty.zero())),
        (Signed, Wrapping::Product) => {
            // The least number is its own negation, and must not be divided by -1.
            let is_negative = |value| test(LLVMIntSLT, value, ty.zero());
            let stays_negative = builder.binary(LLVMAnd, is_negative(result), is_negative(y));
            let has_divisor = test(LLVMIntUGT, builder.add(x, ty.constant(1)), ty.constant(1));
            builder.select(
                test(LLVMIntEQ, x, ty.constant(-1)),
                stays_negative,
                is_not_quotient(LLVMSDiv, has_divisor),
            )
        }
        (Signed, Wrapping::Sum | Wrapping::Difference) => {
            let should_fall =
                test(if opcode == LLVMAdd { LLVMIntSLT } else { LLVMIntSGT }, y, ty.zero());
            builder.binary(LLVMXor, should_fall, test(LLVMIntSLT, result, x))
        }
    };
    [result, wraps]
}
