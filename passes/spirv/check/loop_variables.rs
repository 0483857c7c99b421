//! One variable serves all the rounds of a loop, so a round must not hand its address on.

use crate::driver::Session;
use crate::ir::{Block, Definition, Instruction, Opcode};
use crate::passes::spirv::support::types::holds;
use crate::target::spirv::Flavour;
use rustc_hash::{FxHashMap, FxHashSet};

pub fn run(session: &mut Session, _: Flavour, function: Definition) {
    let blocks = function.blocks_in_order();
    let numbers: FxHashMap<Block, usize> = blocks.iter().copied().zip(0..).collect();
    let (mut first_header, mut seen) = (usize::MAX, FxHashSet::default());
    for (number, block) in blocks.iter().enumerate().rev() {
        first_header = block.targets().map(|to| numbers[&to]).fold(first_header, usize::min);
        if first_header > number {
            continue;
        }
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
