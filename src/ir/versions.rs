//! A second version of the rest of a function.

use super::{Block, Instruction, Value};
use inkwell::llvm_sys::prelude::{LLVMBasicBlockRef, LLVMValueRef};

unsafe extern "C" {
    fn genx_last_block_before(blocks: *const LLVMBasicBlockRef, count: usize) -> LLVMBasicBlockRef;
    fn genx_copy_rest(first: LLVMValueRef, condition: LLVMValueRef);
}

impl Block {
    /// The last block that runs at most once, and that every way to these reachable blocks passes.
    pub fn last_before(blocks: &[Block]) -> Block {
        assert!(!blocks.is_empty());
        let raw = Vec::from_iter(blocks.iter().map(|block| block.0));
        Block(unsafe { genx_last_block_before(raw.as_ptr(), raw.len()) })
    }
}

impl Instruction {
    /// Copies this instruction, which runs at most once, and all that can follow it. The copy runs
    /// unless `condition` holds.
    pub fn copy_rest_unless(self, condition: Value) {
        assert!(self.as_phi().is_none() && condition.ty().is_int(1));
        unsafe { genx_copy_rest(self.edited(), condition.raw()) }
    }
}
