//! Loads, stores and atomic operations.

use crate::ir::{AtomicOperation, Builder, Context, Instruction, Module, Opcode, Type, Value};
use inkwell::llvm_sys::LLVMAtomicOrdering::*;
use inkwell::llvm_sys::LLVMAtomicRMWBinOp::*;
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::{LLVMModuleRef, LLVMValueRef};
use inkwell::llvm_sys::{LLVMAtomicOrdering, LLVMAtomicRMWBinOp};
use std::ffi::CStr;

unsafe extern "C" {
    fn genx_is_dereferenceable(pointer: LLVMValueRef, loaded: Type, module: LLVMModuleRef) -> bool;
}

/// A load, a store, an atomicrmw or a cmpxchg.
#[derive(Clone, Copy)]
pub struct MemoryAccess(Instruction);

/// An atomicrmw.
#[derive(Clone, Copy)]
pub struct AtomicUpdate(Instruction);

narrows!(MemoryAccess => Instruction);
narrows!(AtomicUpdate => Instruction);

impl Value {
    pub fn as_memory_access(self) -> Option<MemoryAccess> {
        use Opcode::*;
        matches!(self.opcode()?, LLVMLoad | LLVMStore | LLVMAtomicRMW | LLVMAtomicCmpXchg)
            .then_some(MemoryAccess(Instruction(self)))
    }

    pub fn as_atomic_update(self) -> Option<AtomicUpdate> {
        self.is(Opcode::LLVMAtomicRMW).then_some(AtomicUpdate(Instruction(self)))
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

    pub fn alignment(self) -> u32 {
        unsafe { LLVMGetAlignment(self.raw()) }
    }

    pub fn set_alignment(self, align: u32) {
        unsafe { LLVMSetAlignment(self.raw(), align) }
    }

    /// Whether it is atomic, and more than `unordered`.
    pub fn is_ordered(self) -> bool {
        !matches!(self.ordering(), LLVMAtomicOrderingNotAtomic | LLVMAtomicOrderingUnordered)
    }

    fn ordering(self) -> LLVMAtomicOrdering {
        if self.is(Opcode::LLVMAtomicCmpXchg) {
            return unsafe { LLVMGetCmpXchgSuccessOrdering(self.raw()) };
        }
        unsafe { LLVMGetOrdering(self.raw()) }
    }
}

impl AtomicUpdate {
    /// Whether it exchanges, or does an integer operation that GPUs have.
    #[rustfmt::skip]
    pub fn is_basic(self) -> bool {
        matches!(unsafe { LLVMGetAtomicRMWBinOp(self.raw()) },
            LLVMAtomicRMWBinOpXchg | LLVMAtomicRMWBinOpAdd | LLVMAtomicRMWBinOpSub
            | LLVMAtomicRMWBinOpAnd | LLVMAtomicRMWBinOpOr | LLVMAtomicRMWBinOpXor
            | LLVMAtomicRMWBinOpMax | LLVMAtomicRMWBinOpMin | LLVMAtomicRMWBinOpUMax
            | LLVMAtomicRMWBinOpUMin)
    }

    pub fn operation(self) -> AtomicOperation {
        unsafe { LLVMGetAtomicRMWBinOp(self.raw()) }
    }

    pub fn strengthen_relaxed_order(self) {
        if unsafe { LLVMGetOrdering(self.raw()) } == LLVMAtomicOrderingMonotonic {
            unsafe { LLVMSetOrdering(self.raw(), LLVMAtomicOrderingAcquireRelease) }
        }
    }

    /// Replaces a scope that is not a GPU's by the device.
    pub fn keep_within_device(self) {
        let scope = |name| self.ty().context().scope(name);
        let own = unsafe { LLVMGetAtomicSyncScopeID(self.raw()) };
        if own != scope(c"subgroup") && own != scope(c"workgroup") {
            unsafe { LLVMSetAtomicSyncScopeID(self.raw(), scope(c"device")) }
        }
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

    /// An atomicrmw in the place of an ordered `model`, with its order and scope: an `or` for a
    /// load, and otherwise an exchange.
    pub fn update_like(&self, model: MemoryAccess, operand: Value) -> Value {
        let operation =
            if model.is(Opcode::LLVMLoad) { LLVMAtomicRMWBinOpOr } else { LLVMAtomicRMWBinOpXchg };
        let scope = unsafe { LLVMGetAtomicSyncScopeID(model.raw()) };
        self.update(operation, model.pointer(), operand, model.ordering(), scope)
    }

    /// Makes an atomicrmw relaxed, and gives its order to a fence on each side.
    pub fn relax_between_fences(&self, update: AtomicUpdate) {
        let order = unsafe { LLVMGetOrdering(update.raw()) };
        if order == LLVMAtomicOrderingMonotonic {
            return;
        }
        unsafe { LLVMSetOrdering(update.raw(), LLVMAtomicOrderingMonotonic) };
        for place in [update.into(), update.next().expect("a block has a terminator")] {
            self.before(place);
            unsafe { LLVMBuildFence(self.raw, order, 0, c"".as_ptr()) };
        }
    }

    /// A cmpxchg with the pointer, the order and the scope of `model`. It gives the old value.
    pub fn compare_exchange_like(&self, model: MemoryAccess, expected: Value, new: Value) -> Value {
        let pair = Value::wrap(unsafe {
            LLVMBuildAtomicCmpXchgSyncScope(
                self.raw,
                model.pointer().raw(),
                expected.raw(),
                new.raw(),
                model.ordering(),
                LLVMAtomicOrderingMonotonic,
                LLVMGetAtomicSyncScopeID(model.raw()),
            )
        });
        self.extract_value(pair, 0)
    }

    /// A relaxed atomicrmw in the device's scope.
    pub fn update_relaxed(&self, operation: AtomicOperation, at: Value, operand: Value) -> Value {
        let scope = self.module().context().scope(c"device");
        self.update(operation, at, operand, LLVMAtomicOrderingMonotonic, scope)
    }

    /// An atomic operation that leaves an i32 as it is, and acquires and releases in the workgroup.
    pub fn synchronize_on(&self, word: Value) {
        let (zero, scope) = (self.int(32, 0), self.module().context().scope(c"workgroup"));
        self.update(LLVMAtomicRMWBinOpOr, word, zero, LLVMAtomicOrderingAcquireRelease, scope);
    }

    fn update(
        &self,
        operation: LLVMAtomicRMWBinOp,
        pointer: Value,
        operand: Value,
        order: LLVMAtomicOrdering,
        scope: u32,
    ) -> Value {
        let (pointer, operand) = (pointer.raw(), operand.raw());
        Value::wrap(unsafe {
            LLVMBuildAtomicRMWSyncScope(self.raw, operation, pointer, operand, order, scope)
        })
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

impl Context {
    fn scope(self, name: &CStr) -> u32 {
        unsafe { LLVMGetSyncScopeID(self.0, name.as_ptr(), name.count_bytes()) }
    }
}
