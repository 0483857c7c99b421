//! Paths of members, by which a shader reaches into a struct that cannot be flattened: one in a
//! buffer, or one that the host provides.

use super::resources::buffer_of;
use crate::ir::contents::member;
use crate::ir::{Module, Type, Value};
use crate::passes::spirv::support::address::GepOffset;

/// Chains of getelementptr are followed this far.
pub const MAX_CHAIN: usize = 32;

/// The members that lead from `base`, which points to a `whole`.
pub struct MemberPath {
    pub base: Value,
    pub whole: Type,
    pub members: Vec<u32>,
}

/// The type that a path of members leads to, if `pointer` is one.
pub fn pointee(pointer: Value) -> Option<Type> {
    pointee_within(pointer, MAX_CHAIN)
}

fn pointee_within(pointer: Value, steps: usize) -> Option<Type> {
    let Some(step) = pointer.gep_source_type() else {
        return pointer.variable_type().or_else(|| Some(buffer_of(pointer)?.1));
    };
    let starts_at_base = pointer.operands().nth(1)?.is_zero() && steps > 0;
    let descend = |ty, index: Value| member(ty, index.as_unsigned().unwrap_or(0) as u32);
    (starts_at_base && pointee_within(pointer.operand(0), steps - 1) == Some(step))
        .then(|| pointer.operands().skip(2).fold(step, descend))
}

/// The path to the `ty` at `pointer`, if that is a constant distance into a path that holds it.
pub fn path_to(module: Module, mut base: Value, ty: Type) -> Option<MemberPath> {
    let mut offset = 0i64;
    for _ in 0..MAX_CHAIN {
        if let Some(whole) = pointee(base)
            && let Some(members) = members_at(module, whole, offset as u64, ty)
        {
            return Some(MemberPath { base, whole, members });
        }
        if base.gep_source_type().is_none() || !base.ty().is_pointer() {
            return None;
        }
        offset = offset.wrapping_add(GepOffset::of(module, base).as_constant()?);
        base = base.operand(0);
    }
    None
}

fn members_at(module: Module, mut outer: Type, mut offset: u64, ty: Type) -> Option<Vec<u32>> {
    let mut members = Vec::new();
    while (outer, offset) != (ty, 0) {
        let (index, start) = if let Some(fields) = outer.fields() {
            let starts = (0..fields.len() as u32).map(|at| (at, module.field_offset(outer, at)));
            starts.take_while(|field| field.1 <= offset).last()?
        } else {
            let length = outer.as_array().map(|array| array.1).or(outer.lanes().map(u64::from))?;
            let stride = module.allocation_bytes(member(outer, 0));
            let index = offset.checked_div(stride).filter(|&index| index < length)?;
            (index as u32, index * stride)
        };
        members.push(index);
        (outer, offset) = (member(outer, index), offset - start);
    }
    Some(members)
}
