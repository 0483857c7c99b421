//! Decides what the whole version of a loop assumes.

use super::super::motion::Motions;
use super::bounds::{Bound, Bounds, NewBound};
use crate::decode::callee::Callee;
use crate::decode::portable::Portable;
use crate::ir::Opcode::*;
use crate::ir::{Block, Effects, Instruction, Loop, Module, Value, contents};
use rustc_hash::{FxHashMap, FxHashSet};

/// The copy must free an access of its mask for each so many instructions.
const MOST_FOR_EACH_ACCESS: usize = 512;
/// How many operations may lie between a mask and its comparisons, a chain of insertions apart.
const DEEPEST: u32 = 32;

pub struct Plan {
    pub bounds: Vec<Bound>,
    pub pace: i64,
    pub folds: FxHashMap<Value, Value>,
    /// The accesses whose masks are full within the bounds.
    pub freed: Vec<Instruction>,
}

pub fn plan(module: Module, within: &Loop, motions: &Motions) -> Option<Plan> {
    let body = Vec::from_iter(within.own_blocks.iter().flat_map(|block| block.instructions()));
    if !body.iter().all(|&at| can_be_copied(at)) || has_inner_cycle(within) {
        return None;
    }
    let mut masks = Masks { within, bounds: Bounds::new(motions), known: FxHashMap::default() };
    // The whole version leaves only for the other, so it must know of each exit that it is not taken.
    for &block in &within.own_blocks {
        if let Some(exit) = block.successors().position(|next| !within.contains(next))
            && !masks.bounds.assume(block.branch_condition()?, exit == 1, NewBound::Allowed)
        {
            return None;
        }
    }
    let (pace, exits) = (masks.bounds.pace?, masks.bounds.folds.len());
    let guarded = within.own_blocks.iter().filter(|&&block| masks.enter(module, block)).count();
    let (mut masked, mut freed) = (guarded, Vec::new());
    for &at in &body {
        if let Some(mask) = mask_of(at).filter(|mask| !mask.is_constant()) {
            masked += 1;
            if masks.fill(mask, NewBound::Allowed, DEEPEST) {
                freed.push(at);
            }
        }
    }
    if masks.bounds.folds.len() == exits || body.len() > MOST_FOR_EACH_ACCESS * masked {
        return None;
    }
    // Arithmetic has masks of its own, which are cut from the same sizes.
    for at in body.iter().filter(|at| at.is(LLVMICmp)) {
        masks.fill(at.value(), NewBound::Refused, DEEPEST);
    }
    Some(Plan { bounds: masks.bounds.all, pace, folds: masks.bounds.folds, freed })
}

/// A cycle with two ways in is no loop to LLVM.
fn has_inner_cycle(within: &Loop) -> bool {
    let mut earlier = FxHashSet::default();
    within.own_blocks.iter().any(|&block| {
        earlier.insert(block);
        block.successors().any(|next| next != within.header && earlier.contains(&next))
    })
}

/// A barrier or an exchange between work-items must stay one instruction.
fn can_be_copied(at: Instruction) -> bool {
    if at.next().is_none() {
        return at.is_branch();
    }
    if !at.is(LLVMCall) {
        return !at.is(LLVMAlloca);
    }
    at.as_call().is_some_and(|call| {
        let is_known = match Callee::of(call.callee()) {
            Callee::Portable | Callee::AcrossLanes | Callee::View => true,
            Callee::Other => {
                call.callee().is_known_intrinsic()
                    || call.callee().is_declaration() && at.memory_effects() == Effects::None
            }
            Callee::Region(_) | Callee::OtherGenx => at.memory_effects() == Effects::None,
            _ => false,
        };
        is_known && !call.is_convergent() && !call.has_operand_bundles()
    })
}

/// The mask of a call that accesses memory.
pub fn mask_of(at: Instruction) -> Option<Value> {
    let call = at.as_call().filter(|_| at.memory_effects() != Effects::None)?;
    let is_access = matches!(Callee::of(call.callee()), Callee::Portable | Callee::View);
    call.arguments().find(|argument| contents::is_mask(argument.ty())).filter(|_| is_access)
}

struct Masks<'a> {
    within: &'a Loop,
    bounds: Bounds<'a>,
    /// Whether each mask or bit that was looked at is full.
    known: FxHashMap<Value, bool>,
}

impl Masks<'_> {
    /// A row that may lie outside its view is behind a branch. Tells whether that is now always taken.
    fn enter(&mut self, module: Module, block: Block) -> bool {
        let moves_vector = |at: Instruction| match at.as_memory_access() {
            Some(access) => access.moved_type().count() > 1,
            None => at.as_call().is_some_and(|call| Portable::decode(module, call).is_some()),
        };
        let [from] = Vec::from_iter(block.predecessors())[..] else { return false };
        let Some(condition) = from.branch_condition() else { return false };
        from.successors().next() == Some(block)
            && from.successors().all(|next| self.within.contains(next))
            && block.instructions().any(moves_vector)
            && self.fill(condition, NewBound::Allowed, DEEPEST)
    }

    /// Assumes what it can of the comparisons that make `mask`, and tells whether it is then full.
    fn fill(&mut self, mask: Value, new_bound: NewBound, depth: u32) -> bool {
        if mask.is_constant() {
            return mask.is_all_true();
        }
        if let Some(&is_full) = self.known.get(&mask) {
            return is_full;
        }
        let is_full = if mask.is(LLVMICmp) {
            match self.bounds.folds.get(&mask) {
                Some(constant) => constant.is_all_true(),
                None => self.bounds.assume(mask, true, new_bound),
            }
        } else {
            let parts = parts(mask).filter(|_| depth > 0).unwrap_or_default();
            let full = parts.iter().filter(|&&part| self.fill(part, new_bound, depth - 1)).count();
            full > 0 && full == parts.len()
        };
        // The copy would not compute this one anew.
        if is_full && !self.within.defines(mask) {
            self.bounds.folds.insert(mask, mask.ty().constant(1));
        }
        self.known.insert(mask, is_full);
        is_full
    }
}

/// The masks and bits that make this one full if they all are.
fn parts(mask: Value) -> Option<Vec<Value>> {
    match mask.opcode()? {
        LLVMAnd => Some(mask.operands().collect()),
        LLVMSelect if mask.operand(2).is_zero() => Some(mask.operands().take(2).collect()),
        LLVMExtractElement => Some(vec![mask.operand(0)]),
        LLVMShuffleVector => Some(vec![mask.splat_source()?]),
        LLVMInsertElement => mask.inserted_lanes(),
        _ => None,
    }
}
