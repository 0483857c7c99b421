//! Avoids `Fault::LostCarry`, on the cpus that add 64-bit integers in halves.
//!
//! The carry waits in the accumulator, which a product uses too. To drop the move that makes a low half,
//! the last stage lifts the sum of those halves above the next write to the move's source. The move
//! that is left of a seal has both halves, and so two users, and nothing is lifted for it.

use super::seals::{Seals, Strength, is_sealable};
use crate::decode::callee::{Callee, Callees, calls};
use crate::ir::Opcode::*;
use crate::ir::{Block, Function, Instruction, Value};
use rustc_hash::FxHashMap;

/// A longer chain of moves counts as overwritten, and a longer tree of sums as ending with its block.
const LONGEST_CHAIN: usize = 8;

pub fn guard(seals: &mut Seals, callees: &mut Callees, function: Function) {
    for block in function.blocks() {
        let order = Order::of(block);
        for at in block.instructions().filter(|&at| may_add_halves(at)) {
            let end = order.end_of_sum(at);
            let Some(product) = order.last_product_before(end) else { continue };
            for (position, operand) in at.operands().enumerate() {
                let is_long = operand.ty().scalar().is_int(64) && is_sealable(operand);
                if is_long && order.place(operand) < product && copies_shared(callees, operand) {
                    seals.operand(at, position, Strength::Soft);
                }
            }
        }
    }
}

/// The instructions of a block, numbered from 1.
struct Order {
    places: FxHashMap<Value, usize>,
    products: Vec<usize>,
}

impl Order {
    fn of(block: Block) -> Order {
        let numbered = || block.instructions().zip(1..);
        Order {
            places: numbered().map(|(at, place)| (at.value(), place)).collect(),
            products: numbered()
                .filter(|&(at, _)| may_multiply(at))
                .map(|(_, place)| place)
                .collect(),
        }
    }

    /// LLVM may sink a value of another block to the start of this one.
    fn place(&self, value: Value) -> usize {
        self.places.get(&value).copied().unwrap_or(0)
    }

    fn last_product_before(&self, end: usize) -> Option<usize> {
        self.products[..self.products.partition_point(|&place| place < end)].last().copied()
    }

    /// LLVM builds a tree of sums anew at its root.
    fn end_of_sum(&self, mut sum: Instruction) -> usize {
        for _ in 0..LONGEST_CHAIN {
            match sum.lone_user() {
                Some(user) if may_add_halves(user) && user.block() == sum.block() => sum = user,
                _ => return self.place(sum.value()),
            }
        }
        usize::MAX
    }
}

fn may_add_halves(at: Instruction) -> bool {
    match at.opcode() {
        Some(LLVMAdd | LLVMSub) => at.ty().scalar().is_int(64),
        Some(LLVMGetElementPtr | LLVMIntToPtr) => true,
        _ => at.ty().scalar().is_int(64) && calls(at, &["abs", "absi"]),
    }
}

/// The size of an element is a factor of an address.
fn may_multiply(at: Instruction) -> bool {
    let by_power_of_two = || at.operand(1).as_unsigned().is_some_and(u64::is_power_of_two);
    match at.opcode() {
        Some(LLVMMul | LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem) => !by_power_of_two(),
        Some(LLVMGetElementPtr) => {
            let steps_by_numbers = at.operand_count() == 2
                && at
                    .gep_source_type()
                    .is_some_and(|ty| ty.int_bits().or(ty.float_bits()).is_some());
            !steps_by_numbers && at.operands().skip(1).any(|index| !index.is_constant())
        }
        _ => at.callee().is_some_and(|callee| {
            let name = callee.name();
            name.starts_with("llvm.") && (name.contains("mul") || name.contains("mad"))
        }),
    }
}

/// Whether its low half may be a move of a value with another user, which may take over the register.
fn copies_shared(callees: &mut Callees, value: Value) -> bool {
    let mut pending = vec![value];
    for _ in 0..LONGEST_CHAIN {
        let Some(copy) = pending.pop() else { return false };
        let sources = match copy.opcode() {
            Some(LLVMZExt | LLVMSExt | LLVMTrunc | LLVMBitCast | LLVMPtrToInt) => 1,
            Some(LLVMLShr | LLVMAShr | LLVMShl | LLVMExtractElement) => 1,
            Some(LLVMAnd | LLVMOr | LLVMInsertElement | LLVMShuffleVector) => 2,
            _ => match callees.of(copy) {
                Callee::Region(kind) if kind.is_write() => 2,
                Callee::Region(_) => 1,
                _ => continue,
            },
        };
        for source in copy.operands().take(sources).filter(|source| !source.is_constant()) {
            if source.lone_user().is_none() {
                return true;
            }
            pending.push(source);
        }
    }
    !pending.is_empty()
}
