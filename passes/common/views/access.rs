//! Gathers, scatters, masked loads and masked stores through a view, as `llvm.masked.*`.

use super::multiply;
use super::origin::LeafSources;
use crate::decode::view::{ALIGNED, OFFSET, ViewAccess};
use crate::ir::{Builder, Call, Value};

/// A field of the view (operand 0) or an index (operand 1).
fn leaf(call: Call, operand: usize, leaf: u32) -> Value {
    LeafSources::inserted(call.operand(operand), leaf).expect("the operand was repacked")
}

/// ```text
/// gather({_, p, o, _, [s0, s1]}, [i0, i1], mask, old)
///   => llvm.masked.gather(gep(gep(p, o), i0*s0 + i1*s1), mask, old)
/// maskedload({_, p, o, _, [s0, s1]}, [i0, i1], mask, old)
///   => llvm.masked.gather(gep(gep(p, o + i0*s0 + i1*s1), <0, 1, ...>*s1), mask, old)
///   => llvm.masked.load(gep(p, o + i0*s0 + i1), mask, old)          if s1 is 1
/// ```
pub fn emit(builder: &Builder, access: ViewAccess) -> Value {
    let ViewAccess { call, view, operation, element_bytes } = access;
    let (mask, data) = (call.operand(2), call.operand(3));
    let (element, lanes) = (data.ty().scalar(), data.ty().count());
    // At the pointer's width no product or sum overflows before the address does.
    let bits = builder.module().pointer_bits(view.space);
    let widen = |index: Value| builder.sext_or_trunc(index, bits);
    let scale = |index: Value, stride: Value| match index.ty().lanes() {
        Some(_) if stride.as_signed() == Some(1) => widen(index),
        Some(_) => multiply(builder, widen(index), builder.splat(widen(stride), lanes)),
        None => multiply(builder, widen(index), widen(stride)),
    };
    let stride = |dimension| leaf(call, 0, view.stride(dimension));
    let term = |dimension| scale(leaf(call, 1, dimension), stride(dimension));
    let sum = |start| (0..view.rank).fold(start, |sum, at| builder.add(sum, term(at)));
    let step = |from: Value, by: Value| builder.gep(element, from, &[by]);
    let (aligned, offset) = (leaf(call, 0, ALIGNED), widen(leaf(call, 0, OFFSET)));
    let indices = builder.int_type(bits).vector(lanes);

    let address = if operation.is_indexed() {
        step(step(aligned, offset), sum(indices.zero()))
    } else {
        let (first, stride) = (step(aligned, sum(offset)), stride(view.rank - 1));
        match stride.as_signed() {
            Some(1) => first,
            _ => step(first, scale(indices.constants(0..lanes.into()), stride)),
        }
    };
    let access = match operation.writes() {
        true => builder.masked_write(address, element_bytes, mask, data),
        false => builder.masked_read(address, element_bytes, mask, data),
    };
    access.copy_access_metadata(call);
    access.value()
}
