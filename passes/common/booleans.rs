//! SPIR-V's booleans have logic, but no arithmetic and no order, and no float converts to one. Both
//! tools that write SPIR-V convert a signed true to 1.0, and not to -1.0.
//!
//!     mul i1 %x, %y    =>    and i1 %x, %y

use crate::ir::FloatPredicate::{LLVMRealOGE, LLVMRealOLE};
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::walk::replace_each;
use crate::ir::{Builder, Definition, Instruction, Value};

pub fn run(builder: &Builder, function: Definition) {
    replace_each(builder, function.instructions(), |at| {
        rewrite(builder, at).or_else(|| to_float(builder, at))
    });
}

/// `None` for an instruction that needs no other form.
fn rewrite(builder: &Builder, at: Instruction) -> Option<Value> {
    let (ty, x) = (at.ty(), at.operands().next()?);
    if !x.ty().scalar().is_int(1) {
        // Any other whole part than 0 and the one for true is poison.
        let test = |predicate, one| builder.compare_floats(predicate, x, x.ty().real(one));
        return match at.opcode()? {
            LLVMFPToUI if ty.scalar().is_int(1) => Some(test(LLVMRealOGE, 1.0)),
            LLVMFPToSI if ty.scalar().is_int(1) => Some(test(LLVMRealOLE, -1.0)),
            _ => None,
        };
    }
    Some(match at.opcode()? {
        LLVMAdd | LLVMSub => builder.binary(LLVMXor, x, at.operand(1)),
        LLVMMul => builder.binary(LLVMAnd, x, at.operand(1)),
        // The only divisor is true, and the only amount of a shift is false.
        LLVMUDiv | LLVMSDiv | LLVMShl | LLVMLShr | LLVMAShr => x,
        LLVMURem | LLVMSRem => ty.zero(),
        LLVMICmp => compare(builder, at),
        _ => return None,
    })
}

fn to_float(builder: &Builder, at: Instruction) -> Option<Value> {
    let is_signed_boolean = at.is(LLVMSIToFP) && at.operand(0).ty().scalar().is_int(1);
    is_signed_boolean
        .then(|| builder.cast(LLVMSIToFP, builder.sext_or_trunc(at.operand(0), 32), at.ty()))
}

/// True is the greater as an unsigned number, and the lesser as a signed one.
fn compare(builder: &Builder, at: Instruction) -> Value {
    let (x, y) = (at.operand(0), at.operand(1));
    let not = |value: Value| builder.binary(LLVMXor, value, value.ty().constant(1));
    match at.int_predicate().expect("an icmp") {
        LLVMIntEQ => not(builder.binary(LLVMXor, x, y)),
        LLVMIntNE => builder.binary(LLVMXor, x, y),
        LLVMIntUGT | LLVMIntSLT => builder.binary(LLVMAnd, x, not(y)),
        LLVMIntULT | LLVMIntSGT => builder.binary(LLVMAnd, not(x), y),
        LLVMIntUGE | LLVMIntSLE => builder.binary(LLVMOr, x, not(y)),
        LLVMIntULE | LLVMIntSGE => builder.binary(LLVMOr, not(x), y),
    }
}
