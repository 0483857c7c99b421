//! Loads, stores and prefetches of 2-D blocks, from XeHPC on. The header and the layout in registers
//! are those of vISA, and the preconditions those of SPV_INTEL_2d_block_io and of ESIMD's headers.

use super::Message;
use crate::number::field;
use crate::{Memory, Platform, Result, Space, Touch, fault};
use std::ops::Range;

const LOAD: usize = 3;
const STORE: usize = 7;
/// The most bytes of a surface's row or pitch, and the most rows.
const MOST: u64 = 1 << 24;

#[derive(Clone, Copy, PartialEq)]
enum Arrangement {
    Rows,
    Transposed,
    /// A dword holds neighbours in a column.
    Vnni,
}

struct Surface {
    base: u64,
    row_bytes: u64,
    rows: u64,
    pitch: u64,
}

pub struct Block2d {
    surface: Surface,
    stores: bool,
    arrangement: Arrangement,
    element_bytes: usize,
    /// The first column and row, which may lie outside the surface.
    x: i64,
    y: i64,
    /// In elements, of each of the `blocks`, which lie side by side in memory.
    width: usize,
    height: usize,
    blocks: usize,
    register_bytes: usize,
}

/// Faults with `broken` unless the precondition holds.
macro_rules! require {
    ($holds:expr, $($broken:tt)*) => {
        let holds: bool = $holds;
        if !holds {
            return fault(format!($($broken)*));
        }
    };
}

pub fn is_block2d(message: &Message) -> bool {
    matches!(message.field(0, 6), LOAD | STORE)
}

impl Surface {
    fn check(&self, element_bytes: usize) -> Result {
        let Surface { base, row_bytes, rows, pitch } = *self;
        let unit = element_bytes.max(4) as u64;
        require!(
            base % 64 == 0,
            "the base of a 2-D surface must be aligned to 64 bytes: {base:#x}"
        );
        require!(
            (64..=MOST).contains(&row_bytes),
            "a row of a 2-D surface must have 64 to 2^24 bytes, not {row_bytes}"
        );
        require!(
            row_bytes % unit == 0,
            "a row of a 2-D surface must have a multiple of {unit} bytes, not {row_bytes}"
        );
        require!(rows <= MOST, "a 2-D surface must have 1 to 2^24 rows, not {}", rows as i32);
        require!(
            (row_bytes..=MOST).contains(&pitch),
            "the pitch of a 2-D surface must be from its row's {row_bytes} bytes to 2^24, not {pitch}"
        );
        require!(
            pitch % 16 == 0,
            "the pitch of a 2-D surface must be a multiple of 16 bytes, not {pitch}"
        );
        Ok(())
    }
}

impl Block2d {
    pub fn decode(message: &Message, unit: &str) -> Result<Block2d> {
        require!(message.platform >= Platform::XeHPC, "there are no 2-D blocks before XeHPC");
        require!(
            unit == "ugm" && message.field(29, 2) == 0,
            "a 2-D block must lie in flat global memory"
        );
        require!(message.field(9, 3) < 4, "a 2-D block must have data of 8, 16, 32 or 64 bits");
        let arrangement = match (message.field(15, 1), message.field(7, 1)) {
            (0, 0) => Arrangement::Rows,
            (1, 0) => Arrangement::Transposed,
            (0, _) => Arrangement::Vnni,
            _ => return fault("a 2-D block cannot be both transposed and VNNI"),
        };
        let dword = |at: usize| message.number(4 * at, 4);
        // From Xe2 on, the instruction adds ten signed bits to each coordinate.
        let bits = message.immediate_bits();
        let coordinate = |at: usize, first_bit: u32| {
            let offset = (field(bits, first_bit, 10) as i32) << 22 >> 22;
            Ok(i64::from((dword(at)? as i32).wrapping_add(offset)))
        };
        // Each size is one more than the header says.
        let shape = dword(7)? as u32;
        let block = Block2d {
            surface: Surface {
                base: message.number(0, 8)?,
                row_bytes: dword(2)? + 1,
                rows: dword(3)? + 1,
                pitch: dword(4)? + 1,
            },
            stores: message.field(0, 6) == STORE,
            arrangement,
            element_bytes: 1 << message.field(9, 3),
            x: coordinate(5, 12)?,
            y: coordinate(6, 22)?,
            width: field(shape, 0, 8) + 1,
            height: field(shape, 8, 8) + 1,
            blocks: field(shape, 16, 4) + 1,
            register_bytes: message.platform.register_bytes(),
        };
        block.surface.check(block.element_bytes)?;
        block.check_arrangement()?;
        block.check_extent()?;
        Ok(block)
    }

    fn check_arrangement(&self) -> Result {
        let Block2d { element_bytes, width, height, blocks, .. } = *self;
        let bits = 8 * element_bytes;
        if self.stores {
            require!(
                self.arrangement == Arrangement::Rows,
                "a 2-D store cannot be transposed or VNNI"
            );
            require!(blocks == 1, "a 2-D store must have one block, not {blocks}");
            require!(height <= 8, "a 2-D store must have at most 8 rows, not {height}");
        }
        if self.arrangement == Arrangement::Transposed {
            require!(bits >= 32, "a transposed 2-D block must have 32- or 64-bit data, not {bits}");
            require!(blocks == 1, "a transposed 2-D load must have one block, not {blocks}");
            require!(width <= 8, "a transposed 2-D block must have at most 8 columns, not {width}");
            require!(
                bits == 32 || height == 8 && matches!(width, 1 | 2 | 4),
                "a transposed 2-D block of 64-bit data must have 8 rows of 1, 2 or 4 columns, \
                 not {height} of {width}"
            );
        }
        if self.arrangement == Arrangement::Vnni {
            require!(bits <= 16, "a VNNI block must have 8- or 16-bit data, not {bits}");
            require!(width <= 16, "a VNNI block must have at most 16 columns, not {width}");
            require!(
                height * element_bytes >= 4,
                "a column of a VNNI block must fill a dword, but has {} bytes",
                height * element_bytes
            );
        }
        Ok(())
    }

    /// The limits of 2 KiB for a load and 512 bytes for a store follow from those of rows and columns.
    fn check_extent(&self) -> Result {
        let Block2d { element_bytes, x, height, blocks, .. } = *self;
        let (width_bytes, most_blocks) = (self.width * element_bytes, 4.min(8 / element_bytes));
        require!(
            x * element_bytes as i64 % 4 == 0,
            "a 2-D block must start on a dword, not at column {x} of {element_bytes}-byte data"
        );
        require!(
            width_bytes % 4 == 0,
            "the width of a 2-D block must be whole dwords, not {width_bytes} bytes"
        );
        require!(
            blocks.is_power_of_two() && blocks <= most_blocks,
            "the count of 2-D blocks must be a power of two up to {most_blocks}, not {blocks}"
        );
        require!(
            width_bytes * blocks <= 64,
            "the 2-D blocks of a message must be at most 64 bytes wide, not {}",
            width_bytes * blocks
        );
        require!(height <= 32, "a 2-D block must have at most 32 rows, not {height}");
        Ok(())
    }

    /// How many rows of memory share a row in the registers.
    fn packed_rows(&self) -> usize {
        if self.arrangement == Arrangement::Vnni { 4 / self.element_bytes } else { 1 }
    }

    /// A row in the registers is padded to a power of two, and a block to whole registers.
    fn block_bytes(&self) -> usize {
        let elements = match self.arrangement {
            Arrangement::Transposed => self.height.next_power_of_two() * self.width,
            _ => self.width.next_power_of_two() * self.height.next_multiple_of(self.packed_rows()),
        };
        (elements * self.element_bytes).next_multiple_of(self.register_bytes)
    }

    /// The bytes of an element in the registers. The columns count through all blocks.
    fn place(&self, row: usize, column: usize) -> Range<usize> {
        let (block, column, packed) =
            (column / self.width, column % self.width, self.packed_rows());
        let element = match self.arrangement {
            Arrangement::Transposed => column * self.height.next_power_of_two() + row,
            _ => (row / packed * self.width.next_power_of_two() + column) * packed + row % packed,
        };
        let start = block * self.block_bytes() + element * self.element_bytes;
        start..start + self.element_bytes
    }

    /// The registers that a load writes. The descriptor has no room for 32, and says 31.
    pub fn response_registers(&self, message: &Message) -> Result<usize> {
        let (stated, needed) =
            (message.field(20, 5), self.blocks * self.block_bytes() / self.register_bytes);
        if self.stores || stated == 0 {
            return Ok(0);
        }
        require!(
            stated == needed.min(31),
            "the response of this 2-D load must have {needed} registers, not {stated}"
        );
        Ok(needed)
    }

    /// What lies outside the surface loads as zero, as the padding does, and is not stored. A load
    /// without a response is a prefetch, which touches nothing.
    pub fn perform(&self, message: &Message, response: &mut [u8], memory: &mut Memory) -> Result {
        let (surface, size) = (&self.surface, self.element_bytes);
        let rows = inside(self.y, self.height, surface.rows);
        let columns = inside(self.x, self.width * self.blocks, surface.row_bytes / size as u64);
        let is_clipped = rows.len() < self.height || columns.len() < self.width * self.blocks;
        let Surface { base, pitch, .. } = *surface;
        require!(
            !is_clipped || memory.is_mapped(Space::Flat, base, pitch * surface.rows),
            "a 2-D block may leave its surface only if all of that is mapped: {} rows of {pitch} bytes at {base:#x}",
            surface.rows
        );
        response.fill(0);
        if columns.is_empty() || !self.stores && response.is_empty() {
            return Ok(());
        }
        let data_offset = message.field(25, 4) * self.register_bytes;
        for row in rows {
            let (x, y) = (self.x + columns.start as i64, self.y + row as i64);
            let distance = y as u64 * pitch + x as u64 * size as u64;
            let touched = memory.touch(Touch {
                space: Space::Flat,
                address: base.wrapping_add(distance),
                bytes: columns.len() * size,
                writes: self.stores,
            })?;
            for (column, element) in columns.clone().zip(touched.chunks_mut(size)) {
                let place = self.place(row, column);
                if self.stores {
                    element.copy_from_slice(message.bytes(data_offset + place.start, size)?);
                } else {
                    response[place].copy_from_slice(element);
                }
            }
        }
        Ok(())
    }
}

/// Which of `count` places from `first` on lie in `0..limit`, counted from `first`.
fn inside(first: i64, count: usize, limit: u64) -> Range<usize> {
    let clip = |place: i64| (place - first).clamp(0, count as i64) as usize;
    clip(0)..clip(limit as i64)
}
