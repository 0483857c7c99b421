//! Changing the signatures of functions, and the attributes of their parameters.

use crate::ir::{Call, Function, Opcode, Type, Value};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::{LLVMAttributeRef, LLVMValueRef};

unsafe extern "C" {
    fn genx_with_signature(function: LLVMValueRef, signature: Type, sources: *const i32) -> Value;
    fn genx_copy_call_style(to: LLVMValueRef, from: LLVMValueRef, sources: *const i32);
}

/// The shim takes a negative number for none.
fn numbers(sources: &[Option<u32>]) -> Vec<i32> {
    sources.iter().map(|source| source.map_or(-1, |index| index as i32)).collect()
}

impl Function {
    /// Moves the name, the body and the uses to a new function. Its parameter `i` has the name and
    /// the attributes of the old parameter `sources[i]`, if any.
    pub fn with_signature(
        self,
        result: Type,
        parameters: &[Type],
        sources: &[Option<u32>],
    ) -> Function {
        assert!(parameters.len() == sources.len());
        assert!(sources.iter().flatten().all(|&index| (index as usize) < self.parameters().len()));
        let (signature, sources) = (result.function(parameters), numbers(sources));
        Function(unsafe { genx_with_signature(self.0.raw(), signature, sources.as_ptr()) })
    }

    pub fn is_variadic(self) -> bool {
        unsafe { LLVMIsFunctionVarArg(self.signature().0) != 0 }
    }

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
    /// Whether a direct call has the type that its callee was declared with.
    pub fn fits_callee(self) -> bool {
        let called = || Type(unsafe { LLVMGetCalledFunctionType(self.raw()) });
        self.callee().signature() == called()
    }

    /// Gives a call another's calling convention and attributes, as `with_signature` does.
    pub fn copy_call_style(self, from: Call, sources: &[Option<u32>]) {
        assert!(self.is(Opcode::LLVMCall) && from.is(Opcode::LLVMCall));
        assert!(self.arguments().len() == sources.len());
        unsafe { genx_copy_call_style(self.raw(), from.raw(), numbers(sources).as_ptr()) }
    }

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
