//! `vload4`, `vstore_half` and their kin. They need only the alignment of an element.

use super::BuiltIn;
use super::roundings::{round, split_rounding};
use crate::ir::Opcode::*;
use crate::ir::Value;

pub fn build(&BuiltIn { builder, call, name, given, signedness }: &BuiltIn) -> Option<Value> {
    let (rest, data, offset, pointer) = match given[..] {
        [offset, pointer] => (name.strip_prefix("vload")?, None, offset, pointer),
        [data, offset, pointer] => (name.strip_prefix("vstore")?, Some(data), offset, pointer),
        _ => return None,
    };
    let ty = data.map_or(call.ty(), Value::ty);
    let (rest, rounding) = split_rounding(rest);
    let kind = rest.trim_end_matches(|c: char| c.is_ascii_digit());
    let element = match kind {
        "" => ty.scalar(),
        "_half" | "a_half" if ty.scalar().float_bits().is_some() => ty.context().float(16),
        _ => return None,
    };
    let bytes = element.float_bits().or(element.int_bits())?.div_ceil(8).next_power_of_two();
    if !pointer.ty().is_pointer()
        || offset.ty().int_bits().is_none()
        || data.is_some() != call.ty().is_void()
    {
        return None;
    }
    let stride = if kind == "a_half" { ty.count().next_power_of_two() } else { ty.count() };
    let first = builder.binary(LLVMMul, offset, offset.ty().constant(stride.into()));
    let (place, stored) = (builder.gep(element, pointer, &[first]), ty.with_scalar(element));
    Some(match data {
        Some(data) => {
            let nearest = builder.cast(LLVMFPTrunc, data, stored);
            let rounded =
                rounding.map_or(nearest, |to| round(builder, to, data, signedness, nearest));
            builder.store(rounded, place, bytes).value()
        }
        None => builder.cast(LLVMFPExt, builder.load(stored, place, bytes).value(), ty),
    })
}
