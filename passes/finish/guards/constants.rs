//! The guards of constant vectors of integers.

use super::seals::Seals;
use super::seals::Strength::Soft;
use crate::ir::Opcode::*;
use crate::ir::{Function, Instruction};
use crate::target::cpu::Cpu;
use crate::target::faults::Fault;

pub fn guard(seals: &mut Seals, cpu: &Cpu, function: Function) {
    for at in function.instructions() {
        for (position, operand) in at.operands().enumerate() {
            let is_integers =
                operand.is_constant() && operand.ty().lanes().is_some() && !operand.is_undef();
            let Some(lanes) = is_integers.then(|| operand.integers()).flatten() else { continue };
            if operand.ty().scalar().is_int(1) {
                continue;
            }
            let is_misread = operand.ty().scalar().is_int(64)
                && Fault::NarrowedConstant.affects(cpu)
                && is_mixed(&lanes);
            if is_misread
                || position == 1 && stays_a_division(at, &lanes)
                || extends_a_flag(at, &lanes)
            {
                seals.operand(at, position, Soft);
            }
        }
    }
}

/// Lanes that differ, and that are not all signed dwords.
fn is_mixed(lanes: &[i64]) -> bool {
    lanes.iter().any(|&lane| lane != lanes[0])
        && lanes.iter().any(|&lane| i32::try_from(lane).is_err())
}

/// `Fault::UndefinedDivisor`. The back end makes shifts or products of the other divisions in time.
fn stays_a_division(at: Instruction, divisors: &[i64]) -> bool {
    let is_unsigned = at.is(LLVMUDiv) || at.is(LLVMURem);
    let is_even = divisors.iter().all(|&lane| lane == divisors[0] && lane > 0);
    let is_replaced =
        is_even && (divisors[0].count_ones() == 1 || is_unsigned && at.ty().scalar().is_int(32));
    (is_unsigned || at.is(LLVMSDiv) || at.is(LLVMSRem)) && !is_replaced
}

/// `Fault::SpreadComparison`
fn extends_a_flag(at: Instruction, lanes: &[i64]) -> bool {
    at.is(LLVMSelect)
        && at.operand(0).ty().lanes().is_none()
        && lanes.iter().all(|&lane| lane == -1)
}
