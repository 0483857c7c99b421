//! Allocas, and what they share with global variables.

use super::{Builder, Instruction, Opcode, Type, Value};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMValueRef;

unsafe extern "C" {
    fn genx_retype_alloca(alloca: LLVMValueRef, ty: Type);
    fn genx_retype_variable(variable: LLVMValueRef, element: Type, count: u64);
}

#[derive(Clone, Copy)]
pub struct Alloca(Instruction);

/// An alloca, or a global variable with an initializer.
#[derive(Clone, Copy)]
pub struct DefinedVariable(Value);

narrows!(Alloca => Instruction);
narrows!(DefinedVariable => Value);

impl Value {
    /// The type and the alignment of what an alloca holds.
    pub fn allocation(self) -> Option<(Type, u32)> {
        self.is(super::Opcode::LLVMAlloca).then(|| unsafe {
            (Type(LLVMGetAllocatedType(self.raw())), LLVMGetAlignment(self.raw()))
        })
    }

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

impl Instruction {
    /// Replaces an alloca by one that holds `ty`.
    pub fn replace_allocated_type(self, ty: Type) {
        assert!(self.value().allocation().is_some());
        unsafe { genx_retype_alloca(self.edited(), ty) }
    }
}

impl Alloca {
    /// The type of one of the objects that it holds.
    pub fn element_type(self) -> Type {
        Type(unsafe { LLVMGetAllocatedType(self.raw()) })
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

impl Builder {
    pub fn aligned_alloca(&self, ty: Type, align: u32) -> Alloca {
        let alloca = Alloca(Instruction(self.alloca(ty)));
        alloca.set_alignment(align);
        alloca
    }
}
