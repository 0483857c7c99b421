//! Telling constants that are plain data from everything that is computed or linked.

use super::{IntPredicate, Module, Opcode, Value};
use inkwell::llvm_sys::LLVMValueKind::*;
use inkwell::llvm_sys::core::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Nature {
    /// Numbers, null and undefined values, or aggregates of them. These live as long as the context.
    Data,
    /// A constant vector, array or struct with a global or an expression in it.
    Aggregate,
    Expression,
    Instruction,
    /// An argument, a global, metadata and the like.
    Other,
}

impl Value {
    pub fn nature(self) -> Nature {
        match unsafe { LLVMGetValueKind(self.raw()) } {
            LLVMInstructionValueKind => Nature::Instruction,
            LLVMConstantIntValueKind
            | LLVMConstantFPValueKind
            | LLVMUndefValueValueKind
            | LLVMPoisonValueKind
            | LLVMConstantAggregateZeroValueKind
            | LLVMConstantDataVectorValueKind
            | LLVMConstantDataArrayValueKind
            | LLVMConstantPointerNullValueKind => Nature::Data,
            LLVMConstantVectorValueKind
            | LLVMConstantArrayValueKind
            | LLVMConstantStructValueKind => {
                match self.operands().all(|part| part.nature() == Nature::Data) {
                    true => Nature::Data,
                    false => Nature::Aggregate,
                }
            }
            LLVMConstantExprValueKind => Nature::Expression,
            _ => Nature::Other,
        }
    }

    /// The predicate of an icmp, which before LLVM 19 may be a constant expression.
    pub fn comparison(self) -> Option<IntPredicate> {
        (self.operator() == Some(Opcode::LLVMICmp))
            .then(|| unsafe { LLVMGetICmpPredicate(self.raw()) })
    }

    /// The low 64 bits of a constant integer with more, or of each lane of one.
    pub fn low_bits(self) -> Value {
        let ty = self.ty();
        assert!(self.is_constant() && ty.scalar().int_bits() > Some(64));
        Value::wrap(unsafe { LLVMConstTrunc(self.raw(), ty.with_scalar(ty.context().int(64)).0) })
    }

    /// The bits of a defined scalar of `Nature::Data` and at most 64 bits.
    pub fn data_bits(self, module: Module) -> Option<u64> {
        match self.ty().float_bits() {
            Some(bits) if self.is_constant() => {
                Value::wrap(unsafe { LLVMConstBitCast(self.raw(), module.context().int(bits).0) })
                    .as_unsigned()
            }
            _ if self.ty().is_pointer() => self.is_zero().then_some(0),
            _ => self.as_unsigned(),
        }
    }
}
