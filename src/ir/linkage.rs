//! Names, linkage, calling conventions and aliases.

use super::{Function, Global, Module, UNNAMED, Value};
use inkwell::llvm_sys::comdat::LLVMSetComdat;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMValueRef;
use inkwell::llvm_sys::{LLVMCallConv, LLVMDLLStorageClass, LLVMLinkage, LLVMVisibility};
use std::ptr;

unsafe extern "C" {
    fn genx_aliased_function(alias: LLVMValueRef) -> LLVMValueRef;
    fn genx_copy_function(function: LLVMValueRef) -> LLVMValueRef;
    fn genx_dissolve_alias(alias: LLVMValueRef);
    fn genx_erase_global(global: LLVMValueRef);
}

impl Function {
    /// Gives it the linkage and the convention of a kernel.
    pub fn make_kernel(self) {
        self.set_linkage(
            LLVMLinkage::LLVMExternalLinkage,
            LLVMDLLStorageClass::LLVMDefaultStorageClass,
        );
        self.set_convention(LLVMCallConv::LLVMSPIRKERNELCallConv);
    }

    pub fn export(self) {
        self.set_linkage(
            LLVMLinkage::LLVMExternalLinkage,
            LLVMDLLStorageClass::LLVMDLLExportStorageClass,
        );
    }

    /// Makes it a function that nothing outside the module calls.
    pub fn hide(self) {
        self.set_linkage(
            LLVMLinkage::LLVMInternalLinkage,
            LLVMDLLStorageClass::LLVMDefaultStorageClass,
        );
        self.use_c_convention();
    }

    /// Gives it, and the calls of it, the convention of SPIR's plain functions.
    pub fn use_spir_convention(self) {
        self.set_convention(LLVMCallConv::LLVMSPIRFUNCCallConv);
    }

    fn set_convention(self, convention: LLVMCallConv) {
        unsafe { LLVMSetFunctionCallConv(self.0.raw(), convention as u32) };
        for call in self.0.users().filter(|user| user.callee() == Some(self)) {
            unsafe { LLVMSetInstructionCallConv(call.raw(), convention as u32) }
        }
    }

    fn set_linkage(self, linkage: LLVMLinkage, storage: LLVMDLLStorageClass) {
        let raw = self.0.raw();
        unsafe {
            LLVMSetDLLStorageClass(raw, LLVMDLLStorageClass::LLVMDefaultStorageClass);
            LLVMSetVisibility(raw, LLVMVisibility::LLVMDefaultVisibility);
            LLVMSetLinkage(raw, linkage);
            LLVMSetDLLStorageClass(raw, storage);
            LLVMSetComdat(raw, ptr::null_mut());
        }
    }

    pub fn take_name_of(self, other: Function) {
        take_name(self.0, other.0);
    }

    /// Lets a linker drop this definition, or take another in its place.
    pub fn make_link_once(self) {
        unsafe { LLVMSetLinkage(self.0.raw(), LLVMLinkage::LLVMLinkOnceAnyLinkage) }
    }

    /// Lets a linker take another definition in its place.
    pub fn make_weak(self) {
        unsafe { LLVMSetLinkage(self.0.raw(), LLVMLinkage::LLVMWeakAnyLinkage) }
    }

    pub fn is_spir_kernel(self) -> bool {
        unsafe {
            LLVMGetFunctionCallConv(self.0.raw()) == LLVMCallConv::LLVMSPIRKERNELCallConv as u32
        }
    }

    /// Gives the function, and the calls of it, the C calling convention.
    pub fn use_c_convention(self) {
        self.set_convention(LLVMCallConv::LLVMCCallConv);
    }

    pub fn is_local_to_module(self) -> bool {
        let linkage = unsafe { LLVMGetLinkage(self.0.raw()) };
        matches!(linkage, LLVMLinkage::LLVMInternalLinkage | LLVMLinkage::LLVMPrivateLinkage)
    }
}

impl Global {
    /// Makes it a definition that nothing outside the module uses.
    pub fn hide(self) {
        let raw = self.value().raw();
        unsafe {
            LLVMSetDLLStorageClass(raw, LLVMDLLStorageClass::LLVMDefaultStorageClass);
            LLVMSetLinkage(raw, LLVMLinkage::LLVMInternalLinkage);
            LLVMSetComdat(raw, ptr::null_mut());
        }
    }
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
                take_name(copy, alias);
                unsafe {
                    LLVMSetLinkage(copy.raw(), LLVMLinkage::LLVMExternalLinkage);
                    LLVMSetComdat(copy.raw(), std::ptr::null_mut());
                }
            }
            unsafe { genx_dissolve_alias(alias.raw()) }
        }
    }

    pub fn erase_aliases_unless(self, is_kept: impl Fn(Value) -> bool) {
        let mut next = Value::new(unsafe { LLVMGetFirstGlobalAlias(self.0) });
        while let Some(alias) = next {
            next = Value::new(unsafe { LLVMGetNextGlobalAlias(alias.raw()) });
            if !is_kept(alias) {
                alias.replace_uses_with(alias.ty().undef());
                unsafe { genx_erase_global(alias.raw()) }
            }
        }
    }
}

impl Value {
    /// LLVM adds a number if the name is taken.
    pub fn rename(self, name: &str) {
        unsafe { LLVMSetValueName2(self.raw(), name.as_ptr().cast(), name.len()) }
    }
}

/// A name is bytes, which need not be UTF-8.
pub(super) fn take_name(to: Value, from: Value) {
    unsafe {
        let mut length = 0;
        let start = LLVMGetValueName2(from.raw(), &mut length);
        let name = std::slice::from_raw_parts(start, length).to_vec();
        LLVMSetValueName2(from.raw(), UNNAMED, 0);
        LLVMSetValueName2(to.raw(), name.as_ptr(), name.len());
    }
}
