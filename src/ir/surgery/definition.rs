//! Functions with a body, and the edits that take one whole.

use crate::ir::{Call, Function, Instruction, Value};
use inkwell::llvm_sys::analysis::{LLVMVerifierFailureAction, LLVMVerifyFunction};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMValueRef;
use std::ffi::{CStr, c_char, c_void};

unsafe extern "C" {
    fn genx_run_passes(function: LLVMValueRef, pipeline: *const c_char);
    fn genx_expand_constants(function: LLVMValueRef);
    fn genx_inline_call(
        call: LLVMValueRef,
        context: *mut c_void,
        found: unsafe extern "C" fn(*mut c_void, Value),
    ) -> bool;
    fn genx_required_group_size(function: LLVMValueRef) -> u64;
}

/// A function that has a body.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Definition(Function);

narrows!(Definition => Function);

impl Function {
    pub fn as_definition(self) -> Option<Definition> {
        (!self.is_declaration()).then_some(Definition(self))
    }

    /// The product of the sizes in `!reqd_work_group_size`.
    pub fn required_group_size(self) -> Option<u64> {
        Some(unsafe { genx_required_group_size(self.value().raw()) }).filter(|&size| size > 0)
    }
}

impl Definition {
    fn raw(self) -> LLVMValueRef {
        self.value().raw()
    }

    /// Runs some of LLVM's function passes, even under `optnone`.
    pub fn run_passes(self, pipeline: &CStr) {
        unsafe { genx_run_passes(self.raw(), pipeline.as_ptr()) }
    }

    /// Asks LLVM's verifier, which prints its findings.
    pub fn is_valid(self) -> bool {
        let action = LLVMVerifierFailureAction::LLVMPrintMessageAction;
        unsafe { LLVMVerifyFunction(self.raw(), action) == 0 }
    }

    /// Lays the blocks out so that each comes after those that dominate it. All must be reachable.
    pub fn sort_blocks(self) {
        for pair in self.blocks_in_order().windows(2) {
            unsafe { LLVMMoveBasicBlockAfter(pair[1].0, pair[0].0) }
        }
    }

    /// Turns constant expressions, and constant vectors of addresses, into instructions.
    pub fn expand_constants(self) {
        unsafe { genx_expand_constants(self.raw()) }
    }

    pub fn first_instruction(self) -> Instruction {
        self.instructions().next().expect("a function with a body")
    }
}

impl Call {
    /// Inlines a call, and gives the calls that came with the body; `None` if LLVM cannot.
    pub fn inline(self) -> Option<Vec<Call>> {
        unsafe extern "C" fn found(calls: *mut c_void, call: Value) {
            unsafe { &mut *calls.cast::<Vec<Call>>() }.extend(call.as_call())
        }
        let mut calls = Vec::new();
        unsafe { genx_inline_call(self.raw(), (&raw mut calls).cast(), found) }.then_some(calls)
    }
}
