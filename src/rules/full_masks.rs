//! The test that a mask is full. It is scalar where the mask is a prefix or uniform.

use super::reductions::vote;
use crate::decode::intrinsic::{Extreme, IntegerIntrinsic, LlvmIntrinsic};
use crate::ir::IntPredicate::{self, *};
use crate::ir::predicate::ascending_order;
use crate::ir::{Builder, Opcode, Signedness, Value};
use crate::target::lacks::Lacks;

/// The most masks that one `and` of masks is taken apart into.
const MOST_PARTS: usize = 8;

/// A mask, or a part of one, by what makes it full.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Uniform(Value),
    /// Each lane compares `start` plus its own constant, which is at most `last`, with `bound`.
    Prefix {
        start: Option<Value>,
        last: i64,
        order: IntPredicate,
        bound: Value,
    },
    Any(Value),
}

impl Part {
    /// The parts of `mask`, which is full if all of them are. A later one may be poison unless the
    /// earlier ones are full.
    pub fn all_of(mask: Value) -> Vec<Part> {
        let (mut parts, mut pending) = (Vec::new(), vec![mask]);
        while let Some(mask) = pending.pop() {
            let is_both = mask.is(Opcode::LLVMAnd)
                || mask.is(Opcode::LLVMSelect)
                    && mask.operand(2).is_zero()
                    && mask.operand(0).ty() == mask.ty();
            if is_both && parts.len() + pending.len() + 2 <= MOST_PARTS {
                pending.extend([mask.operand(1), mask.operand(0)]);
            } else {
                let scalar = mask.splat_source().map(Part::Uniform).or_else(|| Part::prefix(mask));
                parts.push(scalar.unwrap_or(Part::Any(mask)));
            }
        }
        if parts.iter().any(|part| matches!(part, Part::Any(_))) {
            vec![Part::Any(mask)]
        } else {
            parts
        }
    }

    pub fn prefix(mask: Value) -> Option<Part> {
        let (order, lower) = ascending_order(mask)?;
        let (lanes, bound) = (mask.operand(lower), mask.operand(1 - lower).splat_source()?);
        let (start, steps) = match lanes.is(Opcode::LLVMAdd) {
            true => (Some(lanes.operand(0).splat_source()?), lanes.operand(1)),
            false => (None, lanes),
        };
        let steps =
            steps.elements()?.into_iter().map(|step| step.as_signed().filter(|&step| step >= 0));
        let last = steps.collect::<Option<Vec<i64>>>()?.into_iter().max()?;
        let varies = !bound.is_constant() || start.is_some_and(|start| !start.is_constant());
        varies.then_some(Part::Prefix { start, last, order, bound })
    }

    pub fn inputs(self) -> Vec<Value> {
        match self {
            Part::Uniform(value) | Part::Any(value) => vec![value],
            Part::Prefix { start, bound, .. } => start.into_iter().chain([bound]).collect(),
        }
    }

    pub fn tests(self, builder: &Builder, lacks: Lacks) -> Vec<Value> {
        match self {
            Part::Uniform(bit) => vec![bit],
            Part::Prefix { start: None, last, order, bound } => {
                vec![builder.compare(order, bound.ty().constant(last), bound)]
            }
            // Unlike `start + last`, the distance cannot wrap.
            Part::Prefix { start: Some(start), last, order, bound } => {
                let within =
                    if matches!(order, LLVMIntSLT | LLVMIntULT) { LLVMIntULT } else { LLVMIntULE };
                let distance = builder.binary(Opcode::LLVMSub, bound, start);
                vec![
                    builder.compare(order, start, bound),
                    builder.compare(within, bound.ty().constant(last), distance),
                ]
            }
            Part::Any(mask) => vec![vote(builder, lacks, Opcode::LLVMAnd, mask)],
        }
    }
}

/// By selects, since a test may be poison unless the earlier ones hold.
pub fn all_hold(builder: &Builder, tests: Vec<Value>) -> Value {
    let both = |all, next| builder.select(all, next, builder.int(1, 0));
    tests.into_iter().reduce(both).expect("a test")
}

/// The operands of a signed minimum with a positive constant that fits an `i32`.
pub fn capped(number: Value) -> Option<(Value, i64)> {
    let least = LlvmIntrinsic::Integer(IntegerIntrinsic::Pick(Signedness::Signed, Extreme::Least));
    let pair = if LlvmIntrinsic::of(number) == Some(least) {
        [number.operand(0), number.operand(1)]
    } else if number.is(Opcode::LLVMSelect) {
        let (test, arms) = (number.operand(0), [number.operand(1), number.operand(2)]);
        let (LLVMIntSLT | LLVMIntSLE, lower) = ascending_order(test)? else { return None };
        ([test.operand(lower), test.operand(1 - lower)] == arms).then_some(arms)?
    } else {
        return None;
    };
    let constant = pair.iter().position(|operand| operand.is_constant())?;
    let cap = pair[constant].as_signed().filter(|cap| (1..=i32::MAX.into()).contains(cap))?;
    Some((pair[1 - constant], cap))
}
