//! The pointers of scalar accesses as one vector:
//!
//!     root + constants[lane] + scales[lane] * scalar + ... + scale * indices[picked[lane]] + ...
//!
//! All arithmetic wraps at the width of an index.

use crate::ir::Opcode::*;
use crate::ir::Signedness::{self, Signed, Unsigned};
use crate::ir::{Builder, GepStep, Module, Value};
use crate::rules::formulas::{by_constant, width};
use crate::rules::lanes::spread;
use std::iter;

/// The instructions that the indices of one lane are followed through, which keeps the time linear.
const BUDGET: u32 = 128;
/// A front end may compute each pointer from that of the lane before.
const MOST_STEPS: usize = 64;
/// Each costs a product and a sum of vectors.
const MOST_VARYING: usize = 2;

/// An integer that is extended to the width of an index.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Leaf {
    value: Value,
    signedness: Signedness,
}

/// What one pointer adds to the root.
#[derive(Default)]
struct Offset {
    constant: i64,
    terms: Vec<(Leaf, i64)>,
}

/// A lane of `indices` in each lane of the address.
struct Lookup {
    indices: Leaf,
    picked: Vec<i32>,
    scale: i64,
}

pub struct Addresses {
    root: Value,
    constants: Vec<i64>,
    /// Each with its scale in each lane.
    scalars: Vec<(Leaf, Vec<i64>)>,
    lookups: Vec<Lookup>,
}

impl Addresses {
    pub fn of(module: Module, pointers: &[Value]) -> Option<Addresses> {
        let is_common =
            |root: &Value| pointers.iter().all(|&of| ancestors(of).any(|own| own == *root));
        let root = ancestors(pointers[0]).find(is_common)?;
        let offsets = pointers.iter().map(|&pointer| Offset::of(module, pointer, root));
        let mut offsets: Vec<Offset> = offsets.collect::<Option<_>>()?;
        let lookups = Vec::from_iter(iter::from_fn(|| Lookup::take(&mut offsets)));
        let mut scalars = Vec::new();
        let mut varying = lookups.len();
        while let Some(&(leaf, _)) = offsets.iter().find_map(|offset| offset.terms.first()) {
            let scales = Vec::from_iter(offsets.iter_mut().map(|offset| offset.take(leaf)));
            varying += usize::from(!is_uniform(&scales));
            if varying > MOST_VARYING {
                return None;
            }
            scalars.push((leaf, scales));
        }
        let constants = offsets.iter().map(|offset| offset.constant).collect();
        (varying <= MOST_VARYING).then_some(Addresses { root, constants, scalars, lookups })
    }

    /// The values that `build` reads.
    pub fn operands(&self) -> impl Iterator<Item = Value> {
        let scalars = self.scalars.iter().map(|(leaf, _)| leaf.value);
        scalars.chain(self.lookups.iter().map(|lookup| lookup.indices.value)).chain([self.root])
    }

    pub fn build(&self, builder: &Builder) -> Value {
        let bits = index_bits(builder.module(), self.root);
        let (index, lanes) = (builder.int_type(bits), self.constants.len() as u32);
        let extended = |leaf: Leaf| builder.resize(leaf.value, bits, leaf.signedness);
        // What all lanes share is added once.
        let mut shared = index.constant(self.constants[0]);
        let beyond_first =
            |all: &[i64]| index.constants(all.iter().map(|of| of.wrapping_sub(all[0])));
        let mut own = beyond_first(&self.constants);
        for (leaf, scales) in &self.scalars {
            let scalar = extended(*leaf);
            if scales[0] != 0 {
                shared = builder.add(shared, by_constant(builder, LLVMMul, scalar, scales[0]));
            }
            if !is_uniform(scales) {
                let strides = spread(builder, scalar, Some(lanes));
                own = builder.add(own, builder.binary(LLVMMul, strides, beyond_first(scales)));
            }
        }
        for Lookup { indices, picked, scale } in &self.lookups {
            let value = builder.shuffle(indices.value, indices.value.ty().undef(), picked);
            let indices = extended(Leaf { value, ..*indices });
            own = builder.add(own, by_constant(builder, LLVMMul, indices, *scale));
        }
        let byte = builder.int_type(8);
        builder.gep(byte, builder.gep(byte, self.root, &[shared]), &[own])
    }
}

fn is_uniform(numbers: &[i64]) -> bool {
    numbers.iter().all(|&number| number == numbers[0])
}

fn index_bits(module: Module, pointer: Value) -> u32 {
    module.index_width(pointer.ty().address_space().expect("a pointer"))
}

/// A pointer, and then those that it is computed from.
fn ancestors(pointer: Value) -> impl Iterator<Item = Value> {
    let parent = |&of: &Value| {
        matches!(of.operator()?, LLVMGetElementPtr | LLVMBitCast).then(|| of.operand(0))
    };
    iter::successors(Some(pointer), parent).take(MOST_STEPS)
}

impl Lookup {
    /// Takes a term from each offset, if all have a lane of one vector at one scale.
    fn take(offsets: &mut [Offset]) -> Option<Lookup> {
        let as_lane = |&(leaf, scale): &(Leaf, i64)| {
            let value = Some(leaf.value).filter(|value| value.is(LLVMExtractElement))?;
            let lane = value.operand(1).as_unsigned()?;
            let indices = Leaf { value: value.operand(0), ..leaf };
            (lane < indices.value.ty().count().into()).then_some((indices, scale, lane as i32))
        };
        let in_all = |(indices, scale, _)| {
            let alike = |term: &(Leaf, i64)| {
                let (own, own_scale, lane) = as_lane(term)?;
                (own == indices && own_scale == scale).then_some((term.0, lane))
            };
            let found = offsets.iter().map(|offset| offset.terms.iter().find_map(alike));
            let (leaves, picked): (Vec<Leaf>, Vec<i32>) = found.collect::<Option<_>>()?;
            let differs = picked.iter().any(|&lane| lane != picked[0]);
            differs.then_some((leaves, Lookup { indices, picked, scale }))
        };
        let (leaves, lookup) = offsets[0].terms.iter().filter_map(as_lane).find_map(in_all)?;
        for (offset, leaf) in offsets.iter_mut().zip(leaves) {
            offset.take(leaf);
        }
        Some(lookup)
    }
}

impl Offset {
    fn of(module: Module, pointer: Value, root: Value) -> Option<Offset> {
        let bits = index_bits(module, root);
        let mut walk = Walk { offset: Offset::default(), module, bits, budget: BUDGET };
        for gep in ancestors(pointer).take_while(|&of| of != root) {
            if gep.operator() == Some(LLVMBitCast) {
                continue;
            }
            for step in gep.gep_steps(module)? {
                match step {
                    GepStep::Field(bytes) => walk.add_constant(bytes as i64),
                    GepStep::Index { index, .. } if width(index) > bits => return None,
                    GepStep::Index { index, stride } => {
                        walk.add(Leaf { value: index, signedness: Signed }, stride as i64)
                    }
                }
            }
        }
        Some(walk.offset)
    }

    /// Removes a term, and gives its scale.
    fn take(&mut self, leaf: Leaf) -> i64 {
        let position = self.terms.iter().position(|term| term.0 == leaf);
        position.map_or(0, |at| self.terms.remove(at).1)
    }
}

/// Takes indices apart into the terms of an offset.
struct Walk {
    offset: Offset,
    module: Module,
    bits: u32,
    budget: u32,
}

impl Walk {
    fn add_constant(&mut self, bytes: i64) {
        self.offset.constant = self.offset.constant.wrapping_add(bytes);
    }

    fn add(&mut self, leaf: Leaf, scale: i64) {
        if let Some(number) = constant(leaf) {
            self.add_constant(number.wrapping_mul(scale));
        } else if self.add_operands(leaf, scale).is_none() {
            let sum = self.offset.take(leaf).wrapping_add(scale);
            self.offset.terms.push((leaf, sum));
        }
    }

    /// Adds the operands of a leaf's instruction in its place, if that gives the same number.
    fn add_operands(&mut self, Leaf { value, signedness }: Leaf, scale: i64) -> Option<()> {
        self.budget = self.budget.checked_sub(1)?;
        let operand = |at| Leaf { value: value.operand(at), signedness };
        let is_exact = || width(value) == self.bits || value.never_wraps(signedness);
        match value.opcode()? {
            LLVMZExt => self.add(Leaf { signedness: Unsigned, ..operand(0) }, scale),
            LLVMSExt if signedness == Signed => self.add(operand(0), scale),
            LLVMOr if self.is_disjoint(value) => (0..2).for_each(|at| self.add(operand(at), scale)),
            LLVMAdd if is_exact() => (0..2).for_each(|at| self.add(operand(at), scale)),
            LLVMSub if is_exact() => {
                self.add(operand(0), scale);
                self.add(operand(1), scale.wrapping_neg());
            }
            LLVMMul if is_exact() => {
                self.add(operand(0), scale.wrapping_mul(constant(operand(1))?))
            }
            LLVMShl if is_exact() => {
                let by = value.operand(1).as_unsigned().filter(|&by| by < width(value).into())?;
                self.add(operand(0), scale << by);
            }
            _ => return None,
        }
        Some(())
    }

    /// Whether an `or` sets only constant bits that are known to be clear, and so adds.
    fn is_disjoint(&self, or: Value) -> bool {
        let clear = || or.operand(0).known_bits(self.module).zeros;
        or.operand(1).as_unsigned().is_some_and(|set| set & !clear() == 0)
    }
}

fn constant(Leaf { value, signedness }: Leaf) -> Option<i64> {
    match signedness {
        Signed => value.as_signed(),
        Unsigned => value.as_unsigned().map(|bits| bits as i64),
    }
}
