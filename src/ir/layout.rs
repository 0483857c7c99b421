//! Data layouts other than the module's, and giving memory another type for the same bytes.

use super::{Call, Context, Function, Global, Instruction, Module, Type, Value};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::{LLVMAttributeRef, LLVMValueRef};
use inkwell::llvm_sys::target::*;
use std::ffi::{CStr, CString};

unsafe extern "C" {
    fn genx_constant_array(elements: *const Value, count: usize) -> Value;
    fn genx_retype_global(global: LLVMValueRef, ty: Type, content: LLVMValueRef);
    fn genx_retype_alloca(alloca: LLVMValueRef, ty: Type);
}

pub struct DataLayout(LLVMTargetDataRef);

impl DataLayout {
    /// `text` is valid.
    pub fn new(text: &str) -> DataLayout {
        let text = CString::new(text).expect("a layout has no NUL");
        DataLayout(unsafe { LLVMCreateTargetData(text.as_ptr()) })
    }

    pub fn allocation_bytes(&self, ty: Type) -> u64 {
        assert!(ty.is_sized() && !ty.is_scalable());
        unsafe { LLVMABISizeOfType(self.0, ty.0) }
    }

    pub fn field_offset(&self, structure: Type, field: u32) -> u64 {
        assert!(structure.fields().is_some_and(|all| (field as usize) < all.len()));
        unsafe { LLVMOffsetOfElement(self.0, structure.0, field) }
    }
}

impl Drop for DataLayout {
    fn drop(&mut self) {
        unsafe { LLVMDisposeTargetData(self.0) }
    }
}

impl Module {
    /// Empty if it states none.
    pub fn data_layout(self) -> String {
        unsafe { CStr::from_ptr(LLVMGetDataLayoutStr(self.0)) }.to_string_lossy().into_owned()
    }

    pub fn set_data_layout(self, layout: &str) {
        let layout = CString::new(layout).expect("a layout has no NUL");
        unsafe { LLVMSetDataLayout(self.0, layout.as_ptr()) }
    }
}

impl Type {
    pub fn is_sized(self) -> bool {
        unsafe { LLVMTypeIsSized(self.0) != 0 }
    }
}

impl Context {
    pub fn structure(self, fields: &[Type]) -> Type {
        let start = fields.as_ptr().cast_mut().cast();
        Type(unsafe { LLVMStructTypeInContext(self.0, start, fields.len() as u32, 0) })
    }

    /// The members one after another, without padding: an array if they have one type.
    pub fn constant_sequence(self, members: &[Value]) -> Value {
        assert!(members.iter().all(|member| member.is_constant()));
        let (start, count) = (members.as_ptr(), members.len());
        if count > 0 && members.iter().all(|member| member.ty() == members[0].ty()) {
            return unsafe { genx_constant_array(start, count) };
        }
        let start = start.cast_mut().cast();
        Value::wrap(unsafe { LLVMConstStructInContext(self.0, start, count as u32, 1) })
    }
}

impl Global {
    pub fn held_type(self) -> Type {
        Type(unsafe { LLVMGlobalGetValueType(self.value().raw()) })
    }

    /// Replaces it by one that holds `content`. Every constant that names it is replaced too.
    pub fn replace_content(self, content: Value) {
        unsafe {
            LLVMSetAlignment(self.value().raw(), self.alignment());
            genx_retype_global(self.value().raw(), content.ty(), content.raw())
        }
    }

    /// The same for a declaration.
    pub fn replace_type(self, ty: Type) {
        unsafe { genx_retype_global(self.value().raw(), ty, std::ptr::null_mut()) }
    }
}

impl Instruction {
    /// Replaces an alloca by one that holds `ty`.
    pub fn replace_allocated_type(self, ty: Type) {
        assert!(self.value().allocation().is_some());
        unsafe { genx_retype_alloca(self.raw(), ty) }
    }
}

impl Function {
    /// Gives `byval`, `byref` and `sret` another type, where `retype` has one. That comes with the
    /// alignment to state, unless one is stated.
    pub fn retype_pointees(self, retype: impl Fn(Type) -> Option<(Type, u32)>) {
        let raw = self.0.raw();
        let get = |index, kind| unsafe { LLVMGetEnumAttributeAtIndex(raw, index, kind) };
        let set = |index, attribute| unsafe { LLVMAddAttributeAtIndex(raw, index, attribute) };
        retype_pointees(self.parameters().len(), get, set, retype)
    }
}

impl Call {
    /// As for a function.
    pub fn retype_pointees(self, retype: impl Fn(Type) -> Option<(Type, u32)>) {
        let raw = self.raw();
        let get = |index, kind| unsafe { LLVMGetCallSiteEnumAttribute(raw, index, kind) };
        let set = |index, attribute| unsafe { LLVMAddCallSiteAttribute(raw, index, attribute) };
        retype_pointees(self.arguments().len(), get, set, retype)
    }
}

fn retype_pointees(
    parameters: usize,
    get: impl Fn(u32, u32) -> LLVMAttributeRef,
    set: impl Fn(u32, LLVMAttributeRef),
    retype: impl Fn(Type) -> Option<(Type, u32)>,
) {
    let kind =
        |name: &str| unsafe { LLVMGetEnumAttributeKindForName(name.as_ptr().cast(), name.len()) };
    for index in 1..=parameters as u32 {
        for name in ["byval", "byref", "sret"] {
            let old = get(index, kind(name));
            if old.is_null() {
                continue;
            }
            let Some((ty, align)) = retype(Type(unsafe { LLVMGetTypeAttributeValue(old) })) else {
                continue;
            };
            let context = ty.context().0;
            set(index, unsafe { LLVMCreateTypeAttribute(context, kind(name), ty.0) });
            if name == "byval" && get(index, kind("align")).is_null() {
                set(index, unsafe {
                    LLVMCreateEnumAttribute(context, kind("align"), align.into())
                });
            }
        }
    }
}
