//! What it takes to turn a variable into an alloca.

use super::Opcode::{LLVMAlloca, LLVMLoad, LLVMStore};
use super::{Builder, Global, Instruction, Value};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMValueRef;

unsafe extern "C" {
    fn genx_variable_has_attribute(variable: LLVMValueRef, key: *const u8, length: usize) -> bool;
    fn genx_unfold(expression: LLVMValueRef) -> LLVMValueRef;
}

impl Global {
    pub fn has_attribute(self, key: &str) -> bool {
        unsafe { genx_variable_has_attribute(self.value().raw(), key.as_ptr(), key.len()) }
    }
}

impl Instruction {
    pub fn align_to(self, bytes: u32) {
        assert!(matches!(self.opcode(), Some(LLVMAlloca | LLVMLoad | LLVMStore)));
        unsafe { LLVMSetAlignment(self.raw(), bytes) }
    }
}

impl Builder {
    /// The instruction that computes a constant expression.
    pub fn unfold(&self, expression: Value) -> Instruction {
        assert!(expression.is_constant() && expression.operator().is_some());
        unsafe {
            let raw = genx_unfold(expression.raw());
            LLVMInsertIntoBuilder(self.raw, raw);
            Instruction(Value::wrap(raw))
        }
    }
}
