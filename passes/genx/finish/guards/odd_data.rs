//! Avoids `Fault::ShortCopy`: odd data that nothing else uses never has to be copied aside.

use super::seals::{Seals, Strength, is_data};
use crate::decode::callee::{Callee, Callees, RegionKind};
use crate::ir::Opcode::*;
use crate::ir::{Function, Instruction};
use crate::target::intrinsics::Role;

pub fn guard(seals: &mut Seals, callees: &mut Callees, function: Function) {
    for at in function.instructions_in_order() {
        let Some(position) = data_position(callees, at) else { continue };
        let data = at.operand(position);
        let is_read = |at| matches!(callees.of(at), Callee::Region(RegionKind::Read { .. }));
        let is_part = data.is(LLVMBitCast) || data.as_instruction().is_some_and(is_read);
        let is_shared = is_part || data.lone_user().is_none();
        if is_data(data) && is_shared && !data.ty().count().is_power_of_two() {
            seals.operand(at, position, Strength::Soft);
        }
    }
}

fn data_position(callees: &mut Callees, at: Instruction) -> Option<usize> {
    let position = match callees.of(at) {
        Callee::Message(message) => message.position(Role::Data),
        _ => at.is(LLVMStore).then_some(0),
    };
    position.filter(|&position| position < at.operand_count())
}
