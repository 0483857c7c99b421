//! Avoids `Fault::NegatedByte`: no unsigned byte is a term or a factor in a sum of products that
//! negates anything. LLVM moves a negation within such a sum, and the back end makes a `mad` of it.

use super::seals::{Seals, Strength};
use crate::ir::Opcode::*;
use crate::ir::{Function, Instruction, Value};

/// A larger sum counts as having a product and a negation.
const MOST_SEARCHED: usize = 32;

pub fn guard(seals: &mut Seals, function: Function) {
    let is_byte = |value: Value| {
        let above = u64::MAX >> (64 - value.ty().scalar().int_bits().expect("integers")) & !0xff;
        !value.is_constant() && value.known_bits(function.module()).zeros & above == above
    };
    for at in function.instructions().filter(|&at| is_sum(at) || is_product(at)) {
        if matches!(at.ty().scalar().int_bits(), Some(16..=64))
            && at.operands().any(is_byte)
            && may_negate_in_mad(at)
        {
            seals.operands(at, is_byte, Strength::Hard);
        }
    }
}

fn may_negate_in_mad(first: Instruction) -> bool {
    let (mut parts, mut next) = (vec![first], 0);
    while let Some(&part) = parts.get(next) {
        next += 1;
        let operands = part.operands().filter_map(Value::as_instruction);
        let users = part.users().take(MOST_SEARCHED).filter(|&user| joins(part, user));
        for other in operands.filter(|&operand| joins(operand, part)).chain(users) {
            if !parts.contains(&other) {
                parts.push(other);
            }
        }
        if parts.len() > MOST_SEARCHED {
            return true;
        }
    }
    parts.iter().any(|&part| is_product(part)) && parts.iter().any(|&part| negates(part))
}

/// A sum that is multiplied stays a sum of its own.
fn joins(operand: Instruction, user: Instruction) -> bool {
    let is_part = |at: Instruction| {
        let resizes = matches!(at.opcode(), Some(LLVMZExt | LLVMSExt | LLVMTrunc));
        // LLVM drops logic that changes no bit in use, and makes sums of some more.
        let is_logic = matches!(at.opcode(), Some(LLVMAnd | LLVMOr | LLVMXor));
        is_sum(at) || is_product(at) || resizes || is_logic
    };
    let stays_apart =
        is_product(user) && is_sum(operand) && !operand.operands().any(Value::is_constant);
    is_part(operand) && is_part(user) && !stays_apart
}

fn is_sum(at: Instruction) -> bool {
    at.is(LLVMAdd) || at.is(LLVMSub)
}

fn is_product(at: Instruction) -> bool {
    at.is(LLVMMul) || at.is(LLVMShl)
}

fn negates(at: Instruction) -> bool {
    let is_negative = |of: Value| of.integers().is_some_and(|all| all.iter().any(|&lane| lane < 0));
    at.is(LLVMSub) || (at.is(LLVMMul) || at.is(LLVMXor)) && at.operands().any(is_negative)
}
