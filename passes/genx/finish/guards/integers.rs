//! The guards of integer arithmetic.

use super::addresses;
use super::seals::Seals;
use super::seals::Strength::{Distinct, Hard, Soft};
use super::signs::{doubtful_values, is_number};
use crate::decode::callee::calls;
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Function, Instruction, Value};
use crate::target::faults::Fault;

pub fn guard(seals: &mut Seals, session: &mut Session, function: Function) {
    let cpu = session.cpu;
    for at in function.instructions().filter(|at| is_number(at.value())) {
        // `Fault::AbsoluteModifier`
        if calls(at, &["abs", "absi"]) {
            seals.result(at, Hard);
        }
        // `Fault::ConvertedCondition`
        if calls(at, &["fptosi.sat", "fptoui.sat"]) && may_be_compared(at) {
            seals.result(at, Hard);
        }
        // `Fault::RetypedAddend`
        let is_narrow = at.ty().scalar().int_bits() <= Some(16);
        if at.is(LLVMFPToSI) && is_narrow && at.users().any(|user| !user.is(LLVMStore)) {
            seals.result(at, Hard);
        }
        // `Fault::ConstantShift`
        if is_long_shift(at)
            && Fault::ConstantShift.affects(cpu)
            && may_be_uneven(seals, at.operand(1))
        {
            seals.operand(at, 1, Soft);
        }
        if Fault::NegativeFactor.affects(cpu) && may_become_long_factor(at) {
            seals.result(at, Soft);
        }
        // `Fault::RotatedBytes`
        if Fault::RotatedBytes.affects(cpu) {
            guard_rotation(seals, at);
        }
        if Fault::SwappedBytes.affects(cpu) && may_swap_bytes(at) {
            seals.result(at, Soft);
        }
        // `Fault::IndirectComparison`
        if writes_indirectly(at) && !at.operand(1).is_constant() && !seals.is_opaque(at.operand(1))
        {
            seals.operand(at, 1, Soft);
        }
        // `Fault::RepeatedShift`. Unlike a hard seal, this one also stays on 64 bits.
        for position in (0..2).filter(|&position| may_repeat_a_shift(at, position)) {
            seals.operand(at, position, Distinct(0));
        }
        // `Fault::ExtremeOfMasks`
        if calls(at, &["smin", "smax", "umin", "umax"])
            && (0..2)
                .map(|position| at.operand(position))
                .all(|of| !of.is_constant() && !seals.is_opaque(of))
        {
            seals.operand(at, 0, Soft);
        }
        // `Fault::RecognizedIdiom` and `Fault::NarrowedShift`
        if calls(at, &["umin", "umax"]) || is_narrowable_shift(at) {
            seals.result(at, Soft);
        }
    }
    // `Fault::ConstantMagnitude`
    for at in function.instructions().filter(|&at| calls(at, &["abs", "absi", "absf"])) {
        if !seals.is_opaque(at.operand(0)) {
            seals.operand(at, 0, Soft);
        }
    }
    let doubtful = doubtful_values(seals, function, reads_whole_numbers);
    if Fault::ReversedOffset.affects(cpu) {
        addresses::guard(seals, session, function, &doubtful);
    }
    for at in function.instructions() {
        // `Fault::NegationModifier` and `Fault::ExtensionModifier`
        for (position, operand) in at.operands().enumerate() {
            if let Some(&strength) = doubtful.get(&operand).filter(|_| reads_whole_numbers(at)) {
                seals.operand(at, position, strength);
            }
        }
        if at.is(LLVMAnd)
            && Fault::MaskedExtension.affects(cpu)
            && at.operands().any(Value::is_constant)
        {
            seals.operands(at, |of| doubtful.contains_key(&of), Soft);
        }
        if at.is(LLVMICmp) && is_number(at.operand(0)) && !tests_a_loop(at) {
            guard_comparison(seals, at);
        }
        // `Fault::UndefinedDivisor`, for a divisor that only the back end finds to be constant.
        if is_division(at) && may_be_uneven(seals, at.operand(1)) {
            seals.operand(at, 1, Soft);
        }
        if (at.is(LLVMSDiv) || at.is(LLVMSRem)) && Fault::MixedDivision.affects(cpu) {
            (0..2)
                .filter(|&position| !at.operand(position).is_constant())
                .for_each(|position| seals.operand(at, position, Hard));
        }
    }
}

/// Whether a comparison may read its result, or a copy of that. The search gives up early.
fn may_be_compared(at: Instruction) -> bool {
    const MOST_SEARCHED: usize = 64;
    let mut pending = Vec::from_iter(at.users());
    for _ in 0..MOST_SEARCHED {
        let Some(user) = pending.pop() else { return false };
        match user.opcode() {
            Some(LLVMStore | LLVMSIToFP | LLVMUIToFP) => {}
            Some(LLVMZExt | LLVMSExt) => pending.extend(user.users().take(MOST_SEARCHED)),
            _ if reads_whole_numbers(user) => return true,
            _ => pending.extend(user.users().take(MOST_SEARCHED)),
        }
    }
    true
}

/// `Fault::NegativeFactor`. LLVM moves a later negation or factor through sums, shifts and selects.
fn may_become_long_factor(at: Instruction) -> bool {
    let ends_arithmetic =
        |user: Instruction| matches!(user.opcode(), Some(LLVMGetElementPtr | LLVMStore | LLVMICmp));
    at.is(LLVMSExt) && at.ty().scalar().is_int(64) && !at.users().all(ends_arithmetic)
}

/// LLVM also narrows a rotation that is computed in a wider type.
fn guard_rotation(seals: &mut Seals, at: Instruction) {
    let joins = |value: Value| matches!(value.opcode(), Some(LLVMOr | LLVMXor | LLVMAdd));
    if !at.ty().scalar().is_int(8) {
        return;
    }
    if at.is(LLVMLShr) && at.users().any(|user| joins(user.value())) {
        seals.result(at, Soft);
    }
    let joins_shifts = |value: Value| joins(value) && value.operands().any(|of| of.is(LLVMShl));
    if at.is(LLVMTrunc) && joins_shifts(at.operand(0)) {
        seals.operand(at, 0, Soft);
    }
}

/// `Fault::SwappedBytes`. Each way to write a swap moves some byte down, and then joins it to others.
fn may_swap_bytes(at: Instruction) -> bool {
    let may_join = |user: Instruction| {
        let joins = matches!(user.opcode(), Some(LLVMOr | LLVMXor | LLVMAdd));
        joins || matches!(user.opcode(), Some(LLVMAnd | LLVMTrunc | LLVMZExt | LLVMShl | LLVMMul))
    };
    matches!(at.opcode(), Some(LLVMLShr | LLVMAShr | LLVMUDiv))
        && at.operand(1).is_constant()
        && at.users().any(may_join)
}

/// Whether this operand may come from the same shift, also once a loop is unrolled.
fn may_repeat_a_shift(at: Instruction, position: usize) -> bool {
    if !at.is(LLVMShl) && !at.is(LLVMLShr) {
        return false;
    }
    let (own, other) = (at.operand(position), at.operand(1 - position));
    let is_the_same = |earlier: Value| {
        let may_be_other = |its: Value| its == other || !its.is_constant() && !other.is_constant();
        earlier.opcode() == at.opcode() && may_be_other(earlier.operand(1 - position))
    };
    is_the_same(own) || own.is(LLVMPHI) && own.operands().any(is_the_same)
}

fn writes_indirectly(at: Instruction) -> bool {
    at.is(LLVMInsertElement) && !at.operand(2).is_constant()
        || calls(at, &["wrregioni"]) && !at.operand(5).is_constant()
}

fn guard_comparison(seals: &mut Seals, at: Instruction) {
    if could_be_part_of_idiom(at) {
        seals.operand(at, usize::from(at.operand(0).is_constant()), Soft);
    }
    // `Fault::MixedEquality`: LLVM turns `x ^ y == 0` into `x == y`.
    if at.operand(0).is(LLVMXor) {
        seals.operand(at, 0, Soft);
    }
    // `Fault::NegationModifier`: LLVM turns `x + y < x` into `~x < y`, and `~(a - 1)` into `-a`.
    if !at.operands().any(Value::is_constant) {
        (0..2)
            .filter(|&position| at.operand(position).is(LLVMAdd))
            .for_each(|position| seals.operand(at, position, Soft));
    }
}

/// The back end shifts a vector in the width that its users keep, whatever the amount.
fn is_narrowable_shift(at: Instruction) -> bool {
    const LEAST_WIDTH: i64 = 16;
    let is_short =
        |amounts: Vec<i64>| amounts.iter().all(|amount| (0..LEAST_WIDTH).contains(amount));
    at.is(LLVMShl)
        && at.ty().lanes().is_some()
        && at.ty().scalar().int_bits() > Some(LEAST_WIDTH as u32)
        && !at.operand(1).integers().is_some_and(is_short)
}

fn is_long_shift(at: Instruction) -> bool {
    matches!(at.opcode(), Some(LLVMShl | LLVMLShr | LLVMAShr)) && at.ty().scalar().is_int(64)
}

/// Whether it may become a constant whose lanes differ.
fn may_be_uneven(seals: &Seals, value: Value) -> bool {
    value.ty().count() > 1 && value.splat_source().is_none() && !seals.is_opaque(value)
}

fn is_division(at: Instruction) -> bool {
    matches!(at.opcode(), Some(LLVMSDiv | LLVMUDiv | LLVMSRem | LLVMURem))
}

/// Whether the result depends on more than the operands modulo their width, or on their signedness.
pub fn reads_whole_numbers(at: Instruction) -> bool {
    let is_conversion = matches!(at.opcode(), Some(LLVMZExt | LLVMSExt | LLVMSIToFP | LLVMUIToFP));
    // LLVM makes comparisons and extensions of right shifts.
    let is_comparison = matches!(at.opcode(), Some(LLVMICmp | LLVMLShr | LLVMAShr | LLVMSwitch));
    is_conversion
        || is_division(at)
        || is_comparison
        || calls(at, &["abs", "absi", "smin", "smax", "umin", "umax"])
}

/// `Fault::RecognizedIdiom`: a select is recognized by the values that it shares with its condition.
fn could_be_part_of_idiom(comparison: Instruction) -> bool {
    let is_shared = |operand: Value| {
        let is_cast = matches!(
            operand.opcode(),
            Some(LLVMTrunc | LLVMZExt | LLVMSExt | LLVMBitCast | LLVMFPToSI | LLVMFPToUI)
        );
        operand.lone_user().is_none() || is_cast && operand.operand(0).lone_user().is_none()
    };
    comparison.operands().all(is_shared) && !comparison.operands().all(Value::is_constant)
}

/// Such a test stays visible, so that the back end can count the rounds.
fn tests_a_loop(comparison: Instruction) -> bool {
    comparison.users().all(|user| user.is_branch()) && comparison.operands().any(is_counter)
}

/// A phi that grows by a sum, or that sum.
fn is_counter(value: Value) -> bool {
    let feeds_back = |sum: Value, phi: Value| {
        sum.is(LLVMAdd)
            && phi.is(LLVMPHI)
            && sum.operands().any(|own| own == phi)
            && phi.operands().any(|own| own == sum)
    };
    value.is_instruction()
        && value.operands().any(|other| feeds_back(value, other) || feeds_back(other, value))
}
