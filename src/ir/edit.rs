//! Copying and moving single instructions.

use super::{Builder, FloatPredicate, Instruction, Opcode, Type, Value};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::{LLVMBuilderRef, LLVMValueRef};

unsafe extern "C" {
    fn genx_move_before(instruction: LLVMValueRef, other: LLVMValueRef);
    fn genx_is_same_operation(one: LLVMValueRef, other: LLVMValueRef) -> bool;
    fn genx_drop_metadata(instruction: LLVMValueRef);
    fn genx_clone_as(
        builder: LLVMBuilderRef,
        model: LLVMValueRef,
        result: Type,
        operands: *const Value,
        count: usize,
    ) -> Value;
    fn genx_copy_flags(to: LLVMValueRef, from: LLVMValueRef);
}

impl Value {
    /// Takes the fast-math and wrap flags of `model`, if this is an instruction.
    pub fn with_flags_of(self, model: impl Into<Instruction>) -> Value {
        unsafe { genx_copy_flags(self.raw(), model.into().raw()) };
        self
    }

    pub fn float_predicate(self) -> Option<FloatPredicate> {
        self.is(Opcode::LLVMFCmp).then(|| unsafe { LLVMGetFCmpPredicate(self.raw()) })
    }
}

impl Instruction {
    pub fn move_before(self, other: Instruction) {
        unsafe { genx_move_before(self.raw(), other.raw()) }
    }

    /// Whether the two differ at most in the values of their operands.
    pub fn is_same_operation(self, other: Instruction) -> bool {
        unsafe { genx_is_same_operation(self.raw(), other.raw()) }
    }

    /// The alignment that a load or a store states.
    pub fn access_alignment(self) -> u64 {
        assert!(self.is(Opcode::LLVMLoad) || self.is(Opcode::LLVMStore));
        unsafe { LLVMGetAlignment(self.raw()) }.max(1).into()
    }

    pub fn make_volatile(self) {
        assert!(self.is(Opcode::LLVMLoad) || self.is(Opcode::LLVMStore));
        unsafe { LLVMSetVolatile(self.raw(), 1) }
    }

    /// Keeps only the debug location.
    pub fn drop_metadata(self) {
        unsafe { genx_drop_metadata(self.raw()) }
    }
}

impl Builder {
    /// A copy of `model`, flags and metadata included, with another type and other operands.
    pub fn clone_as(&self, model: Instruction, result: Type, operands: &[Value]) -> Instruction {
        assert!(operands.len() == model.operand_count());
        let (start, count) = (operands.as_ptr(), operands.len());
        Instruction(unsafe { genx_clone_as(self.raw, model.raw(), result, start, count) })
    }
}
