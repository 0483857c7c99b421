//! How large an integer can be where it is used.

use super::{Instruction, Value};
use inkwell::llvm_sys::prelude::LLVMValueRef;
use std::ffi::c_void;

unsafe extern "C" {
    fn genx_ranges_new() -> *mut c_void;
    fn genx_ranges_delete(ranges: *mut c_void);
    fn genx_largest(ranges: *mut c_void, value: LLVMValueRef, at: LLVMValueRef) -> i64;
}

/// It analyses a function at the first question, and stays valid while that does not change.
pub struct Ranges(*mut c_void);

impl Default for Ranges {
    fn default() -> Ranges {
        Ranges(unsafe { genx_ranges_new() })
    }
}

impl Ranges {
    /// A bound on a signed scalar of at most 64 bits.
    pub fn largest(&self, value: Value, at: Instruction) -> i64 {
        assert!(value.ty().int_bits().is_some_and(|bits| bits <= 64));
        unsafe { genx_largest(self.0, value.raw(), at.raw()) }
    }
}

impl Drop for Ranges {
    fn drop(&mut self) {
        unsafe { genx_ranges_delete(self.0) }
    }
}
