//! Gives a store or an atomic its own copy of its data, where the back end would mishandle a shared one.

use super::library_calls::may_call_library;
use super::seals::{Seals, Strength, is_data, is_sealable};
use crate::decode::callee::{Callee, Callees, RegionKind};
use crate::decode::message::Message;
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Function, Instruction, Value};
use crate::target::intrinsics::Role;
use rustc_hash::FxHashMap;

/// A value that is used so few instructions after it was computed is not worth a spill.
const NEAR: usize = 16;

pub fn guard(seals: &mut Seals, session: &mut Session, function: Function) {
    for block in function.blocks() {
        // Where each value with one user was computed. A part is as old as its whole.
        let mut places = FxHashMap::default();
        let mut now = 0;
        for at in block.instructions() {
            now += if may_call_library(at) { NEAR + 1 } else { 1 };
            if at.value().lone_user().is_some() && !at.is(LLVMPHI) {
                let place = match is_part(&mut session.callees, at.value()) {
                    true => places.get(&at.operand(0)).copied(),
                    false => Some(now),
                };
                places.extend(place.map(|place| (at.value(), place)));
            }
            let Some(position) = data_position(&mut session.callees, at) else { continue };
            let data = at.operand(position);
            let is_near = places.get(&data).is_some_and(|place| now - place <= NEAR);
            if !data.is_constant() && !is_near && has_short_payloads(session, at, data) {
                seals.copy(at, position);
            } else if is_odd_and_shared(&mut session.callees, data) {
                seals.operand(at, position, Strength::Soft);
            }
        }
    }
}

fn data_position(callees: &mut Callees, at: Instruction) -> Option<usize> {
    let position = match (callees.of(at), at.opcode()) {
        (Callee::Message(message), _) => {
            message.position(Role::Data).or(message.position(Role::Source0))
        }
        (_, Some(LLVMStore)) => Some(0),
        (_, Some(LLVMAtomicRMW)) => Some(1),
        _ => None,
    };
    position.filter(|&position| position < at.operand_count())
}

fn is_part(callees: &mut Callees, value: Value) -> bool {
    let is_read = |at| matches!(callees.of(at), Callee::Region(RegionKind::Read { .. }));
    value.is(LLVMBitCast)
        || value.is(LLVMExtractElement)
        || value.as_instruction().is_some_and(is_read)
}

/// `Fault::ShortCopy`: odd data that nothing else uses never has to be copied aside.
fn is_odd_and_shared(callees: &mut Callees, data: Value) -> bool {
    is_data(data)
        && !data.ty().count().is_power_of_two()
        && (is_part(callees, data) || data.lone_user().is_none())
}

/// `Fault::JoinedPayloads`: a scattered message claims two registers for its addresses, even if they
/// fill one. Bytes and words get a copy anyway, as they are widened.
fn has_short_payloads(session: &mut Session, at: Instruction, data: Value) -> bool {
    if !is_sealable(data) {
        return false;
    }
    let is_one_element = matches!(session.module.total_bits(data.ty()), Some(32 | 64));
    let cpu = session.cpu;
    if let (Callee::Message(intrinsic), Some(call)) = (session.callees.of(at), at.as_call()) {
        let Ok(Message { shape, .. }) = Message::decode(session.module, call, intrinsic) else {
            return false;
        };
        return if shape.class.is_block() {
            is_one_element
        } else {
            cpu.has_short_payloads(shape.lanes)
        };
    }
    let is_scattered = !cpu.has_lsc() || at.alignment() < 4;
    let has_wide_lanes = session.module.scalar_bits(data.ty()) >= Some(32);
    is_one_element || is_scattered && has_wide_lanes && cpu.has_short_payloads(data.ty().count())
}
