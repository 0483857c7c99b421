//! The ids and sizes that follow from those that a target has.

use crate::decode::work_item::{Quantity, Scalar};
use crate::ir::{Builder, IntPredicate, Opcode, Value};

pub struct Grid<'a> {
    pub builder: &'a Builder,
    /// The width in which they are computed.
    pub bits: u32,
    /// For an axis below 3. It must answer for the local id and size, and the group's id and count.
    pub ask: &'a dyn Fn(Quantity, u32) -> Option<Value>,
}

impl Grid<'_> {
    pub fn coordinate(&self, quantity: Quantity, dimension: Value) -> Value {
        use Quantity::*;
        let past_last = self
            .builder
            .int(self.bits, matches!(quantity, LocalSize | GroupCount | GlobalSize).into());
        match dimension.as_unsigned() {
            Some(axis @ 0..3) => self.along(quantity, axis as u32),
            Some(_) => past_last,
            None => (0..3).fold(past_last, |other, axis: u32| {
                let own = dimension.ty().constant(axis.into());
                let is_asked = self.builder.compare(IntPredicate::LLVMIntEQ, dimension, own);
                self.builder.select(is_asked, self.along(quantity, axis), other)
            }),
        }
    }

    pub fn scalar(&self, scalar: Scalar) -> Value {
        let (id, size) = match scalar {
            Scalar::LocalLinearId => (Quantity::LocalId, Quantity::LocalSize),
            Scalar::GlobalLinearId => (Quantity::GlobalId, Quantity::GlobalSize),
            Scalar::Dimensions => return self.builder.int(self.bits, 3),
        };
        [1, 0].into_iter().fold(self.along(id, 2), |outer, axis| {
            let start = self.builder.binary(Opcode::LLVMMul, outer, self.along(size, axis));
            self.builder.add(start, self.along(id, axis))
        })
    }

    fn along(&self, quantity: Quantity, axis: u32) -> Value {
        use Quantity::*;
        let (builder, of) = (self.builder, |quantity| self.along(quantity, axis));
        match ((self.ask)(quantity, axis), quantity) {
            (Some(own), _) => builder.zext_or_trunc(own, self.bits),
            (None, GlobalSize) => builder.binary(Opcode::LLVMMul, of(GroupCount), of(LocalSize)),
            (None, GlobalId) => builder
                .add(builder.binary(Opcode::LLVMMul, of(GroupId), of(LocalSize)), of(LocalId)),
            (None, GlobalOffset) => builder.int(self.bits, 0),
            (None, _) => unreachable!("every target has it"),
        }
    }
}
