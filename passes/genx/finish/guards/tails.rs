//! Avoids `Fault::SunkTail`. The back end cuts a load into blocks, of which the last may have three
//! elements. No move has three, and it cuts that one only where arithmetic takes the vector.

use super::seals::{Seals, Strength, is_sealable};
use crate::decode::callee::{Callee, Callees};
use crate::decode::region::AnyRegion;
use crate::ir::Opcode::*;
use crate::ir::{Function, Instruction};

pub fn guard(seals: &mut Seals, callees: &mut Callees, function: Function) {
    for at in function.instructions().filter(|at| at.is(LLVMLoad) && is_sealable(at.value())) {
        let bytes = function.module().total_bits(at.ty()).map_or(0, |bits| bits / 8);
        let has_three_left = bytes % 16 == 12 || bytes % 32 == 24;
        if has_three_left && is_moved(callees, at) {
            seals.result(at, Strength::Soft);
        }
    }
}

/// Whether it is written into another vector, or has pieces that are joined for a run-time index.
fn is_moved(callees: &mut Callees, vector: Instruction) -> bool {
    let module = vector.function().module();
    let has_pieces = module.total_bits(vector.ty()) > Some(3 * 64);
    vector.users().any(|user| match (callees.of(user), user.as_call()) {
        (Callee::Region(kind), Some(call)) => match AnyRegion::decode(module, call, kind) {
            Ok(AnyRegion::Data(own)) => {
                own.new == Some(vector.value()) || has_pieces && own.indirect.is_some()
            }
            _ => false,
        },
        _ => user.is(LLVMBitCast) && is_moved(callees, user),
    })
}
