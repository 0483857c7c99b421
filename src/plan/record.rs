//! Cuts what each lane of a masked access moves into the units that messages can carry.

use crate::target::cpu::Cpu;
use crate::target::faults::Fault;
use crate::target::intrinsics::Memory;
use smallvec::SmallVec;

/// The most fields that one record spans: the channels of a message.
pub const MAX_FIELDS: u32 = 4;

/// The fields at one lane's address. A plain access has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    /// 1, 2, 4 or 8.
    pub field_bytes: u32,
    /// Bit k stands for the field at `k * field_bytes`. Bit 0 is set.
    pub fields: u32,
    pub align: u64,
    pub is_store: bool,
}

/// One message. Bit k of `channels` stands for the unit at `offset + k * unit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub offset: u32,
    pub channels: u32,
}

/// The parts cover exactly the record's bytes, in ascending order.
#[derive(Debug, PartialEq, Eq)]
pub struct Cut {
    pub unit: u32,
    /// Whether the units are aligned dwords or qwords; otherwise they go as bytes.
    pub is_words: bool,
    pub parts: SmallVec<[Part; 4]>,
}

impl Record {
    pub fn span(self) -> u32 {
        (self.fields.ilog2() + 1) * self.field_bytes
    }

    /// Bit k tells whether the k-th stretch of `unit` bytes starts inside a field.
    fn units(self, unit: u32) -> u64 {
        let is_inside = |k: &u32| self.fields >> (k * unit / self.field_bytes) & 1 == 1;
        (0..self.span().div_ceil(unit)).filter(is_inside).map(|k| 1 << k).sum()
    }

    /// Whether the fields fill whole units.
    fn fills(self, unit: u32) -> bool {
        let (bytes, units) = (self.units(1), self.units(unit));
        (0..self.span().next_multiple_of(unit))
            .all(|at| bytes >> at & 1 == units >> (at / unit) & 1)
    }

    pub fn cut(self, cpu: &Cpu, memory: Memory) -> Cut {
        // Legacy messages move up to four bytes at any alignment, and have no qwords in local
        // memory. LSC data is kept aligned, since the vISA specification promises nothing else.
        let is_sendable = |&unit: &u32| match unit {
            8 => {
                self.field_bytes == 8
                    && self.align >= 8
                    && (cpu.has_lsc() || memory == Memory::Flat)
            }
            _ => self.fills(unit) && (!cpu.has_lsc() || self.align >= unit.into()),
        };
        let unit = [8, 4, 2].into_iter().find(is_sendable).unwrap_or(1);
        let is_words = unit >= 4 && self.align >= unit.into();

        let mut parts = SmallVec::new();
        let mut left = self.units(unit);
        while left != 0 {
            let first = left.trailing_zeros();
            let window = (left >> first) as u32 & ((1 << MAX_FIELDS) - 1);
            // Only dwords may have gaps, though not in an LSC store. svm.gather has no 3 blocks.
            let channels = match (is_words, unit, window.trailing_ones()) {
                (false, ..) => 1,
                (_, 4, _)
                    if !(self.is_store
                        && cpu.has_lsc()
                        && Fault::SkippedStoreChannel.affects(cpu)) =>
                {
                    window
                }
                (_, _, 3) if !cpu.has_lsc() => 0b11,
                (_, _, run) => (1 << run) - 1,
            };
            parts.push(Part { offset: first * unit, channels });
            left &= !(u64::from(channels) << first);
        }
        Cut { unit, is_words, parts }
    }
}
