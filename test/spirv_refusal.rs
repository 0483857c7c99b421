//! opt stops at an error, so only a run within this process can show what a refusal leaves behind.
//! It is apart from test/drivers, since lavapipe's own LLVM crashes in a program that links ours.

use genx_lower::Lowering;
use inkwell::context::Context;
use inkwell::memory_buffer::MemoryBuffer;
use pretty_assertions::assert_eq;
use std::path::Path;

/// These refusals come after calls have been inlined.
#[test]
fn a_pointer_that_cannot_be_traced_leaves_the_module_as_it_was() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("test/spirv/Inputs/untraceable.ll");
    let (context, text) = (Context::create(), MemoryBuffer::create_from_file(&path).unwrap());
    let module = context.create_module_from_ir(text).unwrap();
    let before = module.to_string();
    let error = Lowering::spirv().run(&module).unwrap_err();
    assert!(error.to_string().contains("more than 8 buffers"), "{error}");
    assert_eq!(module.to_string(), before);
}
