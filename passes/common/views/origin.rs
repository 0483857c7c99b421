//! Follows one leaf of an aggregate back to where it was made, and changes nothing.

use super::shape::LeafShape;
use super::subview::Subview;
use crate::ir::contents::is_aggregate;
use crate::ir::{Opcode, Value};
use crate::plan::trace::LastWritten;
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;
use std::iter::successors;
use std::ops::Range;

/// Past this many leaves, an array's updates are indexed, since a walk for each leaf would visit
/// them all.
const FEW_LEAVES: u32 = 32;

/// A leaf of an aggregate. Any other value is its own leaf 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Leaf {
    pub of: Value,
    pub index: u32,
}

impl Leaf {
    fn itself(value: Value) -> Leaf {
        Leaf { of: value, index: 0 }
    }

    /// The scalar or the vector, unless it lies within an aggregate.
    pub fn value(self) -> Option<Value> {
        (!is_aggregate(self.of.ty())).then_some(self.of)
    }
}

/// An array as insertvalues and extractvalues have left it.
#[derive(Clone)]
struct Assembly {
    /// Where leaf 0 is unless it was inserted; the others follow it.
    rest: Leaf,
    inserted: LastWritten<Leaf>,
}

impl Assembly {
    fn leaf(&self, index: u32) -> Leaf {
        let untouched = Leaf { of: self.rest.of, index: self.rest.index + index };
        self.inserted.get(index as usize).unwrap_or(untouched)
    }
}

/// The leaves of its first operand that an instruction replaces, or takes out as an array.
fn moved_span(value: Value) -> Option<Range<u32>> {
    let path = value.aggregate_indices()?;
    match LeafShape::of(value.operand(0).ty())? {
        shape @ LeafShape::Array(_) if is_aggregate(value.ty()) => Some(shape.span(&path)),
        _ => None,
    }
}

fn is_update_of_many_leaves(value: Value) -> bool {
    value.is(Opcode::LLVMInsertValue)
        && matches!(LeafShape::of(value.ty()), Some(shape @ LeafShape::Array(_)) if shape.leaves() > FEW_LEAVES)
}

/// Valid until an instruction is erased.
#[derive(Default)]
pub struct LeafSources {
    found: FxHashMap<Leaf, Leaf>,
    assemblies: FxHashMap<Value, Assembly>,
    subviews: FxHashMap<Value, Subview>,
}

impl LeafSources {
    /// Also sees the sizes of `subviews`, which are not yet lowered.
    pub fn through(subviews: &[Subview]) -> LeafSources {
        let subviews = subviews.iter().map(|subview| (subview.call.value(), *subview)).collect();
        LeafSources { subviews, ..LeafSources::default() }
    }

    pub fn find(&mut self, mut leaf: Leaf) -> Leaf {
        let mut trail = Vec::new();
        let origin = loop {
            // Marking the way ends the walk on the cycles that unreachable code may have.
            if let Some(&known) = self.found.get(&leaf) {
                break known;
            }
            self.found.insert(leaf, leaf);
            trail.push(leaf);
            if is_update_of_many_leaves(leaf.of) {
                leaf = self.assemble(leaf.of).leaf(leaf.index);
                continue;
            }
            match self.step(leaf) {
                Some(earlier) => leaf = earlier,
                None => break leaf,
            }
        };
        self.found.extend(trail.into_iter().map(|passed| (passed, origin)));
        origin
    }

    fn assemble(&mut self, root: Value) -> &Assembly {
        // A value stands for itself until its operands are done, which ends the walk on a cycle.
        let mut pending = vec![(root, None)];
        while let Some((value, started)) = pending.pop() {
            if let Some(span) = started {
                let assembly = self.apply(value, span);
                self.assemblies.insert(value, assembly);
            } else if let Entry::Vacant(entry) = self.assemblies.entry(value) {
                entry.insert(Assembly {
                    rest: Leaf::itself(value),
                    inserted: LastWritten::nothing(),
                });
                if let Some(span) = moved_span(value) {
                    pending.push((value, Some(span)));
                    pending.extend(value.operands().map(|operand| (operand, None)));
                }
            }
        }
        &self.assemblies[&root]
    }

    fn apply(&self, value: Value, span: Range<u32>) -> Assembly {
        let whole = &self.assemblies[&value.operand(0)];
        if value.is(Opcode::LLVMInsertValue) {
            let (mut updated, part) = (whole.clone(), &self.assemblies[&value.operand(1)]);
            for (at, index) in (0..).zip(span) {
                updated.inserted.set(index as usize, part.leaf(at));
            }
            return updated;
        }
        let rest = Leaf { of: whole.rest.of, index: whole.rest.index + span.start };
        let mut part = Assembly { rest, inserted: LastWritten::nothing() };
        for (at, index) in span.enumerate() {
            if let Some(leaf) = whole.inserted.get(index as usize) {
                part.inserted.set(at, leaf);
            }
        }
        part
    }

    pub fn constant(&mut self, of: Value, index: u32) -> Option<i64> {
        self.find(Leaf { of, index }).of.as_signed()
    }

    /// The scalar or the vector that was put into a leaf.
    pub fn inserted(of: Value, index: u32) -> Option<Value> {
        let origins = LeafSources::default();
        successors(Some(Leaf { of, index }), |&leaf| origins.step(leaf)).find_map(Leaf::value)
    }

    fn step(&self, Leaf { of, index }: Leaf) -> Option<Leaf> {
        if of.is_constant() {
            let path = LeafShape::of(of.ty())?.path(index);
            return path.iter().try_fold(of, |part, &at| part.element(at)).map(Leaf::itself);
        }
        let span = || Some(LeafShape::of(of.operand(0).ty())?.span(&of.aggregate_indices()?));
        let (of, index) = match of.opcode()? {
            Opcode::LLVMExtractValue => (of.operand(0), span()?.start + index),
            Opcode::LLVMInsertValue => match span()? {
                span if span.contains(&index) => (of.operand(1), index - span.start),
                _ => (of.operand(0), index),
            },
            Opcode::LLVMSelect if is_aggregate(of.ty()) => {
                (of.operand(if of.operand(0).as_unsigned()? == 1 { 1 } else { 2 }), index)
            }
            _ => {
                let subview = self.subviews.get(&of)?;
                let dimension = subview.result.dimension_sized_by(index)?;
                (subview.sizes(), subview.kept().nth(dimension as usize)?)
            }
        };
        Some(Leaf { of, index })
    }
}
