//! Messages to the two ports of the data cache, up to XeHPC.

use super::Message;
use super::atomic::Atomic;
use super::transfer::{Direction, Filling, Transfer, channels};
use crate::{Memory, Platform, Result, Space, fault, lacks};

#[derive(Clone, Copy, PartialEq)]
enum Addressing {
    /// 32-bit offsets into the descriptor's surface.
    Surface,
    Flat,
}

fn direction(is_store: bool) -> Direction {
    if is_store { Direction::Store } else { Direction::Load }
}

impl Message {
    fn header_bytes(&self) -> usize {
        self.field(19, 1) * self.platform.register_bytes()
    }

    fn own_surface(&self) -> Space {
        self.surface(self.field(0, 8))
    }

    /// Reads the SIMD mode of the descriptor; 64-byte registers always hold 16 lanes.
    fn simd(&self, is_16: bool) -> usize {
        if is_16 || self.platform >= Platform::XeHPC { 16 } else { 8 }
    }

    /// A transfer of one element of `bytes` for each of `lanes` addresses.
    fn scattered(
        &self,
        direction: Direction,
        addressing: Addressing,
        lanes: usize,
        bytes: usize,
    ) -> Result<Transfer> {
        if u64::from(self.enabled) >> lanes != 0 {
            return fault(format!("a message of {lanes} lanes is sent with more"));
        }
        let (space, address_bytes) = match addressing {
            Addressing::Surface => (self.own_surface(), 4),
            Addressing::Flat => (Space::Flat, 8),
        };
        Ok(Transfer {
            direction,
            space,
            addresses: self.addresses(self.header_bytes(), address_bytes)?,
            alignment: bytes,
            rows: vec![0],
            element_bytes: bytes,
            slot_bytes: bytes.max(4),
            row_bytes: self.row_bytes(lanes * bytes.max(4)),
            filling: Filling::Junk,
            data_offset: self.header_bytes() + self.row_bytes(lanes * address_bytes),
        })
    }

    /// The payload holds as many coordinates as the data leaves room for.
    fn typed(&self, direction: Direction, rows: Vec<usize>, memory: &Memory) -> Result<Transfer> {
        let (space, row_bytes) = (self.own_surface(), self.platform.register_bytes());
        let data_rows = match direction {
            Direction::Load => 0,
            Direction::Store => rows.len(),
            Direction::Atomic(atomic) => atomic.sources(),
        };
        let data_offset = self.payload.len().saturating_sub(data_rows * row_bytes);
        let coordinates = data_offset.saturating_sub(self.header_bytes()) / row_bytes;
        Ok(Transfer {
            addresses: self.pixels(memory, space, self.header_bytes(), coordinates)?,
            rows,
            data_offset,
            ..self.scattered(direction, Addressing::Surface, self.simd(false), 4)?
        })
    }

    fn oword_bytes(&self) -> Result<usize> {
        match self.field(8, 3) {
            0 => Ok(16),
            size @ 2..=5 => Ok(8 << size),
            _ => lacks("this size of an oword block"),
        }
    }
}

/// A fence moves nothing, since every access completes at once.
pub fn port_0(message: &Message) -> Result<Option<Transfer>> {
    let block = |direction, space, address, bytes, alignment| {
        Transfer::block(direction, space, address, bytes, alignment, message.header_bytes())
    };
    if message.field(18, 1) == 1 {
        let (offset, bytes) = (32 * message.field(0, 12) as u64, 32 << message.field(12, 2));
        return Ok(Some(block(
            direction(message.field(17, 1) == 1),
            Space::Scratch(message.thread),
            offset,
            bytes,
            32,
        )));
    }
    let (kind, space) = (message.field(14, 4), message.own_surface());
    let (direction, lanes) = (direction(kind >= 8), message.simd(message.field(8, 1) == 1));
    Ok(Some(match kind {
        0x0 | 0x8 => block(
            direction,
            space,
            (16 * message.number(8, 4)?) & 0xffff_ffff,
            message.oword_bytes()?,
            16,
        ),
        0x1 if message.platform >= Platform::XeHPG && message.field(13, 1) == 1 => {
            block(direction, space, message.number(8, 4)?, 32 << message.field(8, 3), 32)
        }
        0x1 => block(direction, space, message.number(8, 4)?, message.oword_bytes()?, 4),
        0x4 | 0xC => {
            let bytes = 1 << message.field(10, 2);
            Transfer {
                alignment: 1,
                ..message.scattered(direction, Addressing::Surface, lanes, bytes)?
            }
        }
        0x7 => return Ok(None),
        _ => return lacks(format!("the message type {kind:#x} of data port 0")),
    }))
}

pub fn port_1(message: &Message, memory: &Memory) -> Result<Transfer> {
    let kind = message.field(14, 5);
    let direction = direction(matches!(kind, 0x09 | 0x0D | 0x15 | 0x19 | 0x1A));
    let addressing = if matches!(kind, 0x01 | 0x02 | 0x03 | 0x09 | 0x1B) {
        Addressing::Surface
    } else {
        Addressing::Flat
    };
    let enabled_channels = channels(!message.field(8, 4));
    let atomic = |operation: Option<Atomic>| match operation {
        Some(operation) => Ok(Direction::Atomic(operation)),
        None => lacks("this atomic operation"),
    };
    let integer = || atomic(Atomic::of_legacy_integer(message.field(8, 4)));
    let float = || atomic(Atomic::of_legacy_float(message.field(8, 3)));
    let bit_12 = message.field(12, 1) == 1;
    match kind {
        0x01 | 0x09 | 0x11 | 0x19 => {
            let lanes = message.simd(message.field(12, 2) == 1);
            Ok(Transfer {
                rows: enabled_channels,
                ..message.scattered(direction, addressing, lanes, 4)?
            })
        }
        0x10 | 0x1A => {
            let (lanes, count) = (message.simd(bit_12), 1 << message.field(10, 2));
            match message.field(8, 2) {
                0 => Ok(Transfer {
                    alignment: 1,
                    ..message.scattered(direction, addressing, lanes, count)?
                }),
                size @ (1 | 2) => {
                    let rows = (0..count).map(|at| 4 * size * at).collect();
                    Ok(Transfer {
                        rows,
                        ..message.scattered(direction, addressing, lanes, 4 * size)?
                    })
                }
                _ => lacks("a gather with a status"),
            }
        }
        0x14 | 0x15 => {
            let (bytes, alignment) = match message.field(11, 2) {
                0 => (message.oword_bytes()?, 16),
                1 => (message.oword_bytes()?, 4),
                3 => (32 << message.field(8, 3), 32),
                _ => return lacks("dual blocks"),
            };
            Ok(Transfer::block(
                direction,
                Space::Flat,
                message.number(0, 8)?,
                bytes,
                alignment,
                message.header_bytes(),
            ))
        }
        0x02 => message.scattered(integer()?, addressing, message.simd(!bit_12), 4),
        0x03 => message.scattered(integer()?, addressing, message.simd(!bit_12), 2),
        0x1B => message.scattered(float()?, addressing, message.simd(!bit_12), 4),
        0x12 => message.scattered(
            integer()?,
            addressing,
            message.simd(false),
            if bit_12 { 8 } else { 4 },
        ),
        0x13 => message.scattered(integer()?, addressing, message.simd(false), 2),
        0x1D => message.scattered(float()?, addressing, message.simd(false), 4),
        0x05 | 0x0D => message.typed(direction, enabled_channels, memory),
        0x06 => message.typed(integer()?, vec![0], memory),
        _ => lacks(format!("the message type {kind:#x} of data port 1")),
    }
}
