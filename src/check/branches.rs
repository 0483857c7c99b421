//! The proof of the blocks around a second version, and around a test that is seldom needed.
//!
//!     br %condition, %full, %part          br %suspect, %test, %after
//!     full:  the twins                     test:  arithmetic
//!     part:  their models                  after: phi [%tested, %test], [%mask, %before]
//!     after: a phi of twin and model

use super::Verdict;
use super::callee::KnownCallees;
use super::passage::Passage;
use crate::ir::{Block, Instruction, Opcode, Phi, Value};
use rustc_hash::{FxHashMap, FxHashSet};

type Outcome = Result<(), &'static str>;

/// The twins run where `condition` holds, the models elsewhere, and later code reads whichever ran.
pub fn check_versions(condition: Value, pairs: &[(Instruction, Instruction)]) -> Verdict {
    verdict("the branch to the version in blocks", versions(condition, pairs))
}

/// Each phi has the value of its select, and the block that the branch may skip has no effect.
pub fn check_bypass(pairs: &[(Instruction, Phi)]) -> Verdict {
    verdict("the branch around the collision test", bypass(pairs))
}

fn verdict(subject: &str, outcome: Outcome) -> Verdict {
    match outcome {
        Ok(()) => Verdict::Proved,
        Err(fault) => Verdict::Refuted(format!("{subject} {fault}")),
    }
}

fn versions(condition: Value, pairs: &[(Instruction, Instruction)]) -> Outcome {
    let (part, full) = (pairs[0].0.block(), pairs[0].1.block());
    let (models, twins): (FxHashSet<_>, FxHashSet<_>) = pairs.iter().copied().unzip();
    let (before, after) = ends(full, &twins)?;
    if ends(part, &models)? != (before, after) {
        return Err(OTHER_WAYS);
    }
    expect_choice(before, condition, [full, part], after)?;

    let twin_of: FxHashMap<Value, Value> =
        pairs.iter().map(|(model, twin)| (model.value(), twin.value())).collect();
    for phi in after.instructions().map_while(|at| at.as_phi()) {
        let model = arriving(phi, part);
        if model.and_then(|model| twin_of.get(&model).copied()) != arriving(phi, full) {
            return Err(OTHER_VALUE);
        }
    }
    Ok(())
}

fn bypass(pairs: &[(Instruction, Phi)]) -> Outcome {
    let (first, after) = (pairs[0].0, pairs[0].0.block());
    let skipped = after.predecessors().find(|block| block.successors().eq([after]));
    let skipped = skipped.ok_or(OTHER_WAYS)?;
    let (before, _) = ends(skipped, &FxHashSet::default())?;
    expect_choice(before, first.operand(0), [skipped, after], after)?;
    for &(select, phi) in pairs {
        let is_alike = select.is(Opcode::LLVMSelect)
            && [select.block(), phi.block()] == [after, after]
            && select.operand(0) == first.operand(0)
            && arriving(phi, skipped) == Some(select.operand(1))
            && arriving(phi, before) == Some(select.operand(2));
        if !is_alike {
            return Err(OTHER_VALUE);
        }
    }
    Ok(())
}

const OTHER_WAYS: &str = "does not have two ways that meet again";
const OTHER_VALUE: &str = "gives later code another value";

/// The one block before `way` and the one after it. `way` holds all of `own`, and no other effect.
fn ends(way: Block, own: &FxHashSet<Instruction>) -> Result<(Block, Block), &'static str> {
    let (predecessors, successors) =
        (Vec::from_iter(way.predecessors()), Vec::from_iter(way.successors()));
    let (&[before], &[after]) = (&predecessors[..], &successors[..]) else {
        return Err(OTHER_WAYS);
    };
    let mut callees = KnownCallees::default();
    let has_effect = |at: Instruction| !matches!(Passage::of(at, &mut callees), Passage::Free);
    if own.iter().any(|at| at.block() != way)
        || way.instructions().filter(|at| !own.contains(at)).any(has_effect)
    {
        return Err("has an effect on one of its ways only");
    }
    Ok((before, after))
}

fn expect_choice(before: Block, condition: Value, ways: [Block; 2], after: Block) -> Outcome {
    if before.branch_condition() != Some(condition) || !before.successors().eq(ways) {
        return Err("does not follow its condition");
    }
    if after.predecessors().count() != 2 {
        return Err(OTHER_WAYS);
    }
    Ok(())
}

fn arriving(phi: Phi, from: Block) -> Option<Value> {
    phi.incoming().find(|&(_, block)| block == from).map(|(value, _)| value)
}
