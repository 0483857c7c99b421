//! Judges what merged accesses move past. Loads rise to the first of their merge, and stores sink
//! to the last.
//!
//! The merges of a function are judged together, before any is applied: one may pass another, and a
//! message no longer shows which pointer its addresses came from.

use super::algebra::FALSE;
use super::machine::Machine;
use super::origin::MemoryOrigin;
use super::passage::Passage;
use super::proof::Proof;
use super::{Checker, REACHES, Rewrite, Verdict};
use crate::ir::{Aliases, Block, Footprint, Instruction, Module, Opcode, Value};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// The most casts and getelementptrs that a pointer is followed back through.
const MOST_STEPS: usize = 64;

/// The instructions of the merges' blocks that an access cannot pass freely, in program order.
#[derive(Default)]
struct Timeline {
    stops: Vec<(Instruction, Passage)>,
    positions: FxHashMap<Instruction, usize>,
    /// For the position of each merged access, the number of its merge.
    merge_at: FxHashMap<usize, usize>,
    /// For each merge, the positions of its accesses.
    members: Vec<Vec<usize>>,
}

impl Timeline {
    fn add_block(&mut self, block: Block, checker: &mut Checker) {
        for instruction in block.instructions() {
            let passage = Passage::of(instruction, &mut checker.reader.callees);
            if !matches!(passage, Passage::Free) {
                self.positions.insert(instruction, self.stops.len());
                self.stops.push((instruction, passage));
            }
        }
    }

    /// The accesses that are merged with the one at `at`, itself included.
    fn companions<'a>(&'a self, at: &'a usize) -> &'a [usize] {
        self.merge_at.get(at).map_or(std::slice::from_ref(at), |&merge| &self.members[merge])
    }

    fn destination(&self, at: usize) -> usize {
        let companions = self.companions(&at);
        match self.stops[at].1 {
            Passage::Writes(_) => companions[companions.len() - 1],
            _ => companions[0],
        }
    }

    fn way(&self, at: usize) -> Range<usize> {
        let to = self.destination(at);
        at.min(to)..at.max(to)
    }

    /// What ends up on the other side of the access at `at`, and has a companion on its way. Every
    /// pair that changes its order is found so from at least one of its two sides.
    fn passed_by(&self, at: usize) -> Vec<usize> {
        let to = self.destination(at);
        let changes_sides = |&other: &usize| {
            let others = self.destination(other);
            others != to && (other < at) != (others < to)
        };
        let mut passed = Vec::new();
        for stop in self.way(at) {
            passed.extend(self.companions(&stop).iter().copied().filter(changes_sides));
        }
        passed.sort_unstable();
        passed.dedup();
        passed
    }
}

impl Checker {
    /// For each merge, given as its accesses in program order, whether they may come together.
    /// `check` then proves the message that takes their place.
    pub fn check_motion(&mut self, merges: &[Vec<Instruction>]) -> Vec<Verdict> {
        let Some(first) = merges.first() else { return Vec::new() };
        let mut timeline = Timeline::default();
        for (number, merge) in merges.iter().enumerate() {
            if !timeline.positions.contains_key(&merge[0]) {
                timeline.add_block(merge[0].block(), self);
            }
            let members: Vec<usize> = merge.iter().map(|at| timeline.positions[at]).collect();
            let is_in_one_block = merge.iter().all(|at| at.block() == merge[0].block());
            assert!(members.is_sorted() && is_in_one_block, "a merge is in program order");
            timeline.merge_at.extend(members.iter().map(|&at| (at, number)));
            timeline.members.push(members);
        }
        let aliases = Aliases::new(first[0].function());
        let mut judge = |members: &[usize]| {
            let pairs = members
                .iter()
                .flat_map(|&at| timeline.passed_by(at).into_iter().map(move |other| (at, other)));
            // A refusal counts for more than an earlier doubt.
            let mut verdict = Verdict::Proved;
            for (at, other) in pairs {
                match self.judge_passing(&aliases, &timeline, at, other) {
                    Verdict::Proved => {}
                    unknown @ Verdict::Unknown(_) => verdict = unknown,
                    refuted @ Verdict::Refuted(_) => return refuted,
                }
            }
            verdict
        };
        timeline.members.iter().map(|members| judge(members)).collect()
    }

    fn judge_passing(
        &mut self,
        aliases: &Aliases,
        timeline: &Timeline,
        at: usize,
        other: usize,
    ) -> Verdict {
        let (moved, passed) = (timeline.stops[at], timeline.stops[other]);
        let what = || format!("an access moves past `{}`", passed.0);
        match (moved.1, passed.1) {
            (_, Passage::Closed) => return Verdict::Refuted(what()),
            (Passage::Reads(_), Passage::Reads(_)) => return Verdict::Proved,
            _ if are_in_other_objects(aliases, [moved, passed]) => return Verdict::Proved,
            _ => {}
        }
        let pair = [at.min(other), at.max(other)].map(|at| timeline.stops[at].0);
        let objects = [moved.1, passed.1].map(|passage| passage.pointer().map(object_of));
        match self.overlap(moved.0.function().module(), pair) {
            Sharing::Never => Verdict::Proved,
            Sharing::Undecided if objects[0] == objects[1] => Verdict::Unknown(what()),
            Sharing::Possible | Sharing::Undecided => {
                Verdict::Refuted(what() + ", which may share a byte with it")
            }
        }
    }

    /// Compares the addresses of two accesses, which are in program order, lane by lane.
    fn overlap(&mut self, module: Module, pair: [Instruction; 2]) -> Sharing {
        let (new, replacements) = (&[][..], &[][..]);
        let rewrite = Rewrite { module, old: &pair, new, replacements, distinct_addresses: false };
        let mut overlap = Sharing::Possible;
        for reach in REACHES {
            if self.reader.read(&rewrite, reach).is_err() {
                break;
            }
            let graph = &self.reader.graph;
            overlap = match self.overlaps.get(graph) {
                Some(&known) => known,
                None => Machine::run(module, graph).map_or(Sharing::Undecided, Machine::overlap),
            };
            self.overlaps.insert(graph.clone(), overlap);
            if overlap == Sharing::Never {
                break;
            }
        }
        overlap
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sharing {
    Never,
    Possible,
    Undecided,
}

impl Machine<'_> {
    /// Whether the first of two old operations shares a byte with the second.
    fn overlap(mut self) -> Sharing {
        if self.never_runs {
            return Sharing::Never;
        }
        let accesses = &self.old.accesses;
        let (first, second) = accesses.split_at(accesses.partition_point(|at| at.operation == 0));
        let mut proof = Proof { solver: &mut self.solver, old: &self.old, new: &self.new };
        for (one, other) in first.iter().flat_map(|one| second.iter().map(move |at| (one, at))) {
            let meet = proof.meet(one, other);
            if meet == FALSE {
                continue;
            }
            let are_on = proof.solver.terms.and(one.guard, other.guard);
            let clash = proof.solver.terms.and(are_on, meet);
            if !proof.solver.never(clash) {
                let happens = proof.solver.happens(clash);
                return if happens { Sharing::Possible } else { Sharing::Undecided };
            }
        }
        Sharing::Never
    }
}

/// Whether the address spaces, or LLVM's alias analysis of two scalar pointers, set them apart.
fn are_in_other_objects(aliases: &Aliases, accesses: [(Instruction, Passage); 2]) -> bool {
    let [Some(one), Some(other)] = accesses.map(|access| access.1.pointer()) else { return false };
    let memories = [one, other].map(|pointer| MemoryOrigin::of_type(pointer.ty()));
    if memories[0] != memories[1] && !memories.contains(&MemoryOrigin::Unknown) {
        return true;
    }
    let one = Footprint::new(object_of(one), accesses[0].0);
    let other = Footprint::new(object_of(other), accesses[1].0);
    one.zip(other).is_some_and(|(one, other)| !aliases.may_alias(one, other))
}

/// The pointer, or the vector of them, that all lanes are based on.
fn object_of(mut pointer: Value) -> Value {
    for _ in 0..MOST_STEPS {
        pointer = match pointer.operator() {
            Some(Opcode::LLVMGetElementPtr | Opcode::LLVMBitCast) => pointer.operand(0),
            _ if let Some(scalar) = pointer.splat_source() => scalar,
            _ => break,
        };
    }
    pointer
}
