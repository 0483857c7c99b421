//! A copy of all that a proof may look at. The proof sees nothing else but types, plain constants
//! and the data layout, which never change, so equal graphs have equal verdicts.

use super::algebra::{Arithmetic, Bitwise, Promises};
use super::callee::KnownCallee;
use super::facts::Facts;
use crate::ir::{Module, Signedness, Type, Value};
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Operand {
    Node(u32),
    Data(Value),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Op {
    Input(Facts),
    Aggregate,
    Displaced,
    Arithmetic(Arithmetic, Promises),
    Bitwise(Bitwise),
    ShiftRight(Signedness),
    Resize(Signedness),
    Bitcast,
    SpaceCast,
    Equal { negated: bool },
    Less { signed: bool, swapped: bool, negated: bool },
    Select,
    Freeze,
    Gep,
    ExtractElement,
    InsertElement,
    Shuffle,
    ExtractValue,
    InsertValue,
    Call(KnownCallee),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Node {
    pub op: Op,
    pub ty: Type,
    pub operands: Range<u32>,
    /// A shuffle mask, an aggregate's path, or a portable access's log2 alignment and `MemoryOrigin`. For
    /// each step of a getelementptr, 1 if it is an index, and the low and high half of its bytes.
    pub literals: Range<u32>,
}

/// The old instructions come first, then the new ones, then what they depend on.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Graph {
    pub nodes: Vec<Node>,
    pub operands: Vec<Operand>,
    pub literals: Vec<i32>,
    pub old: Range<u32>,
    pub new: Range<u32>,
    pub results: Vec<(Operand, Operand)>,
    pub distinct_addresses: bool,
    /// If not, an input may stand for the constant base or surface of a message.
    pub keeps_constants: bool,
    pub compares_extended: bool,
}

impl Graph {
    pub fn node(&self, number: u32) -> &Node {
        &self.nodes[number as usize]
    }

    pub fn operands(&self, node: &Node) -> &[Operand] {
        &self.operands[node.operands.start as usize..node.operands.end as usize]
    }

    pub fn literals(&self, node: &Node) -> &[i32] {
        &self.literals[node.literals.start as usize..node.literals.end as usize]
    }

    pub fn type_of(&self, operand: Operand) -> Type {
        match operand {
            Operand::Node(number) => self.node(number).ty,
            Operand::Data(value) => value.ty(),
        }
    }

    pub fn size(&self) -> usize {
        self.operands.len() + self.literals.len()
    }
}

/// The most elements of a value that is followed.
const MOST_ELEMENTS: u64 = 1 << 20;

/// The scalars in a type, if each is a number or a pointer of at most 64 bits.
pub fn element_count(module: Module, ty: Type) -> Option<u64> {
    let count = if let Some(bits) = module.scalar_bits(ty) {
        (bits <= 64).then(|| ty.count().into())?
    } else if let Some((element, length)) = ty.as_array() {
        element_count(module, element).filter(|&each| each > 0)?.checked_mul(length)?
    } else {
        ty.fields()?.into_iter().map(|field| element_count(module, field)).sum::<Option<u64>>()?
    };
    (count <= MOST_ELEMENTS).then_some(count)
}
