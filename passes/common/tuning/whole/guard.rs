//! What runs before the whole version: the test that its first round is within the bounds, and the
//! count of those that follow.

use super::super::motion::Motions;
use super::bounds::Bound;
use crate::decode::portable::{Layout, Portable};
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::{Builder, Instruction, Value};
use crate::rules::full_masks::all_hold;

/// What a block message needs.
pub const ALIGNMENT: u32 = 4;
/// A shorter vector gains nothing from a block.
const LEAST_BLOCK_BYTES: u32 = 16;

pub struct Guard {
    pub holds: Value,
    /// A positive `i32` if the test holds. A round is whole while the earlier ones have taken less.
    pub room: Value,
}

pub fn build(
    builder: &Builder,
    motions: &mut Motions,
    bounds: &[Bound],
    aligned: &[Portable],
) -> Guard {
    let (mut tests, mut rooms) = (Vec::new(), Vec::new());
    for bound in bounds {
        let mut first = |value| defined(builder, motions.first_value(builder, value));
        let (start, end) = (bound.start.map(&mut first), first(bound.end));
        let (ty, mut difference) = (end.ty(), end);
        if let Some(start) = start.filter(|start| !start.is_zero()) {
            tests.extend(bound.orders.iter().map(|&order| builder.compare(order, start, end)));
            difference = builder.binary(LLVMSub, end, start);
        }
        tests.push(builder.compare(LLVMIntSLT, ty.constant(bound.last), difference));
        let largest = ty.constant(i32::MAX.into());
        let fits = || builder.compare(LLVMIntULE, difference, largest);
        if bound.is_cut {
            tests.push(fits());
        }
        if bound.shrinks {
            let mut short = builder.zext_or_trunc(difference, 32);
            if ty.is_int(64) && !bound.is_cut {
                short = builder.select(fits(), short, builder.int(32, i32::MAX.into()));
            }
            rooms.push(builder.add(short, builder.int(32, -bound.last)));
        }
    }
    tests.extend(are_aligned(builder, motions, aligned));
    let least = |one: Value, other| builder.call_llvm("llvm.smin", &[one.ty()], &[one, other]);
    let room = rooms.into_iter().reduce(least).expect("a loop that ends has a bound that shrinks");
    Guard { holds: all_hold(builder, tests), room }
}

/// The kernel may never have branched on it.
fn defined(builder: &Builder, value: Value) -> Value {
    if value.as_signed().is_some() { value } else { builder.freeze(value) }
}

/// The access, if it needs only an alignment that holds in every round once it does in the first two.
pub fn alignable(builder: &Builder, motions: &Motions, at: Instruction) -> Option<Portable> {
    let access = Portable::decode(builder.module(), at.as_call()?)?.ok()?;
    let step = motions.step(access.pointer())?.as_constant();
    let is_alignable = access.layout == Layout::Consecutive
        && access.length().is_none()
        && access.align < ALIGNMENT.into()
        && access.lanes * access.element_bytes >= LEAST_BLOCK_BYTES
        && step.is_none_or(|bytes| bytes % i64::from(ALIGNMENT) == 0);
    is_alignable.then_some(access)
}

fn are_aligned(builder: &Builder, motions: &mut Motions, accesses: &[Portable]) -> Option<Value> {
    let (mut numbers, mut steps) = (Vec::new(), Vec::new());
    for access in accesses {
        let start = motions.first_value(builder, access.pointer());
        numbers.push(builder.zext_or_trunc(builder.to_bits(start), 32));
        let step = motions.step(access.pointer()).expect("an alignable access");
        if step.as_constant().is_none() && !steps.contains(&step) {
            numbers.push(motions.build(builder, &step, 32));
            steps.push(step);
        }
    }
    let all = numbers.into_iter().reduce(|all, one| builder.binary(LLVMOr, all, one))?;
    let rest =
        builder.binary(LLVMAnd, builder.freeze(all), builder.int(32, i64::from(ALIGNMENT) - 1));
    Some(builder.compare(LLVMIntEQ, rest, rest.ty().zero()))
}
