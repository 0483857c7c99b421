//! The constant operands of a message that the back end mishandles if it can see them.

use super::message::Message;
use crate::ir::{Instruction, Opcode, Value};
use crate::target::intrinsics::{Family, Memory, Role};
use smallvec::SmallVec;

impl Message {
    /// The instruction and the operand of each constant that goes into a flat address and has over 32
    /// bits or may fold to that, or is the whole address of a legacy block.
    pub fn address_constants(&self) -> Vec<(Instruction, usize)> {
        /// The steps that an address is followed through.
        const DEPTH: u32 = 6;
        let mut found = Vec::new();
        if self.intrinsic.memory != Memory::Flat {
            return found;
        }
        let operands = [Role::Address, Role::Base]
            .into_iter()
            .filter_map(|role| self.intrinsic.position(role));
        let mut pending: SmallVec<[_; 8]> =
            operands.map(|position| (self.call.instruction(), position, 0)).collect();
        while let Some((user, position, depth)) = pending.pop() {
            let value = user.operand(position);
            if !matches!(value.ty().scalar().int_bits(), Some(32 | 64)) {
                continue;
            }
            if let Some(step) = value.as_instruction() {
                if depth < DEPTH && is_address_step(step) {
                    pending.extend(
                        (0..step.operand_count()).map(|position| (step, position, depth + 1)),
                    );
                }
                continue;
            }
            let Some(numbers) = value.integers() else { continue };
            let is_large = numbers.into_iter().any(|number| i32::try_from(number).is_err());
            let is_block_address = depth == 0 && self.intrinsic.family == Family::Block;
            let folds = depth > 0 && position == 0 && user.operands().all(Value::is_constant);
            if (is_block_address || is_large || folds) && !found.contains(&(user, position)) {
                found.push((user, position));
            }
        }
        found
    }

    /// The same for the coordinates of a legacy typed atomic that come before a level of detail. The
    /// back end sends their rows, but does not write one that is zero or undefined.
    pub fn inner_constant_coordinates(&self) -> Vec<(Instruction, usize)> {
        let has_level =
            self.get(Role::Lod).is_some_and(|level| !level.is_undef() && !level.is_zero());
        if self.intrinsic.family != Family::Typed || !has_level {
            return Vec::new();
        }
        let positions =
            [Role::V, Role::R].into_iter().filter_map(|role| self.intrinsic.position(role));
        let is_plain_constant =
            |&position: &usize| self.call.operand(position).integers().is_some();
        positions
            .filter(is_plain_constant)
            .map(|position| (self.call.instruction(), position))
            .collect()
    }
}

fn is_address_step(step: Instruction) -> bool {
    use Opcode::*;
    match step.opcode() {
        Some(
            LLVMAdd | LLVMSub | LLVMMul | LLVMShl | LLVMOr | LLVMAnd | LLVMXor | LLVMSelect
            | LLVMSExt | LLVMZExt,
        ) => true,
        Some(LLVMCall) => step
            .as_call()
            .is_some_and(|call| call.callee().name().starts_with("llvm.genx.rdregion")),
        _ => false,
    }
}
