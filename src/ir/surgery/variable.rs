//! Allocas and global variables.

use crate::ir::{Builder, Global, Instruction, Module, Opcode, Type, Value};
use inkwell::llvm_sys::LLVMLinkage;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMValueRef;
use std::ffi::CStr;

unsafe extern "C" {
    fn genx_retype_variable(variable: LLVMValueRef, element: Type, count: u64);
    fn genx_cut_into_rows(global: LLVMValueRef, length: u32);
    fn genx_zero_undefined_members(global: LLVMValueRef);
}

#[derive(Clone, Copy)]
pub struct Alloca(Instruction);

/// An alloca, or a global variable with an initializer.
#[derive(Clone, Copy)]
pub struct DefinedVariable(Value);

narrows!(Alloca => Instruction);
narrows!(DefinedVariable => Value);

impl Value {
    pub fn as_alloca(self) -> Option<Alloca> {
        self.is(Opcode::LLVMAlloca).then_some(Alloca(Instruction(self)))
    }

    /// The count of an alloca and the initializer of a global are each its one operand.
    pub fn as_defined_variable(self) -> Option<DefinedVariable> {
        let is_defined = self.variable_type().is_some() && self.operand_count() > 0;
        is_defined.then_some(DefinedVariable(self))
    }

    /// What an alloca or a global variable holds.
    pub fn variable_type(self) -> Option<Type> {
        let global = Value::new(unsafe { LLVMIsAGlobalVariable(self.raw()) });
        let global_type =
            global.map(|global| Type(unsafe { LLVMGlobalGetValueType(global.raw()) }));
        global_type.or_else(|| Some(self.allocation()?.0))
    }
}

impl Alloca {
    /// The type of one of the objects that it holds.
    pub fn element_type(self) -> Type {
        Type(unsafe { LLVMGetAllocatedType(self.raw()) })
    }

    pub fn alignment(self) -> u32 {
        unsafe { LLVMGetAlignment(self.raw()) }
    }

    pub fn set_alignment(self, align: u32) {
        unsafe { LLVMSetAlignment(self.raw(), align) }
    }

    pub fn variable(self) -> DefinedVariable {
        DefinedVariable(self.value())
    }
}

impl DefinedVariable {
    pub fn held_type(self) -> Type {
        self.variable_type().expect("a variable holds a type")
    }

    /// Makes it hold the same bytes as an array of `count` times `element`.
    pub fn make_array(self, element: Type, count: u32) {
        unsafe { genx_retype_variable(self.raw(), element, count.into()) }
    }
}

impl Global {
    /// Turns a defined array, whose length is a multiple of `length`, into an array of arrays.
    pub fn cut_into_rows(self, length: u32) {
        unsafe { genx_cut_into_rows(self.value().raw(), length) }
    }

    /// An initializer that is undefined as a whole stays so.
    pub fn zero_undefined_members(self) {
        assert!(self.initializer().is_some());
        unsafe { genx_zero_undefined_members(self.value().raw()) }
    }

    /// Hides a defined global from a linker.
    pub fn make_internal(self) {
        unsafe { LLVMSetLinkage(self.value().raw(), LLVMLinkage::LLVMInternalLinkage) }
    }
}

impl Builder {
    pub fn aligned_alloca(&self, ty: Type, align: u32) -> Alloca {
        let alloca = Alloca(Instruction(self.alloca(ty)));
        alloca.set_alignment(align);
        alloca
    }
}

impl Module {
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
