//! How the bytes of an operand reach the result of a lane-wise instruction.

use crate::ir::{Instruction, Opcode};
use std::ops::Range;

/// What the other one of two operands has in each lane.
pub fn other_constant(at: Instruction, position: usize) -> Option<u64> {
    let other = (at.operands().count() == 2).then(|| at.operand(1 - position))?;
    other.splat_source().unwrap_or(other).as_unsigned()
}

/// The bytes of an operand's lane that one byte of the result comes from. They may lie past its end.
pub fn source_bytes(
    at: Instruction,
    position: usize,
    other: Option<u64>,
    byte: usize,
) -> Range<usize> {
    use Opcode::*;
    let shift = other.filter(|&by| position == 0 && by < 64).map(|by| by as usize);
    let (low, high) = (8 * byte, 8 * byte + 8);
    match (at.opcode(), shift) {
        (Some(LLVMAnd), _)
            if other.is_some_and(|mask| mask.to_le_bytes().get(byte) == Some(&0)) =>
        {
            0..0
        }
        (Some(LLVMSelect), _) if position == 0 => 0..1,
        (Some(LLVMAnd | LLVMOr | LLVMXor | LLVMSelect | LLVMPHI | LLVMTrunc | LLVMZExt), _) => {
            byte..byte + 1
        }
        (Some(LLVMAdd | LLVMSub | LLVMMul), _) => 0..byte + 1,
        (Some(LLVMShl), Some(by)) => {
            low.saturating_sub(by) / 8..high.saturating_sub(by).div_ceil(8)
        }
        (Some(LLVMLShr), Some(by)) => (low + by) / 8..(high + by).div_ceil(8),
        (Some(LLVMAShr), Some(by)) => {
            let sign = at.ty().scalar().int_bits().expect("integers") as usize - 1;
            sign.min(low + by) / 8..(high + by).div_ceil(8)
        }
        _ => 0..usize::MAX,
    }
}
