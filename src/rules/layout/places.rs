//! The address and the alignment of a part of an access.

use crate::ir::{Builder, Value};

/// What is left of an alignment `offset` bytes further on.
pub fn alignment_at(align: u64, offset: u64) -> u32 {
    1 << (align | offset).trailing_zeros().min(31)
}

pub fn at_byte(builder: &Builder, pointer: Value, offset: u64) -> Value {
    match offset {
        0 => pointer,
        _ => builder.gep(builder.int_type(8), pointer, &[builder.int(32, offset as i64)]),
    }
}
