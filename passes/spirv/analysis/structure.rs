//! Control flow is *nested* if its blocks fold into one through sequences, selections and loops that each
//! have a merge block of their own, as MLIR's `scf` gives them. This finds those constructs.

use crate::decode::intrinsic::{LlvmIntrinsic, calls_of};
use crate::ir::Opcode::LLVMRet;
use crate::ir::{Block, Definition};
use rustc_hash::FxHashMap;
use std::iter::successors;

#[derive(Default)]
pub struct Structure {
    /// The blocks of each construct lie together.
    pub blocks: Vec<Block>,
    /// The merge block for each block that ends in the branch of a selection.
    pub selections: FxHashMap<Block, Block>,
    /// By their headers.
    pub loops: FxHashMap<Block, Loop>,
    pub depth: u32,
}

#[derive(Clone, Copy)]
pub struct Loop {
    pub latch: Block,
    pub exit: Block,
}

/// Blocks that have folded into the first of them, whose number it has.
struct Piece {
    /// Where the edges out of it start.
    end: Block,
    targets: Vec<usize>,
    entries: u32,
    depth: u32,
    /// The last block of the chain that `Folder::following` makes.
    last: Block,
}

struct Folder<'a> {
    firsts: Vec<Block>,
    pieces: Vec<Piece>,
    following: FxHashMap<Block, Block>,
    found: Structure,
    separate: &'a dyn Fn(Block, &[Block]) -> Option<Block>,
}

/// Convergence tokens say where invocations meet again, which a new shape would not keep.
pub fn has_fixed_shape(function: Definition) -> bool {
    calls_of(function, LlvmIntrinsic::ConvergenceToken).next().is_some()
}

impl Structure {
    pub fn of(function: Definition) -> Option<Structure> {
        Structure::separating(function, &|_, _| None)
    }

    /// Where constructs share a merge block, `separate` may give one of them a block of its own, for the
    /// edges from the given blocks.
    pub fn separating(
        function: Definition,
        separate: &dyn Fn(Block, &[Block]) -> Option<Block>,
    ) -> Option<Structure> {
        let firsts = function.blocks_in_order();
        let numbers: FxHashMap<Block, usize> = firsts.iter().copied().zip(0..).collect();
        let piece = |&block: &Block| {
            let is_plain = block.terminator().is_branch() || block.terminator().is(LLVMRet);
            let targets = block.successors().map(|to| numbers[&to]).collect();
            is_plain.then_some(Piece { end: block, targets, entries: 0, depth: 0, last: block })
        };
        let mut pieces = firsts.iter().map(piece).collect::<Option<Vec<Piece>>>()?;
        for to in Vec::from_iter(pieces.iter().flat_map(|piece| piece.targets.clone())) {
            pieces[to].entries += 1;
        }
        let (following, found) = Default::default();
        let mut folder = Folder { firsts, pieces, following, found, separate };
        for head in (0..folder.pieces.len()).rev() {
            while folder.fold(head).is_some() {}
        }
        let Folder { firsts, pieces, following, found, .. } = folder;
        let blocks = successors(Some(firsts[0]), |block| following.get(block).copied()).collect();
        pieces[0].targets.is_empty().then_some(Structure {
            blocks,
            depth: pieces[0].depth,
            ..found
        })
    }
}

impl Folder<'_> {
    /// Takes one more construct into `head`, if there is one.
    fn fold(&mut self, head: usize) -> Option<()> {
        match self.pieces[head].targets[..] {
            [next] if self.pieces[next].entries == 1 => {
                self.append(head, next, 0);
                self.pieces[head].end = self.pieces[next].end;
                self.pieces[head].targets = std::mem::take(&mut self.pieces[next].targets);
                Some(())
            }
            [one, other] if one == other => None,
            [body, exit] | [exit, body] if self.goal(body) == head => {
                self.fold_loop(head, body, exit)
            }
            [one, other] if self.goal(one) == self.goal(other) => {
                self.fold_selection(head, [one, other])
            }
            _ => None,
        }
    }

    /// Where an arm that has one entry goes on to. Any other is its own goal.
    fn goal(&self, arm: usize) -> usize {
        match self.pieces[arm].targets[..] {
            [next] if self.pieces[arm].entries == 1 => next,
            _ => arm,
        }
    }

    fn append(&mut self, head: usize, piece: usize, levels: u32) {
        self.following.insert(self.pieces[head].last, self.firsts[piece]);
        self.pieces[head].last = self.pieces[piece].last;
        self.pieces[head].depth = self.pieces[head].depth.max(self.pieces[piece].depth + levels);
    }

    fn fold_loop(&mut self, head: usize, body: usize, exit: usize) -> Option<()> {
        if self.found.loops.contains_key(&self.firsts[head]) {
            return None;
        }
        let (test, latch) = (self.pieces[head].end, self.pieces[body].end);
        let merge = self.merge_block(exit, &[test])?;
        if body != head {
            self.append(head, body, 0);
        }
        self.pieces[head].entries -= 1;
        self.pieces[head].depth += 1;
        self.found.loops.insert(self.firsts[head], Loop { latch, exit: merge });
        self.go_on(head, merge, exit);
        Some(())
    }

    fn fold_selection(&mut self, head: usize, arms: [usize; 2]) -> Option<()> {
        let (branch, goal) = (self.pieces[head].end, self.goal(arms[0]));
        let ends = arms.map(|arm| if arm == goal { branch } else { self.pieces[arm].end });
        let merge = self.merge_block(goal, &ends)?;
        for arm in arms.into_iter().filter(|&arm| arm != goal) {
            self.append(head, arm, 1);
        }
        self.pieces[goal].entries -= 1;
        self.found.selections.insert(branch, merge);
        self.go_on(head, merge, goal);
        Some(())
    }

    fn merge_block(&self, goal: usize, from: &[Block]) -> Option<Block> {
        match self.pieces[goal].entries as usize == from.len() {
            true => Some(self.firsts[goal]),
            false => (self.separate)(self.firsts[goal], from),
        }
    }

    fn go_on(&mut self, head: usize, merge: Block, goal: usize) {
        let piece = &mut self.pieces[head];
        piece.targets = vec![goal];
        if merge != self.firsts[goal] {
            self.following.insert(piece.last, merge);
            (piece.end, piece.last) = (merge, merge);
        }
    }
}
