//! The bindings of a shader.

use crate::decode::intrinsic::LlvmIntrinsic;
use crate::ir::{Type, Value};

/// The handle and the element type, if `pointer` is an element of a Vulkan buffer.
pub fn buffer_of(pointer: Value) -> Option<(Value, Type)> {
    if LlvmIntrinsic::of(pointer)? != LlvmIntrinsic::ResourceElement {
        return None;
    }
    let handle = pointer.operand(0);
    Some((handle, handle.ty().buffer_contents()?.as_array()?.0))
}
