//! One variable serves all the rounds of a loop, so a round must not hand its address on.

use crate::driver::Session;
use crate::ir::{Block, Definition, Instruction, Opcode};
use crate::passes::spirv::support::types::holds;
use crate::target::spirv::Flavour;
use rustc_hash::{FxHashMap, FxHashSet};

pub fn run(session: &mut Session, _: Flavour, function: Definition) {
    let blocks = function.blocks_in_order();
    let numbers: FxHashMap<Block, usize> = blocks.iter().copied().zip(0..).collect();
    let (repeated, mut seen) = (blocks_in_loops(&blocks, &numbers), FxHashSet::default());
    for (number, block) in blocks.iter().enumerate().rev().filter(|&(number, _)| repeated[number]) {
        for alloca in block.instructions().filter(|at| at.is(Opcode::LLVMAlloca)) {
            let is_earlier =
                |at: Instruction| numbers.get(&at.block()).is_some_and(|&own| own <= number);
            if is_handed_on(alloca, is_earlier, &mut seen) {
                let rule = "SPIR-V has one variable for all the rounds of a loop, so the address \
                    of this one must not be stored or reach the next round";
                session.refuse(alloca, rule.into());
            }
        }
    }
}

/// For each block, whether a path leads from it back to it. Walking the edges backwards, from each
/// block in order, reaches just the blocks of its cycles that no earlier walk has taken.
fn blocks_in_loops(blocks: &[Block], numbers: &FxHashMap<Block, usize>) -> Vec<bool> {
    let mut sources = vec![Vec::new(); blocks.len()];
    for (from, block) in blocks.iter().enumerate() {
        block.successors().for_each(|to| sources[numbers[&to]].push(from));
    }
    let mut repeated = vec![false; blocks.len()];
    for first in 0..blocks.len() {
        let mut pending = if repeated[first] { Vec::new() } else { vec![first] };
        while let Some(block) = pending.pop() {
            for &from in sources[block].iter().filter(|&&from| from >= first) {
                if !std::mem::replace(&mut repeated[from], true) {
                    pending.push(from);
                }
            }
        }
    }
    repeated
}

/// `seen` has what the allocas of later blocks lead to, for which the test is stricter.
fn is_handed_on(
    alloca: Instruction,
    is_earlier: impl Fn(Instruction) -> bool,
    seen: &mut FxHashSet<Instruction>,
) -> bool {
    let mut pending = vec![alloca];
    while let Some(address) = pending.pop() {
        for user in address.users() {
            if user.is(Opcode::LLVMStore) && user.operand(0) == address
                || user.is(Opcode::LLVMPHI) && is_earlier(user)
            {
                return true;
            }
            let is_number = user.is(Opcode::LLVMPtrToInt) || address.ty().int_bits() > Some(1);
            let passes_on = !user.is(Opcode::LLVMLoad)
                && (is_number || holds(user.ty(), |leaf| leaf.address_space().is_some()));
            if passes_on && seen.insert(user) {
                pending.push(user);
            }
        }
    }
    false
}
