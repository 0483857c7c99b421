//! Long division, with a round for each bit by which the dividend is longer than the divisor.

use super::{Magnitude, negated_if};
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::{Builder, Instruction, Signedness, Value, with_branches};
use crate::rules::formulas::{by_constant, limit, width};
use crate::rules::lanes::spread;
use crate::rules::reductions::greatest_lane;

#[derive(Clone, Copy)]
pub enum Part {
    Quotient,
    Remainder,
}

/// Builds a loop before `at`.
pub fn divide(builder: &Builder, at: Instruction, signedness: Signedness, part: Part) -> Value {
    // The operands now decide a branch, which poison must not do.
    let [top, bottom] = [0, 1]
        .map(|position| Magnitude::of(builder, builder.freeze(at.operand(position)), signedness));
    let [quotient, remainder] = of_magnitudes(builder, at, &top, &bottom);
    match (part, top.is_negative.zip(bottom.is_negative)) {
        (Part::Quotient, None) => quotient,
        (Part::Remainder, None) => remainder,
        (Part::Quotient, Some((one, other))) => {
            negated_if(builder, builder.binary(LLVMXor, one, other), quotient)
        }
        (Part::Remainder, Some((of_top, _))) => negated_if(builder, of_top, remainder),
    }
}

fn of_magnitudes(
    builder: &Builder,
    at: Instruction,
    top: &Magnitude,
    bottom: &Magnitude,
) -> [Value; 2] {
    let (ty, bits) = (at.ty(), width(top.size));
    let distance =
        builder.binary(LLVMSub, bottom.leading_zeros(builder), top.leading_zeros(builder));
    let distance = limit(builder, distance, LLVMIntSLT, 0);
    let raised = builder.binary(LLVMShl, bottom.size, builder.zext_or_trunc(distance, bits));
    let round = |number: Value, [quotient, rest, divisor]: [Value; 3]| {
        let is_due = builder.compare(LLVMIntSLE, spread(builder, number, ty.lanes()), distance);
        let fits = builder.binary(LLVMAnd, is_due, builder.compare(LLVMIntUGE, rest, divisor));
        let doubled = builder.select(is_due, by_constant(builder, LLVMShl, quotient, 1), quotient);
        vec![
            builder.binary(LLVMOr, doubled, builder.zext_or_trunc(fits, bits)),
            builder.select(fits, builder.binary(LLVMSub, rest, divisor), rest),
            by_constant(builder, LLVMLShr, divisor, 1),
        ]
    };
    let rounds = by_constant(builder, LLVMAdd, greatest_lane(builder, distance), 1);
    let last = with_branches(builder, at, |flow| {
        flow.repeat(rounds, &[ty.zero(), top.size, raised], |_, number, state| {
            round(number, [state[0], state[1], state[2]])
        })
    });
    [last[0], last[1]]
}
