//! Integers of odd widths, and masks as bits.

use super::{Builder, Function, Instruction, Opcode, Type, UNNAMED, Value};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMValueRef;
use std::ffi::c_void;

type Visit = unsafe extern "C" fn(*mut c_void, LLVMValueRef);

unsafe extern "C" {
    fn genx_visit_packed_bits(function: LLVMValueRef, state: *mut c_void, visit: Visit);
    fn genx_rewrite_switch(switch: LLVMValueRef, condition: LLVMValueRef, factor: u32);
}

impl Function {
    /// In layout order, the instructions that take or give an integer of any width but 1, 8, 16, 32
    /// and 64, those that bitcast, load or store a vector of i1, signed divisions of bytes, and the
    /// calls of `llvm.cttz`, `llvm.ctlz` and `llvm.bitreverse`.
    pub fn packed_bits(self) -> Vec<Instruction> {
        unsafe extern "C" fn push(found: *mut c_void, at: LLVMValueRef) {
            unsafe { &mut *found.cast::<Vec<Instruction>>() }.push(Instruction(Value::wrap(at)));
        }
        let mut found: Vec<Instruction> = Vec::new();
        unsafe { genx_visit_packed_bits(self.value().raw(), (&raw mut found).cast(), push) };
        found
    }

    /// Whether this version of LLVM has the intrinsic, and so has verified its calls.
    pub fn is_known_intrinsic(self) -> bool {
        unsafe { LLVMGetIntrinsicID(self.value().raw()) != 0 }
    }
}

impl Instruction {
    /// Gives a switch a wider condition, and extends its cases with zeros.
    pub fn widen_switch(self, condition: Value) {
        self.scale_switch(condition, 1)
    }

    /// The same, and multiplies its cases by an odd number.
    pub fn scale_switch(self, condition: Value, factor: u32) {
        assert!(self.is(Opcode::LLVMSwitch) && factor % 2 == 1);
        assert!(condition.ty().int_bits() >= self.operand(0).ty().int_bits());
        unsafe { genx_rewrite_switch(self.raw(), condition.raw(), factor) }
    }
}

impl Builder {
    /// A bitcast that is an instruction or plain data. The builder would leave that of a constant to
    /// another lane count as an expression, which no stage sees.
    pub fn bitcast_unfolded(&self, value: Value, to: Type) -> Value {
        if !value.is_constant() || value.ty() == to {
            return self.bitcast(value, to);
        }
        let frozen = self.freeze(value).as_instruction().expect("a freeze never folds");
        let cast = self.bitcast(frozen.value(), to).as_instruction().expect("an instruction");
        cast.set_operand(0, value);
        frozen.erase();
        let Some(folded) = cast.simplified().filter(|folded| folded.operator().is_none()) else {
            return cast.value();
        };
        cast.erase();
        folded
    }

    pub fn negate_float(&self, value: Value) -> Value {
        Value::wrap(unsafe { LLVMBuildFNeg(self.raw, value.raw(), UNNAMED) })
    }
}
