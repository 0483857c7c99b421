//! The attributes of functions, calls and variables.

use super::{Builder, Call, Function, Global, Type, Value, copy_text};
use inkwell::llvm_sys::LLVMAttributeFunctionIndex as WHOLE;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::{LLVMAttributeRef, LLVMValueRef};
use std::ptr;

unsafe extern "C" {
    fn genx_variable_has_attribute(variable: LLVMValueRef, key: *const u8, length: usize) -> bool;
}

impl Function {
    pub fn set_attribute(self, key: &str, value: &str) {
        unsafe { LLVMAddAttributeAtIndex(self.0.raw(), WHOLE, string_attribute(self, key, value)) }
    }

    pub fn remove_attribute(self, key: &str) {
        let (key, length) = parts(key);
        unsafe { LLVMRemoveStringAttributeAtIndex(self.0.raw(), WHOLE, key, length) }
    }

    /// For attributes without a value, such as `noreturn`.
    pub fn has_flag(self, name: &str) -> bool {
        self.flag_at(WHOLE, name).is_some()
    }

    pub fn set_flag(self, name: &str) {
        self.set_flag_at(WHOLE, name);
    }

    pub fn set_parameter_flag(self, index: u32, name: &str) {
        self.set_flag_at(index + 1, name);
    }

    fn set_flag_at(self, index: u32, name: &str) {
        unsafe {
            let flag = LLVMCreateEnumAttribute(self.module().context().0, attribute_kind(name), 0);
            LLVMAddAttributeAtIndex(self.0.raw(), index, flag);
        }
    }

    pub fn remove_flag(self, name: &str) {
        unsafe { LLVMRemoveEnumAttributeAtIndex(self.0.raw(), WHOLE, attribute_kind(name)) }
    }

    pub fn parameter_has_flag(self, index: u32, name: &str) -> bool {
        self.flag_at(index + 1, name).is_some()
    }

    /// Gives a parameter the attributes of the same one of `model`.
    pub fn pass_like(self, model: Function, index: u32) {
        for attribute in model.parameter_attributes(index) {
            unsafe { LLVMAddAttributeAtIndex(self.0.raw(), index + 1, attribute) }
        }
    }

    pub(super) fn parameter_attributes(self, index: u32) -> Vec<LLVMAttributeRef> {
        unsafe {
            let count = LLVMGetAttributeCountAtIndex(self.0.raw(), index + 1) as usize;
            let mut attributes = vec![ptr::null_mut(); count];
            LLVMGetAttributesAtIndex(self.0.raw(), index + 1, attributes.as_mut_ptr());
            attributes
        }
    }

    /// Gives `byval`, `byref` and `sret` another type, where `retype` has one. That comes with the
    /// alignment to state, unless one is stated.
    pub fn retype_pointees(self, retype: impl Fn(Type) -> Option<(Type, u32)>) {
        let raw = self.0.raw();
        let get = |index, kind| unsafe { LLVMGetEnumAttributeAtIndex(raw, index, kind) };
        let set = |index, attribute| unsafe { LLVMAddAttributeAtIndex(raw, index, attribute) };
        retype_pointees(self.parameters().len(), get, set, retype)
    }

    fn flag_at(self, index: u32, name: &str) -> Option<LLVMAttributeRef> {
        let kind = attribute_kind(name);
        let found = unsafe { LLVMGetEnumAttributeAtIndex(self.0.raw(), index, kind) };
        (!found.is_null()).then_some(found)
    }

    /// The type that a `byval` parameter points to.
    pub fn copied_type(self, parameter: u32) -> Option<Type> {
        let found = self.flag_at(parameter + 1, "byval")?;
        Some(Type(unsafe { LLVMGetTypeAttributeValue(found) }))
    }

    /// The `align` attribute of a parameter.
    pub fn parameter_alignment(self, parameter: u32) -> Option<u64> {
        let found = self.flag_at(parameter + 1, "align")?;
        Some(unsafe { LLVMGetEnumAttributeValue(found) })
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
            let made = LLVMCreateTypeAttribute(ty.context().0, attribute_kind("byval"), ty.0);
            LLVMAddAttributeAtIndex(self.0.raw(), parameter as u32 + 1, made);
        }
    }

    /// The value of a string attribute, such as `target-cpu`.
    pub fn attribute(self, key: &str) -> Option<String> {
        let (start, length) = parts(key);
        text_of(unsafe { LLVMGetStringAttributeAtIndex(self.0.raw(), WHOLE, start, length) })
    }
}

impl Call {
    pub fn set_attribute(self, key: &str, value: &str) {
        let attribute = string_attribute(self.callee(), key, value);
        unsafe { LLVMAddCallSiteAttribute(self.edited(), WHOLE, attribute) }
    }

    pub fn attribute(self, key: &str) -> Option<String> {
        let (start, length) = parts(key);
        text_of(unsafe { LLVMGetCallSiteStringAttribute(self.raw(), WHOLE, start, length) })
    }

    pub fn set_argument_alignment(self, index: usize, bytes: u64) {
        unsafe { LLVMSetInstrParamAlignment(self.edited(), index as u32 + 1, bytes as u32) }
    }

    pub fn remove_flag(self, name: &str) {
        unsafe { LLVMRemoveCallSiteEnumAttribute(self.raw(), WHOLE, attribute_kind(name)) }
    }

    /// Gives each argument the attributes of its parameter, some of which decide how it is passed.
    pub fn pass_like_callee(self) {
        for index in 0..self.arguments().len() as u32 {
            for attribute in self.callee().parameter_attributes(index) {
                unsafe { LLVMAddCallSiteAttribute(self.raw(), index + 1, attribute) }
            }
        }
    }

    /// As for a function.
    pub fn retype_pointees(self, retype: impl Fn(Type) -> Option<(Type, u32)>) {
        let raw = self.raw();
        let get = |index, kind| unsafe { LLVMGetCallSiteEnumAttribute(raw, index, kind) };
        let set = |index, attribute| unsafe { LLVMAddCallSiteAttribute(raw, index, attribute) };
        retype_pointees(self.arguments().len(), get, set, retype)
    }
}

impl Builder {
    /// A call like `model`, with its parameter attributes, of another function.
    pub fn call_like(&self, model: Call, callee: Function, arguments: &[Value]) -> Call {
        assert!(model.arguments().len() == arguments.len());
        let call = self.call(callee, arguments);
        for index in 1..=arguments.len() as u32 {
            unsafe {
                let count = LLVMGetCallSiteAttributeCount(model.raw(), index);
                let mut attributes = vec![ptr::null_mut(); count as usize];
                LLVMGetCallSiteAttributes(model.raw(), index, attributes.as_mut_ptr());
                for attribute in attributes {
                    LLVMAddCallSiteAttribute(call.raw(), index, attribute);
                }
            }
        }
        call
    }
}

impl Global {
    pub fn has_attribute(self, key: &str) -> bool {
        unsafe { genx_variable_has_attribute(self.value().raw(), key.as_ptr(), key.len()) }
    }
}

fn string_attribute(beside: Function, key: &str, value: &str) -> LLVMAttributeRef {
    let ((key, key_length), (value, value_length)) = (parts(key), parts(value));
    let context = beside.module().context().0;
    unsafe { LLVMCreateStringAttribute(context, key, key_length, value, value_length) }
}

fn text_of(attribute: LLVMAttributeRef) -> Option<String> {
    (!attribute.is_null()).then(|| unsafe {
        let mut length = 0;
        let start = LLVMGetStringAttributeValue(attribute, &mut length);
        copy_text(start, length as usize)
    })
}

fn attribute_kind(name: &str) -> u32 {
    unsafe { LLVMGetEnumAttributeKindForName(name.as_ptr().cast(), name.len()) }
}

fn parts(text: &str) -> (*const std::ffi::c_char, u32) {
    (text.as_ptr().cast(), text.len() as u32)
}

fn retype_pointees(
    parameters: usize,
    get: impl Fn(u32, u32) -> LLVMAttributeRef,
    set: impl Fn(u32, LLVMAttributeRef),
    retype: impl Fn(Type) -> Option<(Type, u32)>,
) {
    for index in 1..=parameters as u32 {
        for name in ["byval", "byref", "sret"] {
            let old = get(index, attribute_kind(name));
            if old.is_null() {
                continue;
            }
            let Some((ty, align)) = retype(Type(unsafe { LLVMGetTypeAttributeValue(old) })) else {
                continue;
            };
            let context = ty.context().0;
            set(index, unsafe { LLVMCreateTypeAttribute(context, attribute_kind(name), ty.0) });
            if name == "byval" && get(index, attribute_kind("align")).is_null() {
                set(index, unsafe {
                    LLVMCreateEnumAttribute(context, attribute_kind("align"), align.into())
                });
            }
        }
    }
}
