//! The removal of what a function computes in vain.

use super::{Definition, Instruction, Value};
use rustc_hash::FxHashSet;

/// LLVM's `adce` searches a list of all conditional branches for each of them.
const MOST_BRANCHES_FOR_ADCE: usize = 2048;

/// Erases unreachable blocks and the instructions that lead to no effect, cycles of phis included.
/// A function with very many branches keeps those that decide nothing.
pub fn erase_dead_code(function: Definition) {
    let branches = function.blocks().filter(|block| block.successors().nth(1).is_some()).count();
    if branches <= MOST_BRANCHES_FOR_ADCE {
        return function.run_passes(c"adce,unreachableblockelim");
    }
    function.run_passes(c"unreachableblockelim");
    let (removable, mut pending): (Vec<Instruction>, Vec<Instruction>) =
        function.instructions().partition(|at| at.is_removable());
    let mut dead: FxHashSet<Instruction> = removable.iter().copied().collect();
    while let Some(live) = pending.pop() {
        pending
            .extend(live.operands().filter_map(Value::as_instruction).filter(|at| dead.remove(at)));
    }
    removable.into_iter().rev().filter(|at| dead.contains(at)).for_each(Instruction::erase);
}
