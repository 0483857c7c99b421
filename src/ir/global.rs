//! Global variables, linkage, linking IR text into a module, and what else the emulator builds.

use super::{
    Block, Builder, Call, FloatPredicate, Function, Module, Type, UNNAMED, Value, take_message,
};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::linker::LLVMLinkModules2;
use inkwell::llvm_sys::target::{LLVMGetModuleDataLayout, LLVMPreferredAlignmentOfGlobal};
use inkwell::llvm_sys::{LLVMCallConv, LLVMLinkage};
use std::ffi::CStr;
use std::{iter, ptr};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Global(Value);

impl Global {
    pub fn value(self) -> Value {
        self.0
    }

    pub fn initializer(self) -> Option<Value> {
        Value::new(unsafe { LLVMGetInitializer(self.0.raw()) })
    }

    /// The stated alignment of a definition, or else the one that the data layout prefers.
    pub fn alignment(self) -> u32 {
        assert!(self.initializer().is_some(), "a declaration may have no size");
        unsafe {
            let layout = LLVMGetModuleDataLayout(LLVMGetGlobalParent(self.0.raw()));
            LLVMPreferredAlignmentOfGlobal(layout, self.0.raw())
        }
    }

    /// Erases a variable that has no uses.
    pub fn erase(self) {
        unsafe { LLVMDeleteGlobal(self.0.raw()) }
    }
}

impl Module {
    pub fn globals(self) -> impl Iterator<Item = Global> {
        let first = Value::new(unsafe { LLVMGetFirstGlobal(self.0) });
        iter::successors(first, |at| Value::new(unsafe { LLVMGetNextGlobal(at.raw()) })).map(Global)
    }

    /// A private, unnamed constant in address space 0.
    pub fn add_constant(self, content: Value) -> Global {
        self.add_constant_in(content, 0)
    }

    pub fn add_constant_in(self, content: Value, space: u32) -> Global {
        assert!(content.is_constant());
        unsafe {
            let raw = LLVMAddGlobalInAddressSpace(self.0, content.ty().0, UNNAMED, space);
            LLVMSetInitializer(raw, content.raw());
            LLVMSetGlobalConstant(raw, 1);
            LLVMSetLinkage(raw, LLVMLinkage::LLVMPrivateLinkage);
            Global(Value::wrap(raw))
        }
    }

    pub fn clear_triple(self) {
        unsafe { LLVMSetTarget(self.0, UNNAMED) }
    }

    /// Links valid IR into the module. The handles of the declarations that it defines are then
    /// stale. An error in linking goes to the context's handler.
    pub fn link_text(self, text: &CStr) {
        let context = self.context().0;
        let (mut parsed, mut error) = (ptr::null_mut(), ptr::null_mut());
        unsafe {
            // The parser needs names, which clang's context discards.
            let discards_names = LLVMContextShouldDiscardValueNames(context);
            LLVMContextSetDiscardValueNames(context, 0);
            let buffer = LLVMCreateMemoryBufferWithMemoryRange(
                text.as_ptr(),
                text.count_bytes(),
                UNNAMED,
                1,
            );
            #[allow(deprecated, reason = "LLVM 14 and 19 lack its successor")]
            let failed = inkwell::llvm_sys::ir_reader::LLVMParseIRInContext(
                context,
                buffer,
                &mut parsed,
                &mut error,
            );
            LLVMContextSetDiscardValueNames(context, discards_names);
            assert!(failed == 0, "{}", take_message(error));
            LLVMSetTarget(parsed, LLVMGetTarget(self.0));
            LLVMSetDataLayout(parsed, LLVMGetDataLayoutStr(self.0));
            LLVMLinkModules2(self.0, parsed);
        }
    }
}

impl Function {
    /// Lets a linker drop this definition, or take another in its place.
    pub fn make_link_once(self) {
        unsafe { LLVMSetLinkage(self.0.raw(), LLVMLinkage::LLVMLinkOnceAnyLinkage) }
    }

    /// Lets a linker take another definition in its place.
    pub fn make_weak(self) {
        unsafe { LLVMSetLinkage(self.0.raw(), LLVMLinkage::LLVMWeakAnyLinkage) }
    }

    /// The type that a `byval` parameter points to.
    pub fn passed_type(self, index: u32) -> Type {
        unsafe {
            let kind = LLVMGetEnumAttributeKindForName(c"byval".as_ptr(), "byval".len());
            let attribute = LLVMGetEnumAttributeAtIndex(self.0.raw(), index + 1, kind);
            assert!(!attribute.is_null());
            Type(LLVMGetTypeAttributeValue(attribute))
        }
    }

    pub fn is_spir_kernel(self) -> bool {
        unsafe {
            LLVMGetFunctionCallConv(self.0.raw()) == LLVMCallConv::LLVMSPIRKERNELCallConv as u32
        }
    }

    /// Gives the function, and the calls of it, the C calling convention.
    pub fn use_c_convention(self) {
        let convention = LLVMCallConv::LLVMCCallConv as u32;
        unsafe { LLVMSetFunctionCallConv(self.0.raw(), convention) };
        for call in self.0.users().filter(|user| user.callee() == Some(self)) {
            unsafe { LLVMSetInstructionCallConv(call.raw(), convention) }
        }
    }

    pub fn is_local_to_module(self) -> bool {
        let linkage = unsafe { LLVMGetLinkage(self.0.raw()) };
        matches!(linkage, LLVMLinkage::LLVMInternalLinkage | LLVMLinkage::LLVMPrivateLinkage)
    }

    pub fn result_type(self) -> Type {
        Type(unsafe { LLVMGetReturnType(self.signature().0) })
    }
}

impl Call {
    /// Gives each argument the attributes of its parameter, some of which decide how it is passed.
    pub fn pass_like_callee(self) {
        for index in 0..self.arguments().len() as u32 {
            for attribute in self.callee().parameter_attributes(index) {
                unsafe { LLVMAddCallSiteAttribute(self.raw(), index + 1, attribute) }
            }
        }
    }
}

impl Value {
    pub fn as_global(self) -> Option<Global> {
        (!unsafe { LLVMIsAGlobalVariable(self.raw()) }.is_null()).then_some(Global(self))
    }

    pub fn is_global(self) -> bool {
        !unsafe { LLVMIsAGlobalValue(self.raw()) }.is_null()
    }

    /// The type and the alignment of what an alloca holds.
    pub fn allocation(self) -> Option<(Type, u32)> {
        self.is(super::Opcode::LLVMAlloca).then(|| unsafe {
            (Type(LLVMGetAllocatedType(self.raw())), LLVMGetAlignment(self.raw()))
        })
    }

    /// The block that a branch's operand names.
    pub fn as_block(self) -> Option<Block> {
        unsafe {
            (LLVMValueIsBasicBlock(self.raw()) != 0)
                .then(|| Block(LLVMValueAsBasicBlock(self.raw())))
        }
    }

    pub fn is_tail_call(self) -> bool {
        self.is(super::Opcode::LLVMCall) && unsafe { LLVMIsTailCall(self.raw()) != 0 }
    }
}

impl Builder {
    pub fn compare_floats(&self, predicate: FloatPredicate, left: Value, right: Value) -> Value {
        assert!(left.ty() == right.ty(), "{left} and {right} differ in type");
        Value::wrap(unsafe { LLVMBuildFCmp(self.raw, predicate, left.raw(), right.raw(), UNNAMED) })
    }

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
