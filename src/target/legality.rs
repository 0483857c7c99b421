//! Which message shapes a cpu can send. The splitter and the verifier both ask `widths`.

use super::cpu::Cpu;
use super::lsc;

/// Messages that share their legal shapes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// One dword a lane: scaled gathers and scatters, and dword atomics.
    Dword,
    Channels,
    Typed,
    /// svm.gather and svm.scatter of 4- and 8-byte blocks.
    SvmWords,
    /// The same with one byte a lane, which takes a dword.
    SvmByte,
    /// The same with several bytes a lane.
    SvmBytes,
    /// svm.scatter of four or more bytes a lane, to which the back end gives one register of data.
    SvmStoredBytes,
    SvmAtomic,
    Block,
    LocalBlock,
    Lsc,
    LscQuad,
    LscBlock,
    LscTyped,
}

/// The data of a message: `rows` elements (channels, blocks) for each of `lanes` lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub class: Class,
    pub lanes: u32,
    pub rows: u32,
    pub element_bytes: u32,
}

/// The legal lane counts are the powers of two from `narrowest` to `widest`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Widths {
    pub narrowest: u32,
    pub widest: u32,
}

/// No message has more rows: a local block of 256 bytes.
pub const MAX_ROWS: u32 = 256;
/// The most data of one message; past it the length field of a store overflows.
const PAYLOAD_REGISTERS: u32 = 8;

impl Class {
    /// Whether a lane's elements are neighbours in the data; otherwise a row's are.
    pub fn is_lane_major(self) -> bool {
        matches!(self, Class::SvmByte | Class::SvmBytes | Class::SvmStoredBytes)
    }

    pub fn exists_on(self, cpu: &Cpu) -> bool {
        match self {
            Class::Lsc | Class::LscQuad | Class::LscBlock => cpu.has_lsc(),
            Class::LscTyped => cpu.has_typed_lsc,
            _ => cpu.has_legacy,
        }
    }
}

impl Shape {
    pub fn is_legal(self, cpu: &Cpu) -> bool {
        self.lanes.is_power_of_two()
            && widths(cpu, self).is_some_and(|w| (w.narrowest..=w.widest).contains(&self.lanes))
    }
}

/// The lane counts at which `cpu` can send the rows of `shape`, if there are any.
pub fn widths(cpu: &Cpu, shape: Shape) -> Option<Widths> {
    let Shape { class, rows, .. } = shape;
    let lane_bytes = rows * shape.element_bytes;
    // Each row starts on a new register, while the IR type has no gaps: a row must fill one.
    let full = cpu.register_lanes();
    let payload = PAYLOAD_REGISTERS * cpu.register_bytes;
    let fitting = 1 << (payload / lane_bytes).max(1).ilog2();
    let lsc_widest = cpu.lsc_lanes.min(fitting);
    let is_block =
        |largest: u32| lane_bytes.is_power_of_two() && (16..=largest).contains(&lane_bytes);

    let (narrowest, widest) = match class {
        Class::Dword | Class::SvmByte => (1, 16),
        Class::Channels => (full, 16),
        Class::Typed => (full, full),
        Class::SvmAtomic => (1, 8),
        Class::SvmWords if rows == 1 => (1, 16),
        Class::SvmWords if rows == 2 || rows == 4 => (full, fitting.min(16)),
        Class::SvmWords if rows == 8 && lane_bytes == 32 => (full, 8),
        Class::SvmBytes if lane_bytes == 4 => (8, 16),
        Class::SvmStoredBytes if lane_bytes == 4 => (8, full),
        Class::Block if is_block(128) => (1, 1),
        Class::LocalBlock if is_block(cpu.local_block_bytes) => (1, 1),
        Class::Lsc | Class::LscQuad if rows == 1 => (1, lsc_widest),
        // The response has room for 16 lanes in each row, however few are sent.
        Class::Lsc | Class::LscQuad if rows <= 4 || rows == 8 => (16, lsc_widest),
        Class::LscBlock if lsc::vector_size_code(rows).is_some() && lane_bytes <= payload => (1, 1),
        Class::LscTyped => (16, 16),
        _ => return None,
    };
    (class.exists_on(cpu) && narrowest <= widest).then_some(Widths { narrowest, widest })
}

/// Whether `lsc.store.quad` takes a channel mask: x, xy, xyz or xyzw.
pub fn is_legal_store_mask(channels: u64) -> bool {
    (channels + 1).is_power_of_two()
}

/// Whether a predicate region may take `lanes` lanes from `offset`. A send ignores the low bits of
/// the offset, so its predicate must start on a full register's lanes.
pub fn is_legal_predicate_region(cpu: &Cpu, lanes: u32, offset: u32, feeds_send: bool) -> bool {
    matches!(lanes, 4 | 8 | 16 | 32)
        && offset.is_multiple_of(predicate_alignment(cpu, lanes, feeds_send))
}

pub fn predicate_alignment(cpu: &Cpu, lanes: u32, feeds_send: bool) -> u32 {
    lanes.max(cpu.register_lanes() / if feeds_send { 1 } else { 2 })
}
