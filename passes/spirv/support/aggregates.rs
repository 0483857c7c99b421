//! Going from a struct or an array to its leaves, the scalars and vectors in it, and back.

use super::types::{is_aggregate, leaves};
use crate::ir::{Builder, Type, Value};

pub fn unpack(builder: &Builder, whole: Value) -> Vec<Value> {
    let leaf =
        |path: &[u32]| if path.is_empty() { whole } else { builder.extract_path(whole, path) };
    leaves(whole.ty()).iter().map(|(path, _)| leaf(path)).collect()
}

pub fn pack(builder: &Builder, ty: Type, values: &[Value]) -> Value {
    if !is_aggregate(ty) {
        return values[0];
    }
    let insert = |whole, ((path, _), &value): ((Vec<u32>, Type), _)| {
        builder.insert_path(whole, value, &path)
    };
    leaves(ty).into_iter().zip(values).fold(ty.undef(), insert)
}
