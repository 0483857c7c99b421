//! A decoded instruction.

use crate::number::DataType;

pub struct Instruction {
    pub text: String,
    /// In bytes, from any fixed place.
    pub offset: usize,
    /// Such as `add`, `math` or `send`.
    pub opcode: String,
    /// What follows the opcode's dot: the function of `math`, the table of `bfn`, the unit of `send`.
    pub function: String,
    pub lanes: usize,
    /// The channel of lane 0, in the execution mask and in the flags.
    pub first_channel: usize,
    pub ignores_mask: bool,
    pub predicate: Option<Predicate>,
    /// The condition, and the first bit of the flag that it sets.
    pub condition: Option<(Condition, usize)>,
    pub saturates: bool,
    pub writes_accumulator: bool,
    pub ends_thread: bool,
    /// The next instruction follows it at once, as in a chain of `dpas`.
    pub is_chained: bool,
    /// The destination comes first.
    pub operands: Vec<Operand>,
    /// The instructions that a branch names: JIP, and then UIP.
    pub targets: Vec<usize>,
    /// The registers of a send's second payload, if its extended descriptor does not hold that.
    pub second_length: Option<usize>,
    /// The part of an extended descriptor that stays in the instruction when the rest is in `a0`.
    pub offset_bits: u32,
    /// Those of the last two operands of a `dpas`.
    pub precisions: Vec<Precision>,
}

/// The elements of a factor of `dpas`.
#[derive(Clone, Copy)]
pub enum Precision {
    /// Of so many bits.
    Signed(usize),
    Unsigned(usize),
    Half,
    BFloat,
    Tf32,
}

impl Precision {
    pub fn bits(self) -> usize {
        match self {
            Precision::Signed(bits) | Precision::Unsigned(bits) => bits,
            Precision::Half | Precision::BFloat => 16,
            Precision::Tf32 => 32,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Predicate {
    /// The first bit of the flag, counted through all flag registers.
    pub flag: usize,
    pub is_inverted: bool,
    pub combination: Combination,
}

/// How a lane's predicate comes from a group of so many flag bits.
#[derive(Clone, Copy)]
pub enum Combination {
    Any(usize),
    All(usize),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Condition {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Unordered,
    Overflow,
    /// The first step of a division or a square root gave the final result.
    EarlyOut,
}

#[derive(Clone, Copy, PartialEq)]
pub enum File {
    General,
    Accumulator,
    Flag,
    Address,
    Control,
    State,
    Notification,
    Scalar,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Location {
    Null,
    Immediate(u64),
    /// Eight 4-bit integers.
    Nibbles(u32),
    /// Four 8-bit floats.
    SmallFloats(u32),
    /// A byte offset in a register file.
    Direct(File, usize),
    /// General registers at `offset` from the word of `a0`. With `per_row`, each row has a word.
    Indirect {
        word: usize,
        offset: i64,
        per_row: bool,
    },
    /// The payload of a send, whose register numbers are listed from this byte of `s0`.
    Listed(usize),
}

/// Lane `i` is element `i / width * row_stride + i % width * stride`.
#[derive(Clone, Copy)]
pub struct Region {
    pub row_stride: usize,
    pub width: usize,
    pub stride: usize,
}

#[derive(Clone, Copy)]
pub struct Operand {
    pub location: Location,
    pub region: Region,
    pub ty: DataType,
    pub is_absolute: bool,
    pub is_negated: bool,
    pub is_complemented: bool,
}
