//! A bound on the size of a variable or of an allocation.

use crate::decode::intrinsic::{Extreme, IntegerIntrinsic, LlvmIntrinsic};
use crate::ir::Opcode::*;
use crate::ir::{GepStep, Instruction, Ranges, Signedness, Value};

/// LLVM bounds each number by its type, which says nothing of a size.
const MOST: u64 = 1 << 30;
const DEEPEST: u32 = 8;

/// A negative size counts as zero, since nothing can be allocated for it.
pub fn largest(ranges: &Ranges, size: Value, at: Instruction) -> Option<u64> {
    size.as_unsigned().or_else(|| Sizes { ranges, at }.largest(size, 0))
}

struct Sizes<'a> {
    ranges: &'a Ranges,
    at: Instruction,
}

impl Sizes<'_> {
    fn largest(&self, size: Value, depth: u32) -> Option<u64> {
        size.ty().int_bits().filter(|&bits| matches!(bits, 32 | 64) && depth < DEEPEST)?;
        let known = self.ranges.largest(size, self.at).max(0) as u64;
        let by_llvm = (known <= MOST).then_some(known);
        by_llvm.into_iter().chain(self.by_operands(size, depth + 1)).min()
    }

    /// Two negative factors have a product of any size. MLIR multiplies dimensions, which are not negative.
    fn has_no_negative_pair(&self, product: Value) -> bool {
        let module = self.at.function().module();
        module.is_from_mlir()
            || product.operands().any(|of| of.bounds(module, Signedness::Signed).0 >= 0)
    }

    /// LLVM gives up on a product once a factor may be far below zero.
    fn by_operands(&self, size: Value, depth: u32) -> Option<u64> {
        let of = |position: usize| self.largest(size.operand(position), depth);
        let largest = match size.opcode()? {
            LLVMAdd => of(0)? + of(1)?,
            LLVMMul if self.has_no_negative_pair(size) => of(0)? * of(1)?,
            LLVMShl => of(0)? << size.operand(1).as_unsigned().filter(|&by| by < 32)?,
            LLVMSExt | LLVMZExt => of(0)?,
            // MLIR takes the address of an element after null.
            LLVMPtrToInt => {
                let (address, module) = (size.operand(0), self.at.function().module());
                let [GepStep::Index { index, stride }] = address.gep_steps(module)?[..] else {
                    return None;
                };
                address.operand(0).is_zero().then_some(())?;
                self.largest(index, depth)?.checked_mul(stride)?
            }
            _ => match LlvmIntrinsic::of(size)? {
                LlvmIntrinsic::Integer(IntegerIntrinsic::Pick(
                    Signedness::Signed,
                    Extreme::Least,
                )) => of(0).into_iter().chain(of(1)).min()?,
                _ => return None,
            },
        };
        (largest <= MOST).then_some(largest)
    }
}
