//! What the flags and the metadata of a float operation allow.

use super::{Instruction, Value};
use bitflags::bitflags;
use inkwell::llvm_sys::prelude::LLVMValueRef;

unsafe extern "C" {
    fn genx_takes_fast_math(instruction: LLVMValueRef) -> bool;
    fn genx_promises(value: LLVMValueRef) -> u32;
    fn genx_set_fast_math(instruction: LLVMValueRef, flags: u32);
    fn genx_float_accuracy(instruction: LLVMValueRef) -> f32;
}

bitflags! {
    /// The bits are the shim's.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct FastMath: u32 {
        const NO_NANS = 64;
        const NO_INFINITIES = 32;
        const NO_SIGNED_ZEROS = 16;
        const REASSOCIATE = 8;
        const RECIPROCAL = 4;
        const CONTRACT = 2;
        const APPROXIMATE = 1;
    }
}

impl Value {
    /// Gives these flags to a float operation, unless that has been folded to a constant.
    pub fn with_fast_math(self, flags: FastMath) -> Value {
        if let Some(at) = self.as_instruction() {
            at.set_fast_math(flags);
        }
        self
    }
}

impl Instruction {
    pub fn takes_fast_math(self) -> bool {
        unsafe { genx_takes_fast_math(self.raw()) }
    }

    /// Empty for an instruction that takes no such flags.
    pub fn fast_math(self) -> FastMath {
        if !self.takes_fast_math() {
            return FastMath::empty();
        }
        FastMath::from_bits_truncate(unsafe { genx_promises(self.raw()) })
    }

    /// Whether it has all of `flags`.
    pub fn allows(self, flags: FastMath) -> bool {
        self.fast_math().contains(flags)
    }

    pub fn set_fast_math(self, flags: FastMath) {
        assert!(self.takes_fast_math());
        unsafe { genx_set_fast_math(self.edited(), flags.bits()) }
    }

    /// The error that `!fpmath` allows, in units of the last place; 0 without it.
    pub fn allowed_error(self) -> f32 {
        if self.takes_fast_math() { unsafe { genx_float_accuracy(self.raw()) } } else { 0.0 }
    }
}
