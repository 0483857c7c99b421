//! Nested control flow takes one more level for each early exit, as for each bounds check. Where there are
//! many, each becomes a placeholder, and `emit` writes a selection that returns.
//!
//! ```text
//! br %failed, %return, %next  =>  call @exit.if(%failed)
//!                                 br %next
//! ```

use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::walk::LeadingTo;
use crate::ir::{Block, Definition};
use crate::passes::spirv::analysis::placeholders::Placeholder;
use crate::passes::spirv::analysis::structure::has_fixed_shape;
use crate::rules::formulas::by_constant;
use rustc_hash::FxHashSet;

/// So few cost less as nested branches than they do to a driver as returns.
const FEW: usize = 32;
/// How many empty blocks may lie before the return.
const FARTHEST: usize = 4;

pub fn run(session: &mut Session, function: Definition) {
    if !session.options.is_emitted || has_fixed_shape(function) {
        return;
    }
    let exits =
        Vec::from_iter(function.blocks().filter_map(|block| Some((block, leaving_arm(block)?))));
    if exits.len() <= FEW {
        return;
    }
    // A loop must keep one exit, so an edge goes only if another way leads to a return.
    let leaving = FxHashSet::from_iter(exits.iter().map(|&(block, _)| block));
    let is_last = |block: &Block| !leaving.contains(block) && block.successors().all(only_returns);
    let lasts = function.blocks().filter(|&block| !only_returns(block)).filter(is_last);
    let (builder, mut ending) = (&session.builder, LeadingTo::new(lasts));
    for (block, arm) in exits.into_iter().rev() {
        let (branch, next) =
            (block.terminator(), block.successors().nth(1 - arm).expect("two arms"));
        if !ending.contains(next) {
            ending.add(block);
            continue;
        }
        builder.before(branch);
        let condition = branch.operand(0);
        let leaves = if arm == 0 { condition } else { by_constant(builder, LLVMXor, condition, 1) };
        Placeholder::ExitIf.call(builder, &[leaves]);
        builder.branch(next);
        branch.erase();
    }
    function.run_passes(c"unreachableblockelim");
}

fn leaving_arm(block: Block) -> Option<usize> {
    block.branch_condition()?;
    match Vec::from_iter(block.successors().map(only_returns))[..] {
        [true, false] => Some(0),
        [false, true] => Some(1),
        _ => None,
    }
}

fn only_returns(mut block: Block) -> bool {
    for _ in 0..FARTHEST {
        let first = block.instructions().next().expect("a terminator");
        if !first.is_branch() || block.branch_condition().is_some() {
            return first.is(LLVMRet) || first.is(LLVMUnreachable);
        }
        block = block.successors().next().expect("a branch has a target");
    }
    false
}
