//! Changing the signatures of functions, and the attributes of their parameters.

use crate::ir::{Call, Function, Opcode, Type, Value};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMValueRef;

unsafe extern "C" {
    fn genx_with_signature(function: LLVMValueRef, signature: Type, sources: *const i32) -> Value;
    fn genx_copy_call_style(to: LLVMValueRef, from: LLVMValueRef, sources: *const i32);
}

/// The shim takes a negative number for none.
fn numbers(sources: &[Option<u32>]) -> Vec<i32> {
    sources.iter().map(|source| source.map_or(-1, |index| index as i32)).collect()
}

impl Function {
    /// Moves the name, the body and the uses to a new function. Its parameter `i` has the name and
    /// the attributes of the old parameter `sources[i]`, if any.
    pub fn with_signature(
        self,
        result: Type,
        parameters: &[Type],
        sources: &[Option<u32>],
    ) -> Function {
        assert!(parameters.len() == sources.len());
        assert!(sources.iter().flatten().all(|&index| (index as usize) < self.parameters().len()));
        let (signature, sources) = (result.function(parameters), numbers(sources));
        Function(unsafe { genx_with_signature(self.0.raw(), signature, sources.as_ptr()) })
    }

    pub fn is_variadic(self) -> bool {
        unsafe { LLVMIsFunctionVarArg(self.signature().0) != 0 }
    }
}

impl Call {
    /// Gives a call another's calling convention and attributes, as `with_signature` does.
    pub fn copy_call_style(self, from: Call, sources: &[Option<u32>]) {
        assert!(self.is(Opcode::LLVMCall) && from.is(Opcode::LLVMCall));
        assert!(self.arguments().len() == sources.len());
        unsafe { genx_copy_call_style(self.raw(), from.raw(), numbers(sources).as_ptr()) }
    }
}
