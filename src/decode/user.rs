//! Finds the lone select or wrregion that takes a message's result lane by lane.
//!
//!     %all = shufflevector %lanes, undef, <0, 1, .. N-1, 0, 1, .. N-1>
//!     %sel = select %all, %result, %other
//!
//! The pieces are sent where the message stood, so only what is defined by then can be used.

use crate::decode::callee::{Callee, Callees, RegionKind};
use crate::decode::message::Message;
use crate::ir::{Instruction, Opcode, Value, WRITE_MASK};

const WRITE_OLD: usize = 0;
const SELECT_CONDITION: usize = 0;
const SELECT_FALSE: usize = 2;

/// Operands are read when asked for, since earlier rewrites may replace them.
#[derive(Clone, Copy)]
pub struct User {
    pub instruction: Instruction,
    /// The instruction and the operand that hold one condition for each lane.
    condition: Option<(Value, usize)>,
    /// The operand that the result is written over, if it is defined before the message.
    destination: Option<usize>,
    /// The element of the destination at which the result starts.
    pub start: u32,
}

impl User {
    pub fn of(callees: &mut Callees, message: &Message) -> Option<User> {
        let call = message.call;
        let instruction = call.lone_user()?;
        let is_whole_lanes = call.ty().lanes().is_some()
            && message.has_canonical_data()
            && !message.shape.class.is_lane_major();
        let (mask, destination, start) = match callees.of(instruction) {
            _ if !is_whole_lanes
                || instruction.operand_count() < 3
                || instruction.operand(1) != call =>
            {
                return None;
            }
            Callee::Region(RegionKind::Write { .. }) => {
                let write =
                    callees.direct_region(instruction).filter(|own| own.region.is_contiguous())?;
                (write.mask.and(Some(WRITE_MASK)), WRITE_OLD, write.region.start as u32)
            }
            _ if instruction.is(Opcode::LLVMSelect) => (Some(SELECT_CONDITION), SELECT_FALSE, 0),
            _ => return None,
        };

        // Another block's value reaches a user in the message's block, so it reaches the message.
        let is_ready = |value: Value| {
            let Some(value) = value.as_instruction() else { return true };
            value.comes_before(call.instruction())
                || (value.block() != call.block() && instruction.block() == call.block())
        };
        let condition = match mask {
            Some(at) => Some(
                lane_condition(message, instruction.value(), at)
                    .filter(|&(of, at)| is_ready(of.operand(at)))?,
            ),
            None => None,
        };
        let destination = is_ready(instruction.operand(destination)).then_some(destination);
        Some(User { instruction, condition, destination, start })
    }

    /// Whether it merges the result into a value that the message can see, lane by lane.
    pub fn selects(&self) -> bool {
        self.condition.is_some() && self.destination.is_some()
    }

    pub fn condition(&self) -> Option<Value> {
        self.condition.map(|(of, at)| of.operand(at))
    }

    pub fn destination(&self) -> Option<Value> {
        self.destination.map(|at| self.instruction.operand(at))
    }
}

/// Where to find the per-lane condition, if operand `at` of `user` repeats one for each row.
fn lane_condition(message: &Message, user: Value, at: usize) -> Option<(Value, usize)> {
    let (mask, lanes) = (user.operand(at), message.shape.lanes);
    if mask.ty().lanes()? == lanes {
        return Some((user, at));
    }
    let repeats = |row: &[i32]| row.iter().copied().eq(0..lanes as i32);
    (mask.shuffle_mask()?.chunks(lanes as usize).all(repeats)
        && mask.operand(0).ty().count() == lanes)
        .then_some((mask, 0))
}
