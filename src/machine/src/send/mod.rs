//! Sends. A message's descriptors are decoded to a `Transfer`, which one routine carries out, or to a `Block2d`.

mod atomic;
mod block2d;
mod legacy;
mod lsc;
mod transfer;

use crate::barriers::Signal;
use crate::instruction::{File, Instruction, Location, Operand};
use crate::number::{field, from_bytes};
use crate::thread::{Status, Thread};
use crate::{Counts, Memory, Platform, Result, Space, Touch, fault, lacks};
use block2d::Block2d;
use smallvec::SmallVec;
use transfer::Transfer;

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

    /// The bits of the extended descriptor in which Xe2 has immediate offsets.
    fn immediate_bits(&self) -> u32 {
        if self.platform >= Platform::Xe2 { self.offset_bits.unwrap_or(self.extended) } else { 0 }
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
    if memory.forgets_touches {
        memory.touches.clear();
    }
    let before = memory.touches.len();
    let mut response = Vec::new();
    match unit {
        "gtwy" | "ts" if instruction.ends_thread => {}
        "gtwy" if message.field(0, 3) == 4 => signal(thread, &message)?,
        "ugm" | "ugml" | "slm" if block2d::is_block2d(&message) => {
            // The header of a message whose predicate is false may hold anything.
            if message.enabled != 0 {
                let block = Block2d::decode(&message, unit)?;
                response = registers(thread, destination, block.response_registers(&message)?)?;
                block.perform(&message, &mut response, memory)?;
            }
        }
        _ => {
            if let Some(transfer) = transfer(&message, unit, memory)? {
                response = registers(thread, destination, message.field(20, 5))?;
                transfer.perform(&message, &mut response, memory, &mut thread.junk)?;
            }
        }
    }
    if let Location::Direct(file, offset) = destination.location {
        thread.put(file, offset, &response)?;
    }
    counts.cache_lines += cache_lines(&memory.touches[before..]);
    if instruction.ends_thread {
        thread.status = Status::Ended;
    }
    Ok(())
}

fn signal(thread: &mut Thread, message: &Message) -> Result {
    if message.platform < Platform::XeHPC {
        thread.status = Status::Signalling(Signal::PLAIN);
    } else if message.enabled != 0 {
        thread.status = Status::Signalling(Signal::decode(message.number(8, 4)? as u32)?);
    }
    Ok(())
}

fn transfer(message: &Message, unit: &str, memory: &Memory) -> Result<Option<Transfer>> {
    match unit {
        "dc0" | "dcro" => legacy::port_0(message),
        "dc1" => legacy::port_1(message, memory).map(Some),
        "ugm" | "ugml" | "slm" | "tgm" => lsc::decode(message, unit, memory),
        _ => lacks(format!("this message to the unit {unit:?}")),
    }
}

/// The lines of global and scratch memory that one send has touched.
fn cache_lines(touches: &[Touch]) -> u64 {
    let is_cached =
        |touch: &&Touch| matches!(touch.space, Space::Flat | Space::Surface(_) | Space::Scratch(_));
    let lines =
        |touch: &Touch| touch.address / 64..(touch.address + touch.bytes as u64).div_ceil(64);
    let mut lines =
        SmallVec::<[u64; 64]>::from_iter(touches.iter().filter(is_cached).flat_map(lines));
    lines.sort_unstable();
    lines.dedup();
    lines.len() as u64
}
