//! Avoids `Fault::ReversedOffset`: no address may become a constant less a number.
//!
//! The back end moves the constant of the last operation on an address into the message, whichever
//! operand it is. An address of 64 bits ends in a sum with its base, unless the cpu has messages
//! with a base of their own.

use super::seals::{Seals, Strength};
use crate::decode::callee::{Callee, Callees};
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Function, Instruction, Value};
use crate::target::cpu::Model;
use crate::target::intrinsics::Role;
use crate::target::space;
use rustc_hash::FxHashMap;

pub fn guard(
    seals: &mut Seals,
    session: &mut Session,
    function: Function,
    doubtful: &FxHashMap<Value, Strength>,
) {
    let folds_bases = matches!(session.cpu.model, Model::Xe3P | Model::Xe3PLPG);
    let is_exposed = |address: Value| {
        let is_short =
            matches!(address.ty().address_space(), Some(space::LOCAL | space::GLOBAL_32));
        folds_bases || is_short || address.ty().scalar().is_int(32)
    };
    let may_be_reversed = |part: Value| {
        doubtful.get(&part) == Some(&Strength::Hard)
            || part.is(LLVMShl) && part.operand(0).is_constant()
    };
    for at in function.instructions() {
        let positions = match at.opcode() {
            Some(LLVMIntToPtr) => 0..1,
            Some(LLVMGetElementPtr) if is_exposed(at.value()) => 1..at.operand_count(),
            _ => match message_address(&mut session.callees, at) {
                Some(position) if is_exposed(at.operand(position)) => position..position + 1,
                _ => continue,
            },
        };
        for position in positions.filter(|&position| may_be_reversed(at.operand(position))) {
            seals.operand(at, position, Strength::Soft);
        }
    }
}

fn message_address(callees: &mut Callees, at: Instruction) -> Option<usize> {
    let Callee::Message(message) = callees.of(at) else { return None };
    let position = message.position(Role::Address).or(message.position(Role::Base))?;
    (position < at.operand_count()).then_some(position)
}
