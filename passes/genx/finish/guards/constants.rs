//! The guards of constant vectors.

use super::floats::is_long_constant;
use super::integers::reads_whole_numbers;
use super::seals::Strength::Soft;
use super::seals::{Seals, seal};
use super::signs::is_number;
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::contents::is_aggregate;
use crate::ir::{Builder, Function, Instruction, Value};

pub fn guard(seals: &mut Seals, function: Function) {
    for at in function.instructions() {
        for (position, operand) in at.operands().enumerate() {
            let is_integers =
                operand.is_constant() && operand.ty().lanes().is_some() && !operand.is_undef();
            let Some(lanes) = is_integers.then(|| operand.integers()).flatten() else { continue };
            if operand.ty().scalar().is_int(1) {
                continue;
            }
            let is_packed = may_be_packed(&lanes) && reads_whole_numbers(at);
            let is_shift = at.is(LLVMMul) && becomes_uneven_shift(&lanes);
            if is_misread(operand)
                || is_packed
                || is_shift
                || position == 1 && stays_a_division(at, &lanes)
            {
                seals.operand(at, position, Soft);
            }
        }
    }
}

/// Avoids `Fault::UndefinedLane`. A lane takes the first defined one's value, so a splat stays one.
pub fn define_lanes(function: Function) {
    for at in function.instructions() {
        for (position, operand) in at.operands().enumerate().filter(|&(_, of)| is_number(of)) {
            let Some(lanes) = operand.elements() else { continue };
            let Some(&first) = lanes.iter().find(|lane| !lane.is_undef()) else { continue };
            if lanes.iter().any(|lane| lane.is_undef()) {
                let defined = |lane: Value| if lane.is_undef() { first } else { lane };
                at.set_operand(
                    position,
                    Value::constant_vector(&Vec::from_iter(lanes.into_iter().map(defined))),
                );
            }
        }
    }
}

/// The back end would find a constant that it misreads or approximates inside a struct too.
pub fn seal_members(session: &mut Session, function: Function) {
    for at in Vec::from_iter(function.instructions()) {
        for position in
            (0..at.operand_count()).filter(|&position| is_aggregate(at.operand(position).ty()))
        {
            session.begin(at);
            at.set_operand(position, with_sealed_members(&session.builder, at.operand(position)));
        }
    }
}

fn with_sealed_members(builder: &Builder, value: Value) -> Value {
    if !value.is_constant() {
        return value;
    }
    if !is_aggregate(value.ty()) {
        return if is_misread(value) || is_long_constant(value) {
            seal(builder, value, Soft)
        } else {
            value
        };
    }
    (0..).zip(value.operands()).fold(value, |whole, (number, member)| {
        builder.insert_value(whole, with_sealed_members(builder, member), number)
    })
}

/// `Fault::ShiftedConstant`, and `Fault::NarrowedConstant` on the oldest cpus.
fn is_misread(constant: Value) -> bool {
    constant.ty().scalar().is_int(64) && constant.integers().is_some_and(|lanes| is_mixed(&lanes))
}

/// Lanes that differ, and that are not all signed dwords.
fn is_mixed(lanes: &[i64]) -> bool {
    lanes.iter().any(|&lane| lane != lanes[0])
        && lanes.iter().any(|&lane| i32::try_from(lane).is_err())
}

/// `Fault::NarrowedShift`: LLVM makes a shift of a product with powers of two.
fn becomes_uneven_shift(factors: &[i64]) -> bool {
    factors.iter().any(|&lane| lane != factors[0])
        && factors.iter().all(|lane| lane.unsigned_abs().is_power_of_two())
}

/// `Fault::PackedConstant`: the back end stores such lanes in a narrower signed type.
fn may_be_packed(lanes: &[i64]) -> bool {
    lanes.iter().any(|&lane| lane != lanes[0]) && lanes.iter().any(|&lane| lane < 0)
}

/// `Fault::UndefinedDivisor`. The back end makes shifts or products of the other divisions in time.
fn stays_a_division(at: Instruction, divisors: &[i64]) -> bool {
    let is_unsigned = at.is(LLVMUDiv) || at.is(LLVMURem);
    let is_even = divisors.iter().all(|&lane| lane == divisors[0] && lane > 0);
    let is_replaced =
        is_even && (divisors[0].count_ones() == 1 || is_unsigned && at.ty().scalar().is_int(32));
    (is_unsigned || at.is(LLVMSDiv) || at.is(LLVMSRem)) && !is_replaced
}
