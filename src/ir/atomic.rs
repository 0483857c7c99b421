//! Atomic instructions, and their orders and scopes.

use super::{AtomicOperation, Builder, Instruction, Opcode, Value, copy_text};
use inkwell::llvm_sys::LLVMAtomicOrdering::{self, *};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::{LLVMBuilderRef, LLVMValueRef};
use std::ffi::{CStr, c_char};

unsafe extern "C" {
    fn genx_atomic_name(update: LLVMValueRef, length: *mut usize) -> *const c_char;
    fn genx_build_fence(
        builder: LLVMBuilderRef,
        order: LLVMAtomicOrdering,
        scope: *const c_char,
    ) -> LLVMValueRef;
    fn genx_merged_order(atomic: LLVMValueRef) -> LLVMAtomicOrdering;
    fn genx_has_scope(atomic: LLVMValueRef, name: *const c_char) -> bool;
    fn genx_set_atomicity(atomic: LLVMValueRef, order: LLVMAtomicOrdering, scope: *const c_char);
    fn genx_atomic_result(
        builder: LLVMBuilderRef,
        update: LLVMValueRef,
        old: LLVMValueRef,
    ) -> LLVMValueRef;
}

/// The work-items among which an operation is atomic and ordered, narrowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    SubGroup,
    Group,
    Device,
    System,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Atomicity {
    pub order: LLVMAtomicOrdering,
    pub scope: Scope,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UpdateKind {
    /// An exchange, or an integer operation that every GPU has.
    Basic,
    /// A sum, a difference or an extreme that passes over a NaN.
    OnFloats,
    Other,
}

impl Scope {
    fn name(self) -> &'static CStr {
        match self {
            Scope::SubGroup => c"subgroup",
            Scope::Group => c"workgroup",
            Scope::Device => c"device",
            Scope::System => c"",
        }
    }

    pub fn in_spirv(self) -> u32 {
        match self {
            Scope::System => 0,
            Scope::Device => 1,
            Scope::Group => 2,
            Scope::SubGroup => 3,
        }
    }
}

impl Atomicity {
    pub fn relaxed(scope: Scope) -> Atomicity {
        Atomicity { order: LLVMAtomicOrderingMonotonic, scope }
    }

    pub fn acquires(self) -> bool {
        self.order == LLVMAtomicOrderingAcquire || self.does_both()
    }

    pub fn releases(self) -> bool {
        self.order == LLVMAtomicOrderingRelease || self.does_both()
    }

    fn does_both(self) -> bool {
        matches!(
            self.order,
            LLVMAtomicOrderingAcquireRelease | LLVMAtomicOrderingSequentiallyConsistent
        )
    }
}

impl Instruction {
    /// For an atomic access, which operand is its pointer.
    pub fn atomic_pointer(self) -> Option<usize> {
        let is_atomic = || unsafe { LLVMGetOrdering(self.raw()) } != LLVMAtomicOrderingNotAtomic;
        match self.opcode()? {
            Opcode::LLVMAtomicRMW | Opcode::LLVMAtomicCmpXchg => Some(0),
            Opcode::LLVMLoad => is_atomic().then_some(0),
            Opcode::LLVMStore => is_atomic().then_some(1),
            _ => None,
        }
    }

    /// That of an atomic access or a fence. An unknown scope counts as the system's.
    pub fn atomicity(self) -> Option<Atomicity> {
        if self.atomic_pointer().is_none() && !self.is(Opcode::LLVMFence) {
            return None;
        }
        let has = |name: &CStr| unsafe { genx_has_scope(self.raw(), name.as_ptr()) };
        let named = [Scope::SubGroup, Scope::Group, Scope::Device]
            .into_iter()
            .find(|scope| has(scope.name()));
        let scope =
            named.unwrap_or(if has(c"singlethread") { Scope::SubGroup } else { Scope::System });
        Some(Atomicity { order: unsafe { genx_merged_order(self.raw()) }, scope })
    }

    /// For an atomic access. A cmpxchg keeps as much of its order when it fails as LLVM allows.
    pub fn set_atomicity(self, how: Atomicity) {
        assert!(self.atomic_pointer().is_some());
        unsafe { genx_set_atomicity(self.edited(), how.order, how.scope.name().as_ptr()) }
    }
}

impl Builder {
    /// What `update` stores where it finds `old`.
    pub fn updated_value(&self, update: AtomicUpdate, old: Value) -> Value {
        Value::built(unsafe { genx_atomic_result(self.raw, update.raw(), old.raw()) })
    }

    pub fn fence(&self, how: Atomicity) {
        Value::built(unsafe { genx_build_fence(self.raw, how.order, how.scope.name().as_ptr()) });
    }

    pub fn atomic_update(
        &self,
        operation: AtomicOperation,
        at: Value,
        operand: Value,
        how: Atomicity,
    ) -> Value {
        let at = self.point_to(at, operand.ty()).raw();
        let update = Value::built(unsafe {
            LLVMBuildAtomicRMW(self.raw, operation, at, operand.raw(), how.order, 0)
        });
        Instruction(update).set_atomicity(how);
        update
    }

    /// A cmpxchg of integers. It gives the old value.
    pub fn compare_exchange(
        &self,
        at: Value,
        expected: Value,
        new: Value,
        how: Atomicity,
    ) -> Value {
        self.extract_value(self.exchange(at, expected, new, how), 0)
    }

    fn exchange(&self, at: Value, expected: Value, new: Value, how: Atomicity) -> Value {
        let [at, expected, new] = [self.point_to(at, new.ty()), expected, new].map(Value::raw);
        let relaxed = LLVMAtomicOrderingMonotonic;
        let pair = Value::built(unsafe {
            LLVMBuildAtomicCmpXchg(self.raw, at, expected, new, relaxed, relaxed, 0)
        });
        Instruction(pair).set_atomicity(how);
        pair
    }
}

impl Value {
    pub fn as_atomic_update(self) -> Option<AtomicUpdate> {
        self.is(Opcode::LLVMAtomicRMW).then_some(AtomicUpdate(Instruction(self)))
    }
}

impl AtomicUpdate {
    /// As IR spells it, since the C API of each version lacks some operations.
    pub fn operation(self) -> String {
        unsafe {
            let mut length = 0;
            let start = genx_atomic_name(self.raw(), &mut length);
            copy_text(start, length)
        }
    }

    pub fn kind(self) -> UpdateKind {
        match &self.operation()[..] {
            "xchg" | "add" | "sub" | "and" | "or" | "xor" | "max" | "min" | "umax" | "umin" => {
                UpdateKind::Basic
            }
            "fadd" | "fsub" | "fmax" | "fmin" => UpdateKind::OnFloats,
            _ => UpdateKind::Other,
        }
    }
}

/// An atomicrmw.
#[derive(Clone, Copy)]
pub struct AtomicUpdate(Instruction);

narrows!(AtomicUpdate => Instruction);
