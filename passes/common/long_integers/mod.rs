//! Writes divisions of integers of more than 64 bits, and their conversions to and from floats, as
//! the shifts, sums and comparisons that `odd_integers` takes apart.

mod conversions;
mod quotients;

use super::intrinsics::floats::to_saturated;
use crate::decode::intrinsic::{FloatIntrinsic, LlvmIntrinsic};
use crate::ir::Opcode::*;
use crate::ir::Signedness::{Signed, Unsigned};
use crate::ir::walk::{replace_each, replace_from_end};
use crate::ir::{Builder, Definition, Instruction, IntPredicate, Opcode, Signedness, Value};
use crate::target::MAX_LANES;
use quotients::Part::{Quotient, Remainder};
use std::ops::RangeInclusive;

const WIDTHS: RangeInclusive<u32> = 65..=MOST_BITS;
/// A division takes a round for each bit, and each round grows with the width too.
pub const MOST_BITS: u32 = 256;

pub fn run(builder: &Builder, function: Definition) {
    let work = || function.packed_bits().into_iter().filter(|&at| is_long(at));
    if work().next().is_none() {
        return;
    }
    replace_each(builder, work(), |at| match LlvmIntrinsic::of(at)? {
        LlvmIntrinsic::Float(FloatIntrinsic::ToSaturated(signedness)) => {
            Some(to_saturated(builder, at.operand(0), at.ty(), signedness))
        }
        _ => None,
    });
    replace_each(builder, work(), |at| match at.opcode()? {
        LLVMUIToFP => Some(conversions::to_float(builder, at.operand(0), Unsigned, at.ty())),
        LLVMSIToFP => Some(conversions::to_float(builder, at.operand(0), Signed, at.ty())),
        LLVMFPToUI | LLVMFPToSI => Some(conversions::from_float(builder, at.operand(0), at.ty())),
        _ => None,
    });
    let divisions = work().filter_map(|at| match at.opcode()? {
        LLVMUDiv => Some((at, (Unsigned, Quotient))),
        LLVMSDiv => Some((at, (Signed, Quotient))),
        LLVMURem => Some((at, (Unsigned, Remainder))),
        LLVMSRem => Some((at, (Signed, Remainder))),
        _ => None,
    });
    replace_from_end(builder, divisions, |at, (signedness, part)| {
        quotients::divide(builder, at, signedness, part)
    });
}

pub fn writes_out(opcode: Opcode) -> bool {
    matches!(opcode, LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem)
        || matches!(opcode, LLVMUIToFP | LLVMSIToFP | LLVMFPToUI | LLVMFPToSI)
}

/// Whether its result or its first operand is such an integer, and the other one too or a float.
fn is_long(at: Instruction) -> bool {
    let Some(given) = at.operands().next() else { return false };
    let types = [at.ty(), given.ty()];
    let longs = types.map(|ty| ty.scalar().int_bits().is_some_and(|bits| WIDTHS.contains(&bits)));
    let floats = types.map(|ty| ty.scalar().float_bits().is_some());
    let is_plain = longs[0] && (longs[1] || floats[1]) || floats[0] && longs[1];
    is_plain && !at.ty().is_scalable() && at.ty().count() <= MAX_LANES
}

/// An integer as a magnitude and a sign.
struct Magnitude {
    size: Value,
    /// `None` for an unsigned one.
    is_negative: Option<Value>,
}

impl Magnitude {
    fn of(builder: &Builder, value: Value, signedness: Signedness) -> Magnitude {
        if signedness == Unsigned {
            return Magnitude { size: value, is_negative: None };
        }
        let is_negative = builder.compare(IntPredicate::LLVMIntSLT, value, value.ty().zero());
        Magnitude { size: negated_if(builder, is_negative, value), is_negative: Some(is_negative) }
    }

    fn leading_zeros(&self, builder: &Builder) -> Value {
        let zeros =
            builder.call_llvm("llvm.ctlz", &[self.size.ty()], &[self.size, builder.int(1, 0)]);
        builder.zext_or_trunc(zeros, 32)
    }
}

fn negated_if(builder: &Builder, condition: Value, value: Value) -> Value {
    builder.select(condition, builder.binary(LLVMSub, value.ty().zero(), value), value)
}
