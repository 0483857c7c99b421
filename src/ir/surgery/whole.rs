//! Copying a module, changing a type throughout it, and running LLVM's SPIR-V back end on it.

use crate::ir::Module;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::debuginfo::LLVMStripModuleDebugInfo;
use inkwell::llvm_sys::prelude::LLVMModuleRef;
use std::ffi::c_void;
use std::slice;

unsafe extern "C" {
    fn genx_bfloat_to_bits(module: LLVMModuleRef);
    fn genx_compile_spirv(
        module: LLVMModuleRef,
        context: *mut c_void,
        take: unsafe extern "C" fn(*mut c_void, *const u8, usize),
    ) -> bool;
}

impl Module {
    /// Runs `work` on a copy. If that gives `false`, the copy stays until its context goes, since
    /// the errors that were reported point into it.
    pub fn try_on_copy(self, work: impl FnOnce(Module) -> bool) -> bool {
        let copy = Module(unsafe { LLVMCloneModule(self.0) });
        let has_worked = work(copy);
        if has_worked {
            unsafe { LLVMDisposeModule(copy.0) };
        }
        has_worked
    }

    pub fn strip_debug_info(self) {
        unsafe { LLVMStripModuleDebugInfo(self.0) };
    }

    /// Turns every bfloat into an i16. Values of that type must only be moved and bitcast.
    pub fn bfloat_to_bits(self) {
        unsafe { genx_bfloat_to_bits(self.0) }
    }

    /// What `llc -O0 -filetype=obj` writes, or the errors. The back end wrecks the module.
    pub fn compile_spirv(self) -> Result<Vec<u8>, String> {
        unsafe extern "C" fn take(bytes: *mut c_void, start: *const u8, length: usize) {
            unsafe { (*bytes.cast::<Vec<u8>>()).extend(slice::from_raw_parts(start, length)) }
        }
        let mut bytes = Vec::new();
        match unsafe { genx_compile_spirv(self.0, (&raw mut bytes).cast(), take) } {
            true => Ok(bytes),
            false => Err(String::from_utf8_lossy(&bytes).into_owned()),
        }
    }
}
