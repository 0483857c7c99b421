//! Sends. A message's descriptors are decoded to a `Transfer`, which one routine carries out.

mod atomic;
mod legacy;
mod lsc;
mod transfer;

use crate::instruction::{File, Instruction, Location, Operand};
use crate::number::{field, from_bytes};
use crate::thread::{Status, Thread};
use crate::{Counts, Memory, Platform, Result, Space, fault, lacks};
use smallvec::SmallVec;

struct Message {
    platform: Platform,
    thread: usize,
    descriptor: u32,
    extended: u32,
    /// The bits of the extended descriptor that are in the instruction, if the rest is in `a0`.
    offset_bits: Option<u32>,
    lanes: usize,
    /// A bit for each lane.
    enabled: u32,
    /// Both payloads, one after the other.
    payload: Vec<u8>,
}

impl Message {
    fn field(&self, first: u32, count: u32) -> usize {
        field(self.descriptor, first, count)
    }

    fn bytes(&self, offset: usize, count: usize) -> Result<&[u8]> {
        match self.payload.get(offset..offset + count) {
            Some(bytes) => Ok(bytes),
            None => fault("the payload is shorter than the message needs"),
        }
    }

    fn number(&self, offset: usize, count: usize) -> Result<u64> {
        self.bytes(offset, count).map(from_bytes)
    }

    /// The whole registers that hold so many bytes.
    fn row_bytes(&self, bytes: usize) -> usize {
        bytes.next_multiple_of(self.platform.register_bytes())
    }

    /// What 32-bit addresses reach through an index of the binding table.
    fn surface(&self, index: usize) -> Space {
        match index {
            254 => Space::Local,
            253 | 255 => Space::Payload(self.thread),
            _ => Space::Surface(index as u8),
        }
    }
}

fn registers(thread: &Thread, operand: &Operand, count: usize) -> Result<Vec<u8>> {
    let size = thread.platform.register_bytes();
    match operand.location {
        Location::Null => Ok(Vec::new()),
        Location::Direct(File::General, offset) => {
            Ok(thread.bytes(File::General, offset, count * size)?.to_vec())
        }
        Location::Listed(first) => {
            let register =
                |&number: &u8| thread.bytes(File::General, usize::from(number) * size, size);
            let numbers = thread.bytes(File::Scalar, first, count)?;
            Ok(numbers.iter().map(register).collect::<Result<Vec<_>>>()?.concat())
        }
        _ => lacks("this kind of payload"),
    }
}

pub fn perform(
    thread: &mut Thread,
    instruction: &Instruction,
    memory: &mut Memory,
    counts: &mut Counts,
) -> Result {
    counts.sends += 1;
    let [destination, first, second @ .., extended, descriptor] = &instruction.operands[..] else {
        return lacks("this form of send");
    };
    let is_immediate = matches!(extended.location, Location::Immediate(_));
    let (extended, descriptor) =
        (thread.read(extended, 0)? as u32, thread.read(descriptor, 0)? as u32);
    let mut payload = registers(thread, first, field(descriptor, 25, 4))?;
    for second in second {
        payload.extend(registers(
            thread,
            second,
            instruction.second_length.unwrap_or(field(extended, 6, 5)),
        )?);
    }
    let message = Message {
        platform: thread.platform,
        thread: thread.number,
        descriptor,
        extended,
        offset_bits: (!is_immediate).then_some(instruction.offset_bits),
        lanes: instruction.lanes,
        enabled: thread.running_lanes(instruction) & thread.predicated_lanes(instruction)?,
        payload,
    };
    // Before XeLP the extended descriptor names the unit.
    let unit = match (&instruction.function[..], field(extended, 0, 4)) {
        ("", 0x3) => "gtwy",
        ("", 0x7) => "ts",
        ("", 0x9) => "dcro",
        ("", 0xA) => "dc0",
        ("", 0xC) => "dc1",
        (name, _) => name,
    };
    let transfer = match unit {
        "gtwy" | "ts" if instruction.ends_thread => None,
        "gtwy" if message.field(0, 3) == 4 => {
            if message.platform >= Platform::XeHPC && message.number(8, 2)? != 0 {
                return lacks("named barriers");
            }
            thread.signals += 1;
            None
        }
        "dc0" | "dcro" => legacy::port_0(&message)?,
        "dc1" => Some(legacy::port_1(&message, memory)?),
        "ugm" | "ugml" | "slm" | "tgm" => lsc::decode(&message, unit, memory)?,
        _ => return lacks(format!("this message to the unit {unit:?}")),
    };
    if let Some(transfer) = transfer {
        let mut response = registers(thread, destination, message.field(20, 5))?;
        if memory.forgets_touches {
            memory.touches.clear();
        }
        let before = memory.touches.len();
        transfer.perform(&message, &mut response, memory, &mut thread.junk)?;
        if let Location::Direct(file, offset) = destination.location {
            thread.put(file, offset, &response)?;
        }
        if matches!(transfer.space, Space::Flat | Space::Surface(_) | Space::Scratch(_)) {
            let touches = memory.touches[before..].iter();
            let lines = touches.flat_map(|touch| {
                touch.address / 64..(touch.address + touch.bytes as u64).div_ceil(64)
            });
            let mut lines = SmallVec::<[u64; 64]>::from_iter(lines);
            lines.sort_unstable();
            lines.dedup();
            counts.cache_lines += lines.len() as u64;
        }
    }
    if instruction.ends_thread {
        thread.status = Status::Ended;
    }
    Ok(())
}
