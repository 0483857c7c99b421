//! Control flow. Channels that leave the thread's path are parked until it reaches their
//! instruction, and the thread skips to JIP when none is left.

use crate::instruction::Instruction;
use crate::thread::{CHANNELS, Thread};
use crate::{Platform, Result, fault, lacks};

pub fn resume_channels(thread: &mut Thread) {
    if thread.parked.is_empty() {
        return;
    }
    let here = thread.at;
    for (_, channels) in thread.parked.extract_if(.., |parked| parked.0 == here) {
        thread.enabled |= channels;
    }
}

fn park(thread: &mut Thread, channels: u32, at: usize) {
    if channels != 0 {
        thread.enabled &= !channels;
        thread.parked.push((at, channels));
    }
}

/// The thread's position is already past the instruction.
pub fn perform(thread: &mut Thread, instruction: &Instruction) -> Result {
    let predicated = thread.predicated_lanes(instruction)?;
    // A branch of one lane decides for all channels.
    let (channels, chosen) = match instruction.lanes {
        1 => (u32::MAX, (predicated & 1).wrapping_neg()),
        lanes => (
            u32::MAX >> (CHANNELS - lanes) << instruction.first_channel,
            predicated << instruction.first_channel,
        ),
    };
    let (running, next) = (thread.enabled & channels, thread.at);
    let (taken, others) = (running & chosen, running & !chosen);
    let near = instruction.targets.first().copied().unwrap_or(next);
    let far = instruction.targets.last().copied().unwrap_or(next);
    match &instruction.opcode[..] {
        "jmpi" | "call" | "ret" if predicated & 1 == 0 => {}
        "jmpi" => thread.at = near,
        "call" => {
            thread.write(&instruction.operands[0], 0, next as i64)?;
            thread.at = near;
        }
        "ret" => thread.at = thread.read(&instruction.operands[0], 0)? as u32 as usize,
        "goto" | "while" if far < next => {
            if taken != 0 {
                park(thread, others, next);
                thread.at = far;
            }
        }
        opcode => {
            match opcode {
                "goto" | "cont" => park(thread, taken, far),
                "break" => park(thread, taken, far + 1),
                "if" => park(thread, others, near),
                "else" => {
                    park(thread, running, far);
                    resume_channels(thread);
                }
                "join" | "endif" => {}
                _ => return lacks(format!("the branch {opcode}")),
            }
            if thread.enabled & channels == 0 {
                thread.at = near;
            }
        }
    }
    Ok(())
}

/// The way into a table of jumps. Before XeLP, the distance counts from the next instruction.
pub fn jump_by_register(thread: &mut Thread, program: &[Instruction]) -> Result {
    let jump = &program[thread.at - 1];
    if thread.predicated_lanes(jump)? & 1 == 0 {
        return Ok(());
    }
    let origin = if thread.platform < Platform::XeLP { &program[thread.at] } else { jump };
    let distance = thread.read(&jump.operands[0], 0)? as i32;
    let target = origin.offset.wrapping_add_signed(distance as isize);
    match program.binary_search_by_key(&target, |instruction| instruction.offset) {
        Ok(at) => thread.at = at,
        Err(_) => return fault("a jump leads to no instruction"),
    }
    Ok(())
}
