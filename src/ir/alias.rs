//! Aliases, which rustc makes for identical functions. SPIR-V has none.

use super::{Function, Module, Value};
use inkwell::llvm_sys::LLVMLinkage;
use inkwell::llvm_sys::comdat::LLVMSetComdat;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMValueRef;

unsafe extern "C" {
    fn genx_aliased_function(alias: LLVMValueRef) -> LLVMValueRef;
    fn genx_copy_function(function: LLVMValueRef) -> LLVMValueRef;
    fn genx_dissolve_alias(alias: LLVMValueRef);
}

impl Module {
    /// Replaces each alias by what it stands for. One that is among `kernels`, or stands for a
    /// `spir_kernel`, leaves a copy of the function under its name.
    pub fn resolve_aliases(self, kernels: &[String]) {
        while let Some(alias) = Value::new(unsafe { LLVMGetFirstGlobalAlias(self.0) }) {
            let function = Value::new(unsafe { genx_aliased_function(alias.raw()) }).map(Function);
            if let Some(function) = function
                && (function.is_spir_kernel() || kernels.contains(&alias.name()))
            {
                let copy = Value::wrap(unsafe { genx_copy_function(function.0.raw()) });
                super::entry::take_name(copy, alias);
                unsafe {
                    LLVMSetLinkage(copy.raw(), LLVMLinkage::LLVMExternalLinkage);
                    LLVMSetComdat(copy.raw(), std::ptr::null_mut());
                }
            }
            unsafe { genx_dissolve_alias(alias.raw()) }
        }
    }
}
