//! Sees through descriptors, and through the nested arrays that stand for n-D vectors.
//!
//! ```text
//! %a = insertvalue %x, %s, 4, 0
//! %v = phi [%a, %left], [%b, %right]    =>    %stride = phi [%s, %left], [%b.stride, %right]
//! %stride = extractvalue %v, 4, 0
//! ```
//!
//! Only the leaves that are read get a phi or a select. An aggregate that is also passed, returned
//! or stored stays for that use.

use super::origin::{Leaf, LeafSources};
use super::shape::{LeafShape, extract, insert, leaf_type, pack};
use crate::driver::Session;
use crate::ir::contents::is_aggregate;
use crate::ir::{Builder, Function, Instruction, Opcode, Value};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::VecDeque;

/// The instructions that this stage added, which it may fold or erase.
#[derive(Default)]
pub struct Plumbing(FxHashSet<Instruction>);

impl Plumbing {
    /// Builds before `at`, and takes charge of what is built.
    pub fn build<T>(&mut self, builder: &Builder, at: Instruction, build: impl FnOnce() -> T) -> T {
        builder.forget_inserted();
        builder.before(at);
        let built = build();
        self.0.extend(builder.inserted());
        built
    }

    /// Replaces each read of a leaf by the value that the leaf holds, and folds the result.
    pub fn see_through(&mut self, session: &mut Session, function: Function) {
        let reads: Vec<Instruction> = function.instructions().filter(|&at| is_read(at)).collect();
        let mut splitter = Splitter {
            builder: &session.builder,
            plumbing: self,
            origins: LeafSources::default(),
            split: FxHashMap::default(),
            unfilled: Vec::new(),
        };
        let replacements: Vec<(Instruction, Value)> =
            reads.into_iter().filter_map(|read| Some((read, splitter.read(read)?))).collect();
        splitter.fill();
        // A replacement may be a read that is itself replaced, so none is erased before the sweep.
        for &(read, value) in &replacements {
            value.inherit_name(read);
            read.replace_uses_with(value);
        }
        self.fold(function);
        self.skip_uniform_merges(function);
        self.fold(function);
    }

    /// Replaces the phis and selects that only one value reaches, even through cycles of them, as
    /// the strides of two buffers that trade places in a loop do.
    fn skip_uniform_merges(&self, function: Function) {
        let is_merge = |at: &Instruction| {
            self.0.contains(at) && (at.is(Opcode::LLVMPHI) || at.is(Opcode::LLVMSelect))
        };
        let merges: Vec<Instruction> = function.instructions().filter(is_merge).collect();
        let inputs =
            |merge: Instruction| merge.operands().skip(merge.is(Opcode::LLVMSelect).into());
        let mut arrivals: Vec<(Instruction, Option<Value>)> = Vec::new();
        for &merge in &merges {
            arrivals.extend(
                inputs(merge)
                    .filter(|at| !at.as_instruction().is_some_and(|at| is_merge(&at)))
                    .map(|at| (merge, Some(at))),
            );
        }
        // `None` once two values have arrived, so each merge changes at most twice.
        let mut reached_by = FxHashMap::default();
        while let Some((merge, value)) = arrivals.pop() {
            let before = reached_by.get(&merge).copied();
            let after = if before.is_none_or(|earlier| earlier == value) { value } else { None };
            if reached_by.insert(merge, after) != Some(after) {
                let takes_it = |user: &Instruction| is_merge(user) && user.ty() == merge.ty();
                arrivals.extend(merge.users().filter(takes_it).map(|user| (user, after)));
            }
        }
        for merge in merges {
            if let Some(&Some(only)) = reached_by.get(&merge) {
                merge.replace_uses_with(only);
            }
        }
    }

    fn fold(&mut self, function: Function) {
        let is_ours =
            |at: &Instruction| self.0.contains(at) && !is_aggregate(at.ty()) && !is_read(*at);
        let mut queue: VecDeque<Instruction> = function.instructions().filter(is_ours).collect();
        let mut queued: FxHashSet<Instruction> = queue.iter().copied().collect();
        while let Some(at) = queue.pop_front() {
            queued.remove(&at);
            if !at.is_unused()
                && let Some(simpler) = at.simplified()
            {
                queue.extend(at.users().filter(|user| is_ours(user) && queued.insert(*user)));
                at.replace_uses_with(simpler);
            }
        }
    }

    /// Erases the plumbing and the aggregates that nothing else needs, cycles of phis included.
    pub fn sweep(self, session: &mut Session, function: Function) {
        let is_candidate =
            |&at: &Instruction| self.0.contains(&at) || is_read(at) || is_assembly(at);
        let candidates: Vec<Instruction> = function.instructions().filter(is_candidate).collect();
        let mut dead: FxHashSet<Instruction> = candidates.iter().copied().collect();
        let is_needed = |at: &Instruction| at.users().any(|user| !dead.contains(&user));
        let mut live: Vec<Instruction> = candidates.iter().copied().filter(is_needed).collect();
        while let Some(at) = live.pop() {
            if dead.remove(&at) {
                live.extend(at.operands().filter_map(Value::as_instruction));
            }
        }
        for &at in candidates.iter().rev().filter(|at| dead.contains(at)) {
            session.erase(at);
        }
    }
}

fn is_read(at: Instruction) -> bool {
    at.is(Opcode::LLVMExtractValue) && LeafShape::of(at.operand(0).ty()).is_some()
}

fn is_assembly(at: Instruction) -> bool {
    use Opcode::*;
    matches!(at.opcode(), Some(LLVMInsertValue | LLVMPHI | LLVMSelect | LLVMFreeze))
        && LeafShape::of(at.ty()).is_some()
}

struct Splitter<'a> {
    builder: &'a Builder,
    plumbing: &'a mut Plumbing,
    origins: LeafSources,
    /// The twin of an aggregate phi, select or freeze for one leaf, if it can have one.
    split: FxHashMap<Leaf, Option<Value>>,
    /// Twins that still lack their operands, each after its aggregate and the index of its leaf.
    unfilled: Vec<(Instruction, u32, Instruction)>,
}

impl Splitter<'_> {
    /// What takes the place of an extractvalue, unless it is as direct as it can be.
    fn read(&mut self, read: Instruction) -> Option<Value> {
        let (whole, ty) = (read.operand(0), read.ty());
        // Reads of a part of an array are seen through in turn, and the part is then swept.
        let is_part_of_array = is_aggregate(ty) && whole.ty().as_array().is_some();
        let leaves = if is_aggregate(ty) { LeafShape::of(ty)?.leaves() } else { 1 };
        let mut leaves = (0..leaves).map(|index| Leaf { of: read.value(), index });
        let mut is_direct = |leaf| {
            let origin = self.origins.find(leaf);
            origin.of == whole && self.twin(origin).is_none()
        };
        if read.is_unused() || is_part_of_array || leaves.clone().all(&mut is_direct) {
            return None;
        }
        if !is_aggregate(ty) {
            return leaves.next().map(|leaf| self.value(leaf, read));
        }
        let leaves: Vec<Value> = leaves.map(|leaf| self.value(leaf, read)).collect();
        Some(self.plumbing.build(self.builder, read, || pack(self.builder, ty, &leaves)))
    }

    /// The value of a leaf, for a use at `at`.
    fn value(&mut self, leaf: Leaf, at: Instruction) -> Value {
        let (builder, origin) = (self.builder, self.origins.find(leaf));
        origin.value().or_else(|| self.twin(origin)).unwrap_or_else(|| {
            self.plumbing.build(builder, at, || extract(builder, origin.of, origin.index))
        })
    }

    fn twin(&mut self, leaf: Leaf) -> Option<Value> {
        if let Some(&twin) = self.split.get(&leaf) {
            return twin;
        }
        let (builder, whole) = (self.builder, leaf.of.as_instruction()?);
        let twin = can_split(whole).then(|| {
            let blank = leaf_type(whole.ty(), leaf.index).undef();
            self.plumbing.build(builder, whole, || match whole.opcode() {
                Some(Opcode::LLVMPHI) => builder.phi(blank.ty()).value(),
                Some(Opcode::LLVMSelect) => builder.select(whole.operand(0), blank, blank),
                _ => builder.freeze(blank),
            })
        });
        self.split.insert(leaf, twin);
        self.unfilled
            .extend(twin.and_then(Value::as_instruction).map(|twin| (whole, leaf.index, twin)));
        twin
    }

    fn fill(&mut self) {
        while let Some((whole, index, twin)) = self.unfilled.pop() {
            let (Some(whole), Some(twin)) = (whole.as_phi(), twin.as_phi()) else {
                for (at, of) in whole.operands().enumerate().filter(|(_, of)| of.ty() == whole.ty())
                {
                    twin.set_operand(at, self.value(Leaf { of, index }, twin));
                }
                if whole.is(Opcode::LLVMFreeze) {
                    // Two freezes of one poison may differ, so the aggregate takes the twin's choice.
                    let builder = self.builder;
                    let agree = || insert(builder, whole.operand(0), index, twin.value());
                    whole.set_operand(0, self.plumbing.build(builder, whole, agree));
                }
                continue;
            };
            // Several edges from one block must carry one value.
            let mut by_block = FxHashMap::default();
            for (of, from) in whole.incoming() {
                let end = from.terminator();
                let value =
                    by_block.entry(from).or_insert_with(|| self.value(Leaf { of, index }, end));
                twin.add_incoming(*value, from);
            }
        }
    }
}

fn can_split(whole: Instruction) -> bool {
    match whole.opcode() {
        // A leaf is taken before the terminator, which must not define it, nor be alone in its block.
        _ if let Some(phi) = whole.as_phi() => phi.incoming().all(|(value, from)| {
            from.last().is_some_and(|end| value != end && !end.is(Opcode::LLVMCatchSwitch))
        }),
        Some(Opcode::LLVMSelect) => !whole.operand(0).is_constant(),
        opcode => opcode == Some(Opcode::LLVMFreeze),
    }
}
