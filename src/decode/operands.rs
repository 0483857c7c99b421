//! Reads, by position, the operands of intrinsics that have no row of roles.

use super::Refusal;
use crate::ir::Call;
use crate::target::hints::Hints;
use std::ops::RangeInclusive;

pub fn constant(call: Call, at: usize, name: &str) -> Result<u64, Refusal> {
    constant_in(call, at, name, 0..=u32::MAX.into())
}

pub fn constant_in(
    call: Call,
    at: usize,
    name: &str,
    range: RangeInclusive<u64>,
) -> Result<u64, Refusal> {
    let value = call.operand(at).as_unsigned();
    within(value.ok_or_else(|| format!("the {name} must be a constant"))?, name, range)
}

pub fn within(value: u64, name: &str, range: RangeInclusive<u64>) -> Result<u64, Refusal> {
    match range.into_inner() {
        (low, high) if (low..=high).contains(&value) => Ok(value),
        (low, high) if low == high => Err(format!("the {name} must be {low}, not {value}")),
        (low, high) => Err(format!("the {name} must be from {low} to {high}, not {value}")),
    }
}

/// The hints in operand `at` and the next.
pub fn hints(call: Call, at: usize) -> Result<Hints, Refusal> {
    Ok(Hints::of_operands(constant(call, at, "L1 hint")?, constant(call, at + 1, "L3 hint")?))
}

pub fn expect_predicate(call: Call) -> Result<(), Refusal> {
    match call.operand(0).ty() {
        ty if ty.scalar().is_int(1) => Ok(()),
        ty => Err(format!("the predicate must have i1 lanes, not {ty}")),
    }
}
