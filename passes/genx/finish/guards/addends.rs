//! Avoids `Fault::SunkRead`. The back end moves the addend of a product down to the sum, so that
//! addend must be no read of memory with a write in between.

use super::seals::{Seals, Strength, is_sealable};
use crate::decode::callee::{Callee, Callees, calls};
use crate::ir::Opcode::*;
use crate::ir::{Block, Effects, FastMath, Function, Instruction, Value};
use rustc_hash::FxHashMap;

/// A stretch of a block between two writes, by its number.
type Stretch = (Block, usize);

pub fn guard(seals: &mut Seals, callees: &mut Callees, function: Function) {
    let mut reads: FxHashMap<Value, Stretch> = FxHashMap::default();
    for block in function.blocks_in_order() {
        let mut writes = 0;
        for at in block.instructions() {
            let is_stale =
                |operand: &Value| reads.get(operand).is_some_and(|&own| own != (block, writes));
            for (position, operand) in at.operands().enumerate() {
                if is_stale(&operand) && may_add(at, position) {
                    seals.operand(at, position, Strength::Soft);
                }
            }
            let stretch = match at.memory_effects() {
                Effects::Reads => Some((block, writes)),
                Effects::Writes => {
                    writes += 1;
                    None
                }
                Effects::None if passes_on(callees, at) => {
                    let parts = at.operands().filter_map(|operand| reads.get(&operand).copied());
                    parts.max_by_key(|&own| own != (block, writes))
                }
                Effects::None => None,
            };
            reads.extend(stretch.filter(|_| is_sealable(at.value())).map(|own| (at.value(), own)));
        }
    }
    // An unrolled loop has no phi between the read and the sum of the next round.
    for phi in function.instructions().filter(|at| at.is(LLVMPHI)) {
        let adds = |user: Instruction| {
            user.operands()
                .enumerate()
                .any(|(position, own)| own == phi.value() && may_add(user, position))
        };
        if phi.users().filter(|user| !user.is(LLVMPHI)).any(adds) {
            seals.operands(phi, |own| reads.contains_key(&own), Strength::Soft);
        }
    }
}

/// Whether the back end may merge it into the read.
fn passes_on(callees: &mut Callees, at: Instruction) -> bool {
    matches!(at.opcode(), Some(LLVMBitCast | LLVMFreeze | LLVMSelect))
        || matches!(callees.of(at), Callee::Region(_))
}

fn may_add(at: Instruction, position: usize) -> bool {
    match at.opcode() {
        Some(LLVMAdd | LLVMSub | LLVMGetElementPtr) => true,
        Some(LLVMFAdd | LLVMFSub) => at.allows(FastMath::CONTRACT),
        _ => position == 2 && calls(at, &["fma", "fmuladd"]),
    }
}
