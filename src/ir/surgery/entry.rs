//! What makes a function an entry point, and the handles of a shader's buffers.

use crate::ir::{Context, Function, Global, Module, Type, Value};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::{LLVMAttributeRef, LLVMValueRef};
use inkwell::llvm_sys::{LLVMCallConv, LLVMVisibility};
use std::ffi::CStr;
use std::ptr;

unsafe extern "C" {
    fn genx_erase_global(global: LLVMValueRef);
    fn genx_remove_dead_constant_users(global: LLVMValueRef);
    fn genx_metadata_number(function: LLVMValueRef, kind: *const i8, index: u32) -> u64;
}

fn attribute_kind(name: &str) -> u32 {
    unsafe { LLVMGetEnumAttributeKindForName(name.as_ptr().cast(), name.len()) }
}

impl Value {
    /// LLVM adds a number if the name is taken.
    pub fn rename(self, name: &str) {
        unsafe { LLVMSetValueName2(self.raw(), name.as_ptr().cast(), name.len()) }
    }
}

impl Function {
    fn raw_context(self) -> inkwell::llvm_sys::prelude::LLVMContextRef {
        self.module().context().0
    }

    fn flag_at(self, index: u32, name: &str) -> Option<LLVMAttributeRef> {
        let kind = attribute_kind(name);
        let found = unsafe { LLVMGetEnumAttributeAtIndex(self.0.raw(), index, kind) };
        (!found.is_null()).then_some(found)
    }

    /// The type that a `byval` parameter points to.
    pub fn copied_type(self, parameter: usize) -> Option<Type> {
        let found = self.flag_at(parameter as u32 + 1, "byval")?;
        Some(Type(unsafe { LLVMGetTypeAttributeValue(found) }))
    }

    /// Gives a parameter the `range` that it has in `model`, if the types agree.
    pub fn copy_range(self, parameter: usize, model: Function) {
        let [own, other] = [self, model].map(|of| of.parameters().nth(parameter).map(Value::ty));
        let index = parameter as u32 + 1;
        if let Some(range) = model.flag_at(index, "range").filter(|_| own == other) {
            unsafe { LLVMAddAttributeAtIndex(self.0.raw(), index, range) }
        }
    }

    pub fn pass_by_copy(self, parameter: usize, ty: Type) {
        unsafe {
            let made = LLVMCreateTypeAttribute(self.raw_context(), attribute_kind("byval"), ty.0);
            LLVMAddAttributeAtIndex(self.0.raw(), parameter as u32 + 1, made);
        }
    }

    pub fn use_kernel_convention(self) {
        let convention = LLVMCallConv::LLVMSPIRKERNELCallConv as u32;
        unsafe { LLVMSetFunctionCallConv(self.0.raw(), convention) }
    }

    /// A number of metadata such as `!reqd_work_group_size`, unless it is zero or past 32 bits.
    pub fn metadata_number(self, kind: &CStr, index: u32) -> Option<u32> {
        let number = unsafe { genx_metadata_number(self.0.raw(), kind.as_ptr().cast(), index) };
        number.try_into().ok().filter(|&number| number > 0)
    }

    pub fn set_metadata_numbers(self, kind: &CStr, numbers: &[u32]) {
        let word = |&number: &u32| self.module().context().int(32).constant(number.into());
        self.set_metadata(kind, &Vec::from_iter(numbers.iter().map(word)));
    }

    pub fn set_metadata(self, kind: &CStr, constants: &[Value]) {
        let context = self.module().context();
        let wrap = |constant: &Value| unsafe { LLVMValueAsMetadata(constant.raw()) };
        let mut operands = Vec::from_iter(constants.iter().map(wrap));
        unsafe {
            let kind =
                LLVMGetMDKindIDInContext(context.0, kind.as_ptr(), kind.count_bytes() as u32);
            let node = LLVMMDNodeInContext2(context.0, operands.as_mut_ptr(), operands.len());
            LLVMGlobalSetMetadata(self.0.raw(), kind, node);
        }
    }
}

impl Context {
    /// The handle of a storage buffer that is an array of `element`.
    pub fn buffer_handle(self, element: Type) -> Type {
        const STORAGE_BUFFER: u32 = 12;
        const WRITABLE: u32 = 1;
        let (mut types, mut numbers) = ([element.array(0).0], [STORAGE_BUFFER, WRITABLE]);
        let name = c"spirv.VulkanBuffer".as_ptr();
        Type(unsafe {
            LLVMTargetExtTypeInContext(self.0, name, types.as_mut_ptr(), 1, numbers.as_mut_ptr(), 2)
        })
    }
}

impl Module {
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

    /// A variable that the host provides.
    pub fn declare_variable(self, name: &CStr, ty: Type, space: u32) -> Value {
        unsafe {
            let raw = LLVMAddGlobalInAddressSpace(self.0, ty.0, name.as_ptr(), space);
            // llc would import a visible one.
            LLVMSetVisibility(raw, LLVMVisibility::LLVMHiddenVisibility);
            Value::wrap(raw)
        }
    }
}

impl Global {
    /// A constant that nothing uses does not count as a use.
    pub fn is_used(self) -> bool {
        unsafe { genx_remove_dead_constant_users(self.value().raw()) };
        !self.value().is_unused()
    }

    /// Drops what it refers to, so that variables can be erased in any order.
    pub fn clear(self) {
        unsafe { LLVMSetInitializer(self.value().raw(), ptr::null_mut()) }
    }
}
