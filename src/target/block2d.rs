//! The shapes of the 2-D block messages.

use super::cpu::{Cpu, Model};
use super::faults::Igc;
use super::intrinsics::Access;

/// What a surface must have, in bytes.
pub const BASE_ALIGNMENT: i64 = 64;
pub const PITCH_ALIGNMENT: i64 = 16;
pub const LEAST_ROW_BYTES: i64 = 64;

/// The most bytes of a row, over all the blocks of a message.
const ROW_BYTES: u64 = 64;
/// From Xe3P on, a prefetch may also have rows of exactly this size.
const WIDE_PREFETCH_BYTES: u64 = 256;
const STORED_ROWS: u64 = 8;
const TYPED_BYTES: u64 = 256;
const TYPED_ROWS: u64 = 64;

/// How a block lies in the registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    Rows,
    Transposed,
    /// Each dword holds neighbours in a column.
    Vnni,
    /// Rows of a typed surface.
    Typed,
}

/// No dimension is 0.
#[derive(Clone, Copy, Debug)]
pub struct Block2d {
    pub access: Access,
    pub arrangement: Arrangement,
    pub element_bytes: u64,
    /// In elements.
    pub width: u64,
    pub height: u64,
    /// The blocks lie side by side in memory.
    pub blocks: u64,
    /// The size of the result or of the stored data; a prefetch has none.
    pub data_bytes: Option<u64>,
}

impl Block2d {
    /// The oldest compiler that builds it for `cpu`, or else why none does.
    pub fn compiler(&self, cpu: &Cpu) -> Result<Igc, String> {
        self.expect_arrangement(cpu)?;
        self.expect_extent(cpu)?;
        let needed = self.register_bytes(cpu);
        if let Some(found) = self.data_bytes
            && found < needed
        {
            return Err(format!(
                "the block takes {needed} bytes of data, but its type has {found}"
            ));
        }
        // The older compiler holds a transposed block's columns to the limit of a row.
        let has_long_columns = self.height * self.element_bytes > ROW_BYTES;
        let is_new = self.arrangement == Arrangement::Transposed && has_long_columns;
        Ok(if is_new { Igc::Current } else { Igc::Of2022 })
    }

    fn is_wide_prefetch(&self, cpu: &Cpu) -> bool {
        self.access == Access::Prefetch && cpu.model >= Model::Xe3P
    }

    fn expect_arrangement(&self, cpu: &Cpu) -> Result<(), String> {
        let (bytes, blocks) = (self.element_bytes, self.blocks);
        let most_blocks = match self.arrangement {
            Arrangement::Transposed | Arrangement::Vnni if self.access != Access::Load => {
                return Err("only a load can transpose a block or pack it as VNNI".into());
            }
            Arrangement::Transposed if bytes < 4 && cpu.model < Model::Xe3P => {
                return Err(format!("on {} a transposed block has 32- or 64-bit data", cpu.name));
            }
            Arrangement::Vnni if bytes > 2 => {
                return Err("a VNNI block has 8- or 16-bit data".into());
            }
            Arrangement::Transposed | Arrangement::Typed => 1,
            Arrangement::Rows if self.access == Access::Store => 1,
            Arrangement::Rows if self.is_wide_prefetch(cpu) => 4,
            Arrangement::Rows | Arrangement::Vnni => u64::min(4, 8 / bytes),
        };
        if !blocks.is_power_of_two() || blocks > most_blocks {
            let counts = ["1", "1 or 2", "1, 2 or 4"][most_blocks.ilog2() as usize];
            return Err(format!("the block count must be {counts} here, not {blocks}"));
        }
        Ok(())
    }

    fn expect_extent(&self, cpu: &Cpu) -> Result<(), String> {
        let (name, width_bytes) = (cpu.name, self.width * self.element_bytes);
        let row_bytes = width_bytes * self.blocks;
        if row_bytes > ROW_BYTES
            && !(self.is_wide_prefetch(cpu) && row_bytes == WIDE_PREFETCH_BYTES)
        {
            return Err(format!(
                "a row of all blocks has at most {ROW_BYTES} bytes, not {row_bytes}"
            ));
        }
        if self.arrangement == Arrangement::Typed {
            let bytes = row_bytes * self.height;
            if self.height > TYPED_ROWS || bytes > TYPED_BYTES {
                return Err(format!(
                    "a typed block has at most {TYPED_ROWS} rows and {TYPED_BYTES} bytes, not {} and {bytes}",
                    self.height
                ));
            }
            return Ok(());
        }
        if !width_bytes.is_multiple_of(4) {
            return Err(format!("a block's width must be whole dwords, not {width_bytes} bytes"));
        }
        let (is_early, is_transposed) =
            (cpu.model < Model::Xe3P, self.arrangement == Arrangement::Transposed);
        if is_early
            && is_transposed
            && self.element_bytes == 8
            && (self.width > 4 || self.height != 8)
        {
            return Err(format!(
                "on {name} a transposed block of 64-bit data has 8 rows of at most 4 elements"
            ));
        }
        let most = match self.access {
            Access::Store => STORED_ROWS,
            _ if is_early || is_transposed => 32,
            _ => 64,
        };
        if self.height > most {
            return Err(format!(
                "on {name} this block has at most {most} rows, not {}",
                self.height
            ));
        }
        Ok(())
    }

    /// A row is padded to a power of two, and each block starts on a new register.
    pub fn register_bytes(&self, cpu: &Cpu) -> u64 {
        let Block2d { element_bytes, width, height, .. } = *self;
        let (row, rows) = match self.arrangement {
            Arrangement::Rows | Arrangement::Typed => (width * element_bytes, height),
            Arrangement::Transposed => (height * element_bytes, width),
            Arrangement::Vnni => (width * 4, (height * element_bytes).div_ceil(4)),
        };
        let block = row.next_power_of_two() * rows;
        (self.blocks - 1) * block.next_multiple_of(cpu.register_bytes.into()) + block
    }
}
