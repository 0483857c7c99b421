//! Gathers, scatters, masked loads and masked stores through a view, as `llvm.masked.*`.

use super::origin::LeafSources;
use super::shape::{ALIGNED, OFFSET, View};
use super::{expect_per_dimension, multiply};
use crate::decode::{Refusal, element_bytes, expect_lanes_within_limit, expect_ordinary_call};
use crate::ir::{Builder, Call, Module, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ViewOperation {
    Gather,
    Scatter,
    MaskedLoad,
    MaskedStore,
}

impl ViewOperation {
    fn writes(self) -> bool {
        matches!(self, ViewOperation::Scatter | ViewOperation::MaskedStore)
    }

    /// Whether each lane has its own indices; otherwise the lanes walk the last dimension.
    fn is_indexed(self) -> bool {
        matches!(self, ViewOperation::Gather | ViewOperation::Scatter)
    }
}

#[derive(Clone, Copy)]
pub struct ViewAccess {
    pub call: Call,
    pub view: View,
    operation: ViewOperation,
    element_bytes: u32,
}

impl ViewAccess {
    pub fn decode(
        module: Module,
        call: Call,
        operation: ViewOperation,
    ) -> Result<ViewAccess, Refusal> {
        expect_ordinary_call(call, 4)?;
        let view = View::decode(call.operand(0).ty(), "view")?;
        let (mask, data) = (call.operand(2).ty(), call.operand(3).ty());
        let lanes = data.lanes().ok_or_else(|| format!("the data must be a vector, not {data}"))?;
        expect_lanes_within_limit(lanes)?;
        let element_bytes = element_bytes(module, data)?;
        if mask != module.context().int(1).vector(lanes) {
            return Err(format!("the mask must be <{lanes} x i1>, not {mask}"));
        }
        let result = if operation.writes() { module.context().void() } else { data };
        if call.ty() != result {
            return Err(format!("the result must be {result}, not {}", call.ty()));
        }
        let index = if operation.is_indexed() { view.index.vector(lanes) } else { view.index };
        expect_per_dimension(call.operand(1), "indices", view.rank, index)?;
        if !operation.is_indexed() && view.rank == 0 {
            return Err("rank mismatch: a view of rank 0 has no dimension to walk".into());
        }
        Ok(ViewAccess { call, view, operation, element_bytes })
    }

    /// A field of the view (operand 0) or an index (operand 1).
    fn leaf(self, operand: usize, leaf: u32) -> Value {
        LeafSources::inserted(self.call.operand(operand), leaf).expect("the operand was repacked")
    }

    /// ```text
    /// gather({_, p, o, _, [s0, s1]}, [i0, i1], mask, old)
    ///   => llvm.masked.gather(gep(gep(p, o), i0*s0 + i1*s1), mask, old)
    /// maskedload({_, p, o, _, [s0, s1]}, [i0, i1], mask, old)
    ///   => llvm.masked.gather(gep(gep(p, o + i0*s0 + i1*s1), <0, 1, ...>*s1), mask, old)
    ///   => llvm.masked.load(gep(p, o + i0*s0 + i1), mask, old)          if s1 is 1
    /// ```
    pub fn emit(self, builder: &Builder) -> Value {
        let (mask, data) = (self.call.operand(2), self.call.operand(3));
        let (element, lanes) = (data.ty().scalar(), data.ty().count());
        // At the pointer's width no product or sum overflows before the address does.
        let bits = builder.module().pointer_bits(self.view.space);
        let widen = |index: Value| builder.sext_or_trunc(index, bits);
        let scale = |index: Value, stride: Value| match index.ty().lanes() {
            Some(_) if stride.as_signed() == Some(1) => widen(index),
            Some(_) => multiply(builder, widen(index), builder.splat(widen(stride), lanes)),
            None => multiply(builder, widen(index), widen(stride)),
        };
        let stride = |dimension| self.leaf(0, self.view.stride(dimension));
        let term = |dimension| scale(self.leaf(1, dimension), stride(dimension));
        let sum = |start| (0..self.view.rank).fold(start, |sum, at| builder.add(sum, term(at)));
        let step = |from: Value, by: Value| builder.gep(element, from, &[by]);
        let (aligned, offset) = (self.leaf(0, ALIGNED), widen(self.leaf(0, OFFSET)));
        let indices = builder.int_type(bits).vector(lanes);

        let address = if self.operation.is_indexed() {
            step(step(aligned, offset), sum(indices.zero()))
        } else {
            let (first, stride) = (step(aligned, sum(offset)), stride(self.view.rank - 1));
            match stride.as_signed() {
                Some(1) => first,
                _ => step(first, scale(indices.constants(0..lanes.into()), stride)),
            }
        };
        let access = match self.operation.writes() {
            true => builder.masked_write(address, self.element_bytes, mask, data),
            false => builder.masked_read(address, self.element_bytes, mask, data),
        };
        access.copy_access_metadata(self.call);
        access.value()
    }
}
