//! Building the storage buffers of a shader.

use crate::ir::{Builder, HAS_TYPED_RESOURCE_INDEX, Type, Value};

const STORAGE_BUFFER_SPACE: u32 = 11;

/// The handle of an array of `element`. llc keeps one variable for each name.
pub fn bind_buffer(
    builder: &Builder,
    element: Type,
    [set, binding]: [Value; 2],
    name: &str,
) -> Value {
    let (module, context) = (builder.module(), element.context());
    let name = module.add_constant(context.string(name)).value();
    let arguments = [set, binding, builder.int(32, 1), builder.int(32, 0), name];
    let handle = element.buffer_handle().expect("this LLVM has handles");
    builder.call_llvm("llvm.spv.resource.handlefrombinding", &[handle], &arguments)
}

pub fn buffer_element(builder: &Builder, handle: Value, index: Value) -> Value {
    let mut types = vec![index.ty().pointer(STORAGE_BUFFER_SPACE), handle.ty()];
    types.extend(HAS_TYPED_RESOURCE_INDEX.then_some(index.ty()));
    builder.call_llvm("llvm.spv.resource.getpointer", &types, &[handle, index])
}
