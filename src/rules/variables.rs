//! Turns the variables of a function into values, also those that point to each other.

use crate::decode::intrinsic::{Hint, LlvmIntrinsic, as_transfer};
use crate::ir::Opcode::*;
use crate::ir::contents::holds;
use crate::ir::walk::with_opcode;
use crate::ir::{Definition, Instruction, Value};

/// Each round may decide the branches that keep the next descriptor in memory.
const MOST_ROUNDS: usize = 4;

/// Descriptors, closures and unoptimized code keep pointers in variables, where they cannot be followed.
pub fn dissolve_descriptors(function: Definition) {
    let stores_pointer = |at: Instruction| holds(at.operand(0).ty(), |of| of.is_pointer());
    for round in 0..MOST_ROUNDS {
        if !with_opcode(function, LLVMStore).any(stores_pointer) {
            return;
        }
        if round > 0 {
            fold_constants(function);
        }
        function.run_passes(c"sroa");
        erase_unread_variables(function);
    }
}

/// Also drops the branches that constants decide.
pub fn fold_constants(function: Definition) {
    function.run_passes(c"instsimplify,sccp,early-cse,simplifycfg,instsimplify");
}

pub fn erase_unread_variables(function: Definition) {
    let mut has_erased = false;
    for alloca in Vec::from_iter(with_opcode(function, LLVMAlloca)) {
        if let Some(writes) = writes_unless_read(alloca.value()) {
            has_erased |= !writes.is_empty();
            writes.into_iter().for_each(Instruction::erase);
        }
    }
    if has_erased {
        function.run_passes(c"dce");
    }
}

fn writes_unless_read(variable: Value) -> Option<Vec<Instruction>> {
    let (mut writes, mut pending) = (Vec::new(), vec![variable]);
    while let Some(address) = pending.pop() {
        for user in address.users().filter_map(Value::as_instruction) {
            let is_only_at = |position: usize| {
                user.operands().enumerate().all(|(at, own)| (own == address) == (at == position))
            };
            let is_hint = LlvmIntrinsic::of(user) == Some(LlvmIntrinsic::Hint(Hint::Fact));
            match user.opcode()? {
                LLVMGetElementPtr | LLVMBitCast | LLVMAddrSpaceCast => pending.push(user.value()),
                LLVMStore if user.is_plain_access() && is_only_at(1) => writes.push(user),
                _ if as_transfer(user).is_some() && is_only_at(0) => writes.push(user),
                _ if is_hint => {}
                _ => return None,
            }
        }
    }
    Some(writes)
}
