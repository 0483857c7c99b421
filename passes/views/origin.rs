//! Follows one leaf of an aggregate back to where it was made, and changes nothing.

use super::shape::{Shape, is_aggregate};
use super::subview::Subview;
use crate::ir::{Opcode, Value};
use rustc_hash::FxHashMap;
use std::iter::successors;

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

/// Valid until an instruction is erased.
#[derive(Default)]
pub struct LeafSources {
    found: FxHashMap<Leaf, Leaf>,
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
            match self.step(leaf) {
                Some(earlier) => leaf = earlier,
                None => break leaf,
            }
        };
        self.found.extend(trail.into_iter().map(|passed| (passed, origin)));
        origin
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
            let path = Shape::of(of.ty())?.path(index);
            return path.iter().try_fold(of, |part, &at| part.element(at)).map(Leaf::itself);
        }
        let span = || Some(Shape::of(of.operand(0).ty())?.span(&of.aggregate_indices()?));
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
