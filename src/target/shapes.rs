//! The shapes of the messages that a cpu can send, and the alignment that they need.

use super::cpu::Cpu;
use super::faults::Fault;
use super::intrinsics::Access;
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

    /// Whether each row is a run of one element for each lane.
    pub fn has_rows_of_lanes(self) -> bool {
        !self.is_lane_major() && !self.is_block()
    }

    /// Whether it has one address for all its elements.
    pub fn is_block(self) -> bool {
        matches!(self, Class::Block | Class::LocalBlock | Class::LscBlock)
    }

    pub fn exists_on(self, cpu: &Cpu) -> bool {
        match self {
            Class::Lsc | Class::LscQuad | Class::LscBlock => cpu.has_lsc(),
            Class::LscTyped => cpu.has_typed_lsc,
            Class::Dword
            | Class::Channels
            | Class::Typed
            | Class::SvmWords
            | Class::SvmByte
            | Class::SvmBytes
            | Class::SvmStoredBytes
            | Class::SvmAtomic
            | Class::Block
            | Class::LocalBlock => cpu.has_legacy,
        }
    }

    /// The bytes of the largest legacy block.
    pub fn largest_block(self, cpu: &Cpu) -> u32 {
        if self == Class::LocalBlock { cpu.local_block_bytes } else { 128 }
    }
}

impl Shape {
    /// The alignment that each address needs, in the most tolerant intrinsic of this class.
    pub fn alignment(self, access: Access) -> u32 {
        match self.class {
            Class::Dword if access == Access::Atomic => 4,
            Class::Dword | Class::SvmByte | Class::SvmBytes | Class::SvmStoredBytes => 1,
            // Coordinates count pixels.
            Class::Typed | Class::LscTyped => 1,
            Class::Block if access == Access::Load => 4,
            Class::Block | Class::LocalBlock => 16,
            Class::Channels
            | Class::SvmWords
            | Class::SvmAtomic
            | Class::Lsc
            | Class::LscQuad
            | Class::LscBlock => self.element_bytes,
        }
    }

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
    let unless =
        |fault: Fault, safe: u32, otherwise: u32| if fault.affects(cpu) { safe } else { otherwise };
    let filled = unless(Fault::ShortChannels, full, 1);
    let payload = PAYLOAD_REGISTERS * cpu.register_bytes;
    let fitting = 1 << (payload / lane_bytes).max(1).ilog2();
    let lsc_widest = cpu.lsc_lanes.min(fitting);
    let is_block =
        lane_bytes.is_power_of_two() && (16..=class.largest_block(cpu)).contains(&lane_bytes);

    let (narrowest, widest) = match class {
        Class::Dword | Class::SvmByte => (1, 16),
        Class::Channels => (filled, 16),
        Class::Typed => (full, full),
        Class::SvmAtomic => (1, unless(Fault::WideSvmAtomic, 8, 16)),
        Class::SvmWords if rows == 1 => (1, 16),
        Class::SvmWords if rows == 2 || rows == 4 => (full, fitting.min(16)),
        Class::SvmWords if rows == 8 && lane_bytes == 32 => (full, 8),
        Class::SvmBytes if lane_bytes == 4 => (8, 16),
        Class::SvmStoredBytes if lane_bytes == 4 => (8, unless(Fault::LargeSvmPayload, full, 16)),
        Class::Block | Class::LocalBlock if is_block => (1, 1),
        Class::Lsc | Class::LscQuad if rows == 1 => (1, lsc_widest),
        // The response has room for 16 lanes in each row, however few are sent.
        Class::Lsc | Class::LscQuad if rows <= 4 || rows == 8 => (16, lsc_widest),
        Class::LscBlock if lsc::vector_size_code(rows).is_some() && lane_bytes <= payload => (1, 1),
        Class::LscTyped => (16, 16),
        Class::SvmWords
        | Class::SvmBytes
        | Class::SvmStoredBytes
        | Class::Block
        | Class::LocalBlock
        | Class::Lsc
        | Class::LscQuad
        | Class::LscBlock => return None,
    };
    (class.exists_on(cpu) && narrowest <= widest).then_some(Widths { narrowest, widest })
}
