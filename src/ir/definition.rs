//! Functions with a body, and the edits that take one whole.

use super::{Call, Function, Instruction, Opcode, Type, Value};
use inkwell::llvm_sys::analysis::{LLVMVerifierFailureAction, LLVMVerifyFunction};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMValueRef;
use std::ffi::{CStr, c_char, c_void};

unsafe extern "C" {
    fn genx_run_passes(function: LLVMValueRef, pipeline: *const c_char) -> bool;
    fn genx_erase_body(function: LLVMValueRef);
    fn genx_change_type(instruction: LLVMValueRef, ty: Type);
    fn genx_fit_intrinsic(call: LLVMValueRef);
    fn genx_expand_constants(function: LLVMValueRef);
    fn genx_inline_call(
        call: LLVMValueRef,
        context: *mut c_void,
        found: unsafe extern "C" fn(*mut c_void, Value),
    ) -> bool;
    fn genx_with_signature(function: LLVMValueRef, signature: Type, sources: *const i32) -> Value;
    fn genx_copy_call_style(to: LLVMValueRef, from: LLVMValueRef, sources: *const i32);
}

/// A function that has a body.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Definition(Function);

narrows!(Definition => Function);

impl Function {
    pub fn as_definition(self) -> Option<Definition> {
        (!self.is_declaration()).then_some(Definition(self))
    }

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
}

impl Definition {
    fn raw(self) -> LLVMValueRef {
        self.value().raw()
    }

    /// Runs some of LLVM's function passes, even under `optnone`.
    pub fn run_passes(self, pipeline: &CStr) {
        let is_known = unsafe { genx_run_passes(self.raw(), pipeline.as_ptr()) };
        assert!(is_known, "this LLVM lacks a pass of {pipeline:?}");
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

    /// Leaves a declaration.
    pub fn erase_body(self) {
        unsafe { genx_erase_body(self.value().edited()) }
    }

    pub fn first_instruction(self) -> Instruction {
        self.instructions().next().expect("a function with a body")
    }
}

impl Instruction {
    /// The function is invalid until its operands and its users fit the new type.
    pub fn change_type(self, ty: Type) {
        unsafe { genx_change_type(self.edited(), ty) }
    }
}

impl Call {
    /// Calls the same intrinsic for the types that the arguments and the result have now, on which it
    /// must be overloaded.
    pub fn fit_intrinsic(self) {
        assert!(self.is(Opcode::LLVMCall) && self.callee().is_known_intrinsic());
        unsafe { genx_fit_intrinsic(self.edited()) }
    }

    /// Inlines a call of a definition, and gives the calls that came with the body; `None` if LLVM cannot.
    pub fn inline(self) -> Option<Vec<Call>> {
        unsafe extern "C" fn found(calls: *mut c_void, call: Value) {
            unsafe { &mut *calls.cast::<Vec<Call>>() }.extend(call.as_call())
        }
        let mut calls = Vec::new();
        unsafe { genx_inline_call(self.raw(), (&raw mut calls).cast(), found) }.then_some(calls)
    }

    /// Gives a call another's calling convention and attributes, as `with_signature` does.
    pub fn copy_call_style(self, from: Call, sources: &[Option<u32>]) {
        assert!(self.is(Opcode::LLVMCall) && from.is(Opcode::LLVMCall));
        assert!(self.arguments().len() == sources.len());
        unsafe { genx_copy_call_style(self.raw(), from.raw(), numbers(sources).as_ptr()) }
    }
}

/// The shim takes a negative number for none.
fn numbers(sources: &[Option<u32>]) -> Vec<i32> {
    sources.iter().map(|source| source.map_or(-1, |index| index as i32)).collect()
}
