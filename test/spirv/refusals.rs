//! opt stops at an error, so only a run within this process can show what a refusal leaves behind.

use genx_lower::ir::{Module, Value};
use genx_lower::passes::Pass;
use genx_lower::plugin::diagnostics::{Diagnostic, Sink};
use inkwell::context::Context;
use inkwell::memory_buffer::MemoryBuffer;
use pretty_assertions::assert_eq;
use std::ffi::CStr;

struct Count(usize);

impl Sink for Count {
    fn wants_remarks(&self) -> bool {
        false
    }

    fn report(&mut self, _: Diagnostic, _: &'static CStr, _: Option<Value>) {
        self.0 += 1;
    }
}

/// These refusals come after calls have been inlined.
#[test]
fn a_pointer_that_cannot_be_traced_leaves_the_module_as_it_was() {
    let path = crate::common::root().join("test/llvm22/spirv/Inputs/untraceable.ll");
    let context = Context::create();
    let module =
        context.create_module_from_ir(MemoryBuffer::create_from_file(&path).unwrap()).unwrap();
    let (before, mut errors) = (module.to_string(), Count(0));
    Pass::named("spirv-lower").unwrap().run_with_text("", Module::of(&module), None, &mut errors);
    assert_eq!(errors.0, 8);
    assert_eq!(module.to_string(), before);
}
