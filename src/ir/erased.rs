//! Erasing instructions. Handles are `Copy`, so the compiler cannot see one that outlives its
//! instruction. A debug build therefore only unlinks the instruction and frees it when the pass ends:
//! its address is not reused, and any use of a stale handle fails an assertion.

use super::Instruction;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMValueRef;
use std::cell::RefCell;

unsafe extern "C" {
    fn genx_unlink(instruction: LLVMValueRef);
    fn genx_free_unlinked(instruction: LLVMValueRef);
}

thread_local! {
    static UNLINKED: RefCell<Vec<LLVMValueRef>> = const { RefCell::new(Vec::new()) };
}

impl Instruction {
    /// Uses that remain become undefined.
    pub fn erase(self) {
        if !self.is_unused() {
            self.replace_uses_with(self.ty().undef());
        }
        let raw = self.edited();
        if cfg!(debug_assertions) {
            unsafe { genx_unlink(raw) };
            UNLINKED.with_borrow_mut(|unlinked| unlinked.push(raw));
        } else {
            unsafe { LLVMInstructionEraseFromParent(raw) }
        }
    }
}

/// Only a debug build may ask, since only there an erased instruction is still allocated.
pub(super) fn is_erased(raw: LLVMValueRef) -> bool {
    unsafe { !LLVMIsAInstruction(raw).is_null() && LLVMGetInstructionParent(raw).is_null() }
}

/// Ends the loan of a module, so that no handle is left and the context still lives.
pub(super) fn free_erased() {
    for raw in UNLINKED.take() {
        unsafe { genx_free_unlinked(raw) }
    }
}
