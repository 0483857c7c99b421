//! Atomic instructions, their orders and scopes, and the loop that stands in for an update.

use super::{AtomicOperation, Block, Builder, Instruction, Opcode, Value, copy_text};
use inkwell::llvm_sys::LLVMAtomicOrdering::{self, *};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::{LLVMBuilderRef, LLVMValueRef};
use std::ffi::{CStr, c_char};

unsafe extern "C" {
    fn genx_atomic_name(update: LLVMValueRef, length: *mut usize) -> *const c_char;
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
    /// The operation of an atomicrmw, as the IR spells it.
    pub fn atomic_operation(self) -> Option<String> {
        self.is(Opcode::LLVMAtomicRMW).then(|| unsafe {
            let mut length = 0;
            let start = genx_atomic_name(self.raw(), &mut length);
            copy_text(start, length)
        })
    }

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

    /// Makes the order of a cmpxchg that succeeds at least as strong as that of its failure.
    #[cfg(llvm_at_least = "22")]
    pub fn merge_orders(self) {
        assert!(self.is(Opcode::LLVMAtomicCmpXchg));
        unsafe { LLVMSetCmpXchgSuccessOrdering(self.raw(), genx_merged_order(self.raw())) }
    }

    /// For an atomic access. A cmpxchg keeps as much of its order when it fails as LLVM allows.
    pub fn set_atomicity(self, how: Atomicity) {
        assert!(self.atomic_pointer().is_some());
        unsafe { genx_set_atomicity(self.raw(), how.order, how.scope.name().as_ptr()) }
    }
}

impl Builder {
    /// Does what `update` does in a loop of cmpxchg before it, and gives the old value. For LLVM 14,
    /// the operation must be `nand`, `fadd` or `fsub`.
    pub fn update_in_a_loop(&self, update: Instruction) -> Value {
        assert!(update.is(Opcode::LLVMAtomicRMW));
        let (ty, before) = (update.ty(), update.block());
        // Any first guess serves, since a wrong one only reads the value.
        let guess = self.to_bits(ty.zero());
        let after = Block::split_before(update);
        let round = Block::split_before(before.last().expect("a split adds a branch"));
        round.last().expect("a split adds a branch").erase();
        self.before(update);
        self.at_end(round);
        let expected = self.phi(guess.ty());
        let old = self.from_bits(expected.value(), ty);
        let new = Value::wrap(unsafe { genx_atomic_result(self.raw, update.raw(), old.raw()) });
        let how = update.atomicity().expect("an atomicrmw");
        let pair = self.exchange(update.operand(0), expected.value(), self.to_bits(new), how);
        expected.add_incoming(guess, before);
        let found = self.extract_value(pair, 0);
        self.branch_if(self.extract_value(pair, 1), after, round);
        expected.add_incoming(found, round);
        self.before(update);
        old
    }

    pub fn atomic_update(
        &self,
        operation: AtomicOperation,
        at: Value,
        operand: Value,
        how: Atomicity,
    ) -> Value {
        let at = self.point_to(at, operand.ty()).raw();
        let update = Value::wrap(unsafe {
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
        let pair = Value::wrap(unsafe {
            LLVMBuildAtomicCmpXchg(self.raw, at, expected, new, relaxed, relaxed, 0)
        });
        Instruction(pair).set_atomicity(how);
        pair
    }
}
