//! Avoids `Fault::LongResponse`. The response of a scattered message has room for two registers of
//! 64-bit lanes, however few are sent. The back end knows that only where the result is a variable of
//! its own, and not where the message writes a part of a longer one. `Fault::WholeResponse` is the same
//! for dwords, whose response has room for one register.

use super::seals::{Seals, Strength, is_sealable, seal};
use crate::decode::callee::{Callee, Callees};
use crate::decode::message::Message;
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Function, Instruction};
use crate::target::faults::Fault;
use crate::target::shapes::Class;

/// Without LSC, the back end gathers the lanes that no block takes, and joins them itself.
pub fn rewrite(session: &mut Session, function: Function) {
    if session.cpu.has_lsc() {
        return;
    }
    let full = session.cpu.register_lanes();
    for at in Vec::from_iter(function.instructions().filter(|at| at.is(LLVMLoad))) {
        let lanes = at.ty().count();
        if !has_long_lanes(at) || lanes <= full / 2 || lanes.is_multiple_of(full) {
            continue;
        }
        session.begin(at);
        let builder = &session.builder;
        let dwords = builder.int_type(32).vector(2 * lanes);
        let load = builder.clone_as(at, dwords, &[builder.point_to(at.operand(0), dwords)]);
        load.drop_metadata();
        // LLVM would move the bitcast back into the load.
        let sealed = seal(builder, load.value(), Strength::Soft);
        session.replace(at, builder.bitcast(sealed, at.ty()));
    }
}

pub fn guard(seals: &mut Seals, session: &mut Session, function: Function) {
    for at in function.instructions() {
        let has_room = is_short_gather(session, at)
            || Fault::WholeResponse.affects(session.cpu) && ends_inside_a_register(session, at);
        if has_room && is_inserted(&mut session.callees, at) {
            seals.result(at, Strength::Soft);
        }
    }
}

fn has_long_lanes(at: Instruction) -> bool {
    is_sealable(at.value()) && at.function().module().scalar_bits(at.ty()) == Some(64)
}

fn is_short_gather(session: &mut Session, at: Instruction) -> bool {
    let is_short = |lanes: u32| 8 * lanes <= session.cpu.register_bytes;
    match (session.callees.of(at), at.as_call()) {
        (Callee::Message(intrinsic), Some(call)) if is_sealable(at.value()) => {
            Message::decode(session.module, call, intrinsic).is_ok_and(
                |Message { shape, .. }| {
                    matches!(shape.class, Class::Lsc | Class::SvmWords | Class::SvmAtomic)
                        && shape.element_bytes == 8
                        && is_short(shape.lanes)
                },
            )
        }
        _ => {
            let gathers = at.is(LLVMAtomicRMW) || at.is(LLVMLoad);
            gathers && has_long_lanes(at) && is_short(at.ty().count())
        }
    }
}

fn ends_inside_a_register(session: &mut Session, at: Instruction) -> bool {
    let is_sent = matches!(at.opcode(), Some(LLVMLoad | LLVMAtomicRMW))
        || matches!(session.callees.of(at), Callee::Message(_));
    is_sent
        && is_sealable(at.value())
        && session.module.total_bits(at.ty()).is_some_and(|bits| {
            bits.is_multiple_of(32) && !bits.is_multiple_of(8 * session.cpu.register_bytes)
        })
}

fn is_inserted(callees: &mut Callees, at: Instruction) -> bool {
    let mut parts = vec![at];
    while let Some(part) = parts.pop() {
        for user in part.users() {
            let inserts = match user.opcode() {
                Some(LLVMInsertElement | LLVMShuffleVector) => true,
                _ => matches!(callees.of(user), Callee::Region(kind) if kind.is_write()),
            };
            // One that fills its vector makes it no longer.
            if inserts && user.ty().count() > part.ty().count() {
                return true;
            }
            parts.extend(user.is(LLVMBitCast).then_some(user));
        }
    }
    false
}
