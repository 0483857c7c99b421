//! Avoids `Fault::SunkTail`. The back end cuts a load into blocks, of which the last may have three
//! elements. No move has three, and it cuts that one only where arithmetic takes the vector.

use super::seals::{Seals, Strength, is_sealable};
use crate::decode::callee::Callees;
use crate::ir::Opcode::*;
use crate::ir::{Function, Instruction};

pub fn guard(seals: &mut Seals, callees: &mut Callees, function: Function) {
    for at in function.instructions().filter(|at| at.is(LLVMLoad) && is_sealable(at.value())) {
        let bytes = function.module().total_bits(at.ty()).map_or(0, |bits| bits / 8);
        let has_three_left = bytes % 16 == 12 || bytes % 32 == 24;
        if has_three_left {
            guard_users(seals, callees, at, at);
        }
    }
}

/// `vector` is the load or a bitcast of it.
fn guard_users(seals: &mut Seals, callees: &mut Callees, load: Instruction, vector: Instruction) {
    let module = load.function().module();
    let has_pieces = module.total_bits(load.ty()) > Some(3 * 64);
    for user in vector.users() {
        if user.is(LLVMBitCast) {
            guard_users(seals, callees, load, user);
        } else if let Some(region) = callees.region(user) {
            if has_pieces && region.indirect.is_some() {
                seals.result(load, Strength::Soft);
            } else if region.new == Some(vector.value()) && is_sealable(vector.value()) {
                seals.operand(user, 1, Strength::Soft);
            }
        }
    }
}
