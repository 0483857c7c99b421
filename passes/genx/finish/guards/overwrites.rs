//! Avoids `Fault::SharedRead`. Where the back end wants to overwrite a vector in place, it moves the
//! later reads of it up, and merges the equal ones even if only one branch passes the first. So such
//! an instruction gets a copy of a vector that other blocks read.

use super::roots::Roots;
use super::seals::{Seals, Strength, is_sealable};
use crate::decode::callee::{Callee, Callees, RegionKind};
use crate::ir::Opcode::*;
use crate::ir::{Block, Function, Instruction, Value};
use crate::passes::genx::pin::mask_of_constants;
use crate::target::intrinsics::Role;
use rustc_hash::FxHashMap;

/// That of a phi's edge, and two others.
const MOST_TOLD_APART: usize = 3;

pub fn guard(seals: &mut Seals, callees: &mut Callees, function: Function) {
    let instructions = Vec::from_iter(function.instructions_in_order());
    let roots = Roots::new(function, is_data);
    let mut readers: FxHashMap<Value, Vec<Block>> = FxHashMap::default();
    for &at in instructions.iter().filter(|at| !at.is(LLVMPHI)) {
        for operand in at.operands().filter(|&operand| is_data(operand)) {
            let root = roots.of(operand);
            let blocks = readers.entry(root).or_default();
            if Some(at.block()) != home(root)
                && blocks.len() < MOST_TOLD_APART
                && !blocks.contains(&at.block())
            {
                blocks.push(at.block());
            }
        }
    }
    for at in instructions {
        guard_odd_data(seals, callees, at);
        for (position, operand) in at.operands().enumerate().filter(|&(_, of)| is_data(of)) {
            let root = roots.of(operand);
            let Some(blocks) = readers.get(&root) else { continue };
            let (block, least) = match at.as_phi() {
                Some(phi) => (phi.incoming_block(position), 2),
                None => (at.block(), 1),
            };
            let is_read_elsewhere = blocks.iter().filter(|&&other| other != block).count() >= least;
            if is_read_elsewhere
                && Some(block) != home(root)
                && may_overwrite(callees, at, position)
            {
                seals.operand(at, position, Strength::Soft);
            }
        }
    }
}

fn is_data(value: Value) -> bool {
    !value.is_constant() && value.ty().count() > 1 && is_sealable(value)
}

fn home(value: Value) -> Option<Block> {
    value.as_instruction().map(Instruction::block)
}

fn may_overwrite(callees: &mut Callees, at: Instruction, position: usize) -> bool {
    match (at.opcode(), callees.of(at)) {
        (Some(LLVMPHI | LLVMSelect | LLVMInsertElement | LLVMShuffleVector), _) => true,
        (_, Callee::Region(kind)) => kind.is_write() && position == 0,
        (_, Callee::Message(message)) => message.position(Role::Old) == Some(position),
        // Arithmetic on an extended mask becomes a select.
        _ => at.operands().any(|other| mask_of_constants(other).is_some()),
    }
}

/// `Fault::ShortCopy`: odd data that nothing else uses never has to be copied aside.
fn guard_odd_data(seals: &mut Seals, callees: &mut Callees, at: Instruction) {
    let position = match callees.of(at) {
        Callee::Message(message) => message.position(Role::Data),
        _ => at.is(LLVMStore).then_some(0),
    };
    let Some(position) = position.filter(|&position| position < at.operand_count()) else { return };
    let data = at.operand(position);
    let is_part = data.is(LLVMBitCast)
        || data
            .as_instruction()
            .is_some_and(|at| matches!(callees.of(at), Callee::Region(RegionKind::Read { .. })));
    let is_shared = is_part || data.lone_user().is_none();
    if is_data(data) && is_shared && !data.ty().count().is_power_of_two() {
        seals.operand(at, position, Strength::Soft);
    }
}
