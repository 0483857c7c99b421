//! Messages to the load/store cache, from XeHPG on.

use super::Message;
use super::atomic::Atomic;
use super::transfer::{Direction, Filling, Transfer, channels};
use crate::number::field;
use crate::{Memory, Result, Space, fault, lacks};

const FENCE: usize = 0x1F;

/// The space, and the immediate offset that Xe2 adds to each address.
fn space_and_offset(message: &Message, unit: &str) -> Result<(Space, i64)> {
    let bits = message.immediate_bits();
    let signed = |number: usize, count: u32| (number as i64) << (64 - count) >> (64 - count);
    Ok(match message.field(29, 2) {
        0 if unit == "slm" => (Space::Local, signed(field(bits, 12, 20), 20)),
        0 => (Space::Flat, signed(field(bits, 12, 20), 20)),
        // The one surface state that a kernel knows is that of its scratch space.
        2 => (
            Space::Scratch(message.thread),
            signed(field(bits, 19, 13) << 4 | field(bits, 12, 4), 17),
        ),
        3 if field(message.extended, 24, 8) == 254 => {
            return fault("local memory is no surface of this unit");
        }
        3 => (message.surface(field(message.extended, 24, 8)), signed(field(bits, 12, 12), 12)),
        _ => return lacks("bindless surfaces"),
    })
}

/// A fence moves nothing, since every access completes at once.
pub fn decode(message: &Message, unit: &str, memory: &Memory) -> Result<Option<Transfer>> {
    let opcode = message.field(0, 6);
    let direction = match (opcode, Atomic::of_lsc(opcode)) {
        (FENCE, _) => return Ok(None),
        (0 | 2, _) => Direction::Load,
        (4 | 6, _) => Direction::Store,
        (_, Some(atomic)) => Direction::Atomic(atomic),
        _ => return lacks(format!("the LSC opcode {opcode:#x}")),
    };
    let (element_bytes, slot_bytes, filling) = match message.field(9, 3) {
        size @ 0..4 => (1 << size, 1 << size, Filling::Zero),
        4 => (1, 4, Filling::Zero),
        5 => (2, 4, Filling::Zero),
        6 => (2, 4, Filling::ZeroBelow),
        _ => return lacks("this LSC data size"),
    };
    let (space, offset) = space_and_offset(message, unit)?;
    let address_bytes = 1 << message.field(7, 2);
    let is_quad = matches!(opcode, 2 | 6);
    let is_block = !is_quad && message.field(15, 1) == 1;
    // The narrowest message has a register of dwords.
    let lanes = message.lanes.max(message.platform.register_bytes() / 4);
    // The addresses fill the first payload, and the data the second.
    let data_offset = message.field(25, 4) * message.platform.register_bytes();
    let addresses = if unit == "tgm" {
        message.pixels(memory, space, 0, data_offset / (4 * lanes))?
    } else {
        let wrap = |address: u64| {
            address.wrapping_add_signed(offset) & u64::MAX >> (64 - 8 * address_bytes)
        };
        let addresses = message.addresses(0, address_bytes)?.into_iter();
        addresses.map(|(lane, address)| (lane, wrap(address))).collect()
    };
    let count = [1, 2, 3, 4, 8, 16, 32, 64][message.field(12, 3)];
    if is_block {
        let block =
            Transfer::block(direction, space, 0, count * element_bytes, element_bytes, data_offset);
        return Ok(Some(Transfer { addresses, ..block }));
    }
    let rows = if is_quad {
        channels(message.field(12, 4))
    } else {
        (0..count).map(|at| at * element_bytes).collect()
    };
    let may_be_misaligned = !is_quad && count == 1 && !matches!(direction, Direction::Atomic(_));
    Ok(Some(Transfer {
        direction,
        space,
        addresses,
        alignment: if may_be_misaligned { 1 } else { element_bytes },
        rows,
        element_bytes,
        slot_bytes,
        row_bytes: message.row_bytes(lanes * slot_bytes),
        filling,
        data_offset,
    }))
}
