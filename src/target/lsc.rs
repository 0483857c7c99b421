//! The codes in the constant operands of an LSC message.

pub const LOAD: u64 = 0;
pub const LOAD_QUAD: u64 = 2;
pub const STORE: u64 = 4;
pub const STORE_QUAD: u64 = 6;
pub const ATOMICS: std::ops::RangeInclusive<u64> = 8..=26;

const FLOAT_ATOMICS: std::ops::RangeInclusive<u64> = 19..=23;

/// The data size d16u32h: a word in the high half of a dword.
pub const HIGH_HALF: u64 = 7;

/// The order operand: one address a lane, or one block.
pub const SCATTERED: u64 = 1;
pub const TRANSPOSED: u64 = 2;

/// The cache hint that bypasses a cache, at either level.
pub const UNCACHED: u64 = 1;

/// Immediate offsets below this fit the descriptor of every message that has room for one.
pub const OFFSET_REACH: u64 = 1 << 19;

/// A data size code, the bytes that it moves, and the bytes of the element that holds them.
const DATA_SIZES: [(u64, u32, u32); 7] =
    [(3, 4, 4), (4, 8, 8), (5, 1, 4), (6, 2, 4), (7, 2, 4), (1, 1, 1), (2, 2, 2)];

/// Code 1 comes first.
const VECTOR_SIZES: [u32; 8] = [1, 2, 3, 4, 8, 16, 32, 64];

/// The source operands that an atomic sub-opcode reads.
pub fn atomic_sources(sub_opcode: u64) -> usize {
    match sub_opcode {
        // inc, dec and load
        8..=10 => 0,
        // cas and fcas
        18 | 23 => 2,
        _ => 1,
    }
}

pub fn is_float_atomic(sub_opcode: u64) -> bool {
    FLOAT_ATOMICS.contains(&sub_opcode)
}

/// Whether a store takes a channel mask: only x, xy, xyz and xyzw exist.
pub fn is_storable_mask(channels: u64) -> bool {
    (channels + 1).is_power_of_two()
}

/// The bytes moved and the bytes of the element, for a data size code.
pub fn data_size(code: u64) -> Option<(u32, u32)> {
    let row = DATA_SIZES.iter().find(|row| row.0 == code)?;
    Some((row.1, row.2))
}

/// The code that moves 1, 2, 4 or 8 bytes, in the low part of at least a dword.
pub fn data_size_code(bytes: u32) -> Option<u64> {
    DATA_SIZES.iter().find(|row| row.1 == bytes).map(|row| row.0)
}

pub fn vector_size(code: u64) -> Option<u32> {
    VECTOR_SIZES.get(usize::try_from(code.checked_sub(1)?).ok()?).copied()
}

pub fn vector_size_code(elements: u32) -> Option<u64> {
    let at = VECTOR_SIZES.iter().position(|&size| size == elements)?;
    Some(at as u64 + 1)
}
