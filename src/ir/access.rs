//! Loads, stores and the other instructions that take one pointer to memory.

use super::{Builder, Instruction, Module, Opcode, Type, Value};
use inkwell::llvm_sys::LLVMAtomicOrdering::{self, *};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::{LLVMModuleRef, LLVMValueRef};

unsafe extern "C" {
    fn genx_is_dereferenceable(pointer: LLVMValueRef, loaded: Type, module: LLVMModuleRef) -> bool;
}

/// A load, a store, an atomicrmw or a cmpxchg.
#[derive(Clone, Copy)]
pub struct MemoryAccess(Instruction);

narrows!(MemoryAccess => Instruction);

impl Instruction {
    pub fn is_volatile(self) -> bool {
        assert!(self.as_memory_access().is_some());
        unsafe { LLVMGetVolatile(self.raw()) != 0 }
    }

    pub fn make_volatile(self) {
        assert!(self.is(Opcode::LLVMLoad) || self.is(Opcode::LLVMStore));
        unsafe { LLVMSetVolatile(self.edited(), 1) }
    }

    /// The alignment of a memory access or an alloca.
    pub fn alignment(self) -> u32 {
        assert!(self.as_memory_access().is_some() || self.as_alloca().is_some());
        unsafe { LLVMGetAlignment(self.raw()) }
    }

    pub fn set_alignment(self, bytes: u32) {
        assert!(self.as_memory_access().is_some() || self.as_alloca().is_some());
        unsafe { LLVMSetAlignment(self.edited(), bytes) }
    }
}

impl Value {
    pub fn as_memory_access(self) -> Option<MemoryAccess> {
        use Opcode::*;
        matches!(self.opcode()?, LLVMLoad | LLVMStore | LLVMAtomicRMW | LLVMAtomicCmpXchg)
            .then_some(MemoryAccess(Instruction(self)))
    }

    pub fn is_dereferenceable(self, loaded: Type, module: Module) -> bool {
        self.ty().is_pointer() && unsafe { genx_is_dereferenceable(self.raw(), loaded, module.0) }
    }
}

impl MemoryAccess {
    pub fn is_load_or_store(self) -> bool {
        self.is(Opcode::LLVMLoad) || self.is(Opcode::LLVMStore)
    }

    /// Which operand is the pointer.
    pub fn pointer_index(self) -> usize {
        self.is(Opcode::LLVMStore).into()
    }

    pub fn pointer(self) -> Value {
        self.operand(self.pointer_index())
    }

    /// The type that is read or written.
    pub fn moved_type(self) -> Type {
        match self.opcode() {
            Some(Opcode::LLVMLoad) => self.ty(),
            Some(Opcode::LLVMStore) => self.operand(0).ty(),
            _ => self.operand(1).ty(),
        }
    }

    /// Whether it is atomic, and more than `unordered`.
    pub fn is_ordered(self) -> bool {
        !matches!(self.ordering(), LLVMAtomicOrderingNotAtomic | LLVMAtomicOrderingUnordered)
    }

    pub(super) fn ordering(self) -> LLVMAtomicOrdering {
        if self.is(Opcode::LLVMAtomicCmpXchg) {
            return unsafe { LLVMGetCmpXchgSuccessOrdering(self.raw()) };
        }
        unsafe { LLVMGetOrdering(self.raw()) }
    }
}

impl Builder {
    /// A load that does part of the work of `model`: it is as volatile, and has its metadata.
    pub fn load_like(
        &self,
        model: impl Into<Instruction>,
        ty: Type,
        pointer: Value,
        align: u32,
    ) -> Value {
        imitate(self.load(ty, pointer, align), model.into())
    }

    /// The same for a store.
    pub fn store_like(
        &self,
        model: impl Into<Instruction>,
        value: Value,
        pointer: Value,
        align: u32,
    ) -> Value {
        imitate(self.store(value, pointer, align), model.into())
    }
}

/// `access` is a new load or store.
fn imitate(access: Instruction, model: Instruction) -> Value {
    if model.as_memory_access().is_some_and(MemoryAccess::is_load_or_store) {
        unsafe { LLVMSetVolatile(access.raw(), LLVMGetVolatile(model.raw())) }
    }
    access.copy_access_metadata(model);
    access.value()
}
