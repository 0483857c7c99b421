//! Gives an initializer another type, with all its padding written out.

use super::same_bytes;
use crate::ir::contents::{is_aggregate, members};
use crate::ir::{DataLayout, Module, Value};

/// A constant whose bytes under `target` are those of `content` under the module's layout. Only
/// the parts that `changes` picks are taken apart, and `leaf` replaces their scalars and vectors.
pub fn rebuild(
    module: Module,
    target: &DataLayout,
    content: Value,
    changes: &dyn Fn(Value) -> bool,
    leaf: &dyn Fn(Value) -> Value,
) -> Value {
    let (ty, context) = (content.ty(), module.context());
    if !changes(content) {
        return content;
    }
    if content.is_undef() {
        return same_bytes(module, ty).undef();
    }
    if content.is_zero() {
        return same_bytes(module, ty).zero();
    }
    let member = |(at, (_, offset))| {
        (rebuild(module, target, content.element(at).expect("a member"), changes, leaf), offset)
    };
    let placed = match is_aggregate(ty) {
        true => Vec::from_iter((0..).zip(members(module, ty)).map(member)),
        false => vec![(leaf(content), 0)],
    };
    let ends =
        placed.iter().skip(1).map(|&(_, offset)| offset).chain([module.allocation_bytes(ty)]);
    let mut parts = Vec::new();
    for (&(part, start), end) in placed.iter().zip(ends) {
        parts.push(part);
        if let padding @ 1.. = end - start - target.allocation_bytes(part.ty()) {
            parts.push(context.int(8).array(padding as u32).zero());
        }
    }
    parts.retain(|part| target.allocation_bytes(part.ty()) > 0);
    if let [only] = parts[..] { only } else { context.constant_sequence(&parts) }
}
