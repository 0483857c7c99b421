//! Atomic updates, and the loop that stands in for one.

use super::{Block, Builder, Instruction, Opcode, Value, copy_text};
use inkwell::llvm_sys::LLVMAtomicOrdering::{self, *};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::{LLVMBuilderRef, LLVMValueRef};
use std::ffi::c_char;

unsafe extern "C" {
    fn genx_atomic_name(update: LLVMValueRef, length: *mut usize) -> *const c_char;
    fn genx_atomic_result(
        builder: LLVMBuilderRef,
        update: LLVMValueRef,
        old: LLVMValueRef,
    ) -> LLVMValueRef;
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

    /// Whether a cmpxchg is more than relaxed.
    pub fn orders_accesses(self) -> bool {
        assert!(self.is(Opcode::LLVMAtomicCmpXchg));
        let raw = self.raw();
        let orders =
            unsafe { [LLVMGetCmpXchgSuccessOrdering(raw), LLVMGetCmpXchgFailureOrdering(raw)] };
        orders != [LLVMAtomicOrderingMonotonic; 2]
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
        let order = unsafe { LLVMGetOrdering(update.raw()) };
        let pair = self.exchange(update.operand(0), expected.value(), self.to_bits(new), order);
        expected.add_incoming(guess, before);
        let found = self.extract_value(pair, 0);
        self.branch_if(self.extract_value(pair, 1), after, round);
        expected.add_incoming(found, round);
        self.before(update);
        old
    }

    /// A cmpxchg of integers for the whole system. It gives the old value.
    pub fn unscoped_compare_exchange(
        &self,
        at: Value,
        expected: Value,
        new: Value,
        order: LLVMAtomicOrdering,
    ) -> Value {
        self.extract_value(self.exchange(at, expected, new, order), 0)
    }

    fn exchange(&self, at: Value, expected: Value, new: Value, order: LLVMAtomicOrdering) -> Value {
        let [at, expected, new] = [self.point_to(at, new.ty()), expected, new].map(Value::raw);
        let failure = LLVMAtomicOrderingMonotonic;
        Value::wrap(unsafe {
            LLVMBuildAtomicCmpXchg(self.raw, at, expected, new, order, failure, 0)
        })
    }
}
