//! A copy of a function's body, with which a refused function becomes what it was.

use super::Function;
use inkwell::llvm_sys::prelude::LLVMValueRef;
use std::ffi::c_void;

unsafe extern "C" {
    fn genx_save_body(function: LLVMValueRef) -> *mut c_void;
    fn genx_restore_saved_body(saved: *mut c_void);
    fn genx_drop_saved_body(saved: *mut c_void);
}

/// While it lives, the module has one more function, without a name, which holds the copy.
pub struct SavedBody(*mut c_void);

impl Function {
    pub fn save_body(self) -> SavedBody {
        SavedBody(unsafe { genx_save_body(self.value().raw()) })
    }
}

impl SavedBody {
    /// Erases every instruction that the function has now.
    pub fn restore(self) {
        unsafe { genx_restore_saved_body(self.0) }
    }
}

impl Drop for SavedBody {
    fn drop(&mut self) {
        unsafe { genx_drop_saved_body(self.0) }
    }
}
