//! Global variables.

use super::linkage::take_name;
use super::{Module, Type, UNNAMED, Value};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMValueRef;
use inkwell::llvm_sys::target::{LLVMGetModuleDataLayout, LLVMPreferredAlignmentOfGlobal};
use inkwell::llvm_sys::{LLVMLinkage, LLVMVisibility};
use std::ffi::CStr;
use std::iter;
use std::ptr;

unsafe extern "C" {
    fn genx_retype_global(global: LLVMValueRef, ty: Type, content: LLVMValueRef);
    fn genx_remove_dead_constant_users(global: LLVMValueRef);
    fn genx_cut_into_rows(global: LLVMValueRef, length: u32);
    fn genx_zero_undefined_members(global: LLVMValueRef);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Global(Value);

impl Global {
    pub fn is_read_only(self) -> bool {
        unsafe { LLVMIsGlobalConstant(self.value().raw()) != 0 }
    }

    pub fn is_thread_local(self) -> bool {
        unsafe { LLVMIsThreadLocal(self.value().raw()) != 0 }
    }

    /// Whether it is a constant whose initializer is what every load finds.
    pub fn has_fixed_content(self) -> bool {
        let is_set_by_host = unsafe { LLVMIsExternallyInitialized(self.value().raw()) != 0 };
        self.is_read_only() && self.initializer().is_some() && !is_set_by_host
    }

    /// Replaces a definition by one in another address space, which its uses reach through an integer.
    pub fn move_to_space(self, space: u32) {
        let (old, integer) = (self.value().raw(), self.value().ty().context().int(64));
        unsafe {
            let address = LLVMConstPtrToInt(self.successor_in(space), integer.0);
            LLVMReplaceAllUsesWith(old, LLVMConstIntToPtr(address, LLVMTypeOf(old)));
        }
        self.erase();
    }

    /// The same through an `addrspacecast`.
    pub fn cast_to_space(self, space: u32) {
        let (old, new) = (self.value().raw(), self.successor_in(space));
        unsafe { LLVMReplaceAllUsesWith(old, LLVMConstAddrSpaceCast(new, LLVMTypeOf(old))) };
        self.erase();
    }

    /// A copy that takes its name.
    fn successor_in(self, space: u32) -> LLVMValueRef {
        let (old, content) = (self.value().raw(), self.initializer().expect("a definition"));
        unsafe {
            let module = LLVMGetGlobalParent(old);
            let new = LLVMAddGlobalInAddressSpace(module, content.ty().0, UNNAMED, space);
            LLVMSetInitializer(new, content.raw());
            LLVMSetGlobalConstant(new, LLVMIsGlobalConstant(old));
            LLVMSetLinkage(new, LLVMGetLinkage(old));
            LLVMSetAlignment(new, self.alignment());
            take_name(Value::wrap(new), self.value());
            new
        }
    }

    /// Makes it a definition of the module's own, whose contents are undefined.
    pub fn define_uninitialized(self) {
        let raw = self.value().raw();
        unsafe {
            LLVMSetInitializer(raw, Type(LLVMGlobalGetValueType(raw)).undef().raw());
            LLVMSetLinkage(raw, LLVMLinkage::LLVMInternalLinkage);
        }
    }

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

    pub fn state_alignment(self) {
        unsafe { LLVMSetAlignment(self.0.raw(), self.alignment()) }
    }

    /// Erases a variable that has no uses.
    pub fn erase(self) {
        unsafe { LLVMDeleteGlobal(self.0.raw()) }
    }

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

    /// A constant that nothing uses does not count as a use.
    pub fn is_used(self) -> bool {
        unsafe { genx_remove_dead_constant_users(self.value().raw()) };
        !self.value().is_unused()
    }

    /// Drops what it refers to, so that variables can be erased in any order.
    pub fn clear(self) {
        unsafe { LLVMSetInitializer(self.value().raw(), ptr::null_mut()) }
    }

    /// Turns a defined array, whose length is a multiple of `length`, into an array of arrays.
    pub fn cut_into_rows(self, length: u32) {
        unsafe { genx_cut_into_rows(self.value().raw(), length) }
    }

    /// An initializer that is undefined as a whole stays so.
    pub fn zero_undefined_members(self) {
        assert!(self.initializer().is_some());
        unsafe { genx_zero_undefined_members(self.value().raw()) }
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

    /// A variable that the host provides.
    pub fn declare_variable(self, name: &CStr, ty: Type, space: u32) -> Value {
        unsafe {
            let raw = LLVMAddGlobalInAddressSpace(self.0, ty.0, name.as_ptr(), space);
            // llc would import a visible one.
            LLVMSetVisibility(raw, LLVMVisibility::LLVMHiddenVisibility);
            Value::wrap(raw)
        }
    }

    /// An internal variable with no initial value.
    pub fn add_variable(self, name: &CStr, ty: Type, space: u32) -> Value {
        unsafe {
            let raw = LLVMAddGlobalInAddressSpace(self.0, ty.0, name.as_ptr(), space);
            LLVMSetInitializer(raw, ty.undef().raw());
            LLVMSetLinkage(raw, LLVMLinkage::LLVMInternalLinkage);
            Value::wrap(raw)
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
}
