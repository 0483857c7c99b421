//! A sealed value is the same value, of which no driver knows how it was computed.
//!
//!     %sealed = xor %value, %zero
//!
//! The zero comes from a number of the launch, and from a fact that optimizers do not know: no square
//! has both bit 0 and bit 2. A factor spreads it over all bits, so that none of them is known.

use crate::ir::Opcode::*;
use crate::ir::{Builder, Definition, Effects, Instruction, Value};
use crate::rules::formulas::by_constant;
use crate::rules::lanes::spread;
use std::cell::OnceCell;

const ANY_LARGE_NUMBER: i64 = 0x7fff_ffff;

/// Builds a dword that only the launch knows.
type Unknown = fn(&Builder) -> Value;

pub fn count_of_groups(builder: &Builder) -> Value {
    let word = builder.int_type(32);
    builder.call_llvm("llvm.spv.num.workgroups", &[word], &[word.zero()])
}

pub fn count_of_dimensions(builder: &Builder) -> Value {
    let signature = builder.int_type(32).function(&[]);
    let callee = builder.module().declare("_Z12get_work_dimv", signature, Effects::None);
    builder.call(callee, &[]).value()
}

pub struct Seals<'a> {
    pub builder: &'a Builder,
    function: Definition,
    unknown: Unknown,
    zero: OnceCell<Value>,
}

impl<'a> Seals<'a> {
    pub fn new(builder: &'a Builder, function: Definition, unknown: Unknown) -> Seals<'a> {
        Seals { builder, function, unknown, zero: OnceCell::new() }
    }

    fn zero(&self) -> Value {
        *self.zero.get_or_init(|| {
            let builder = Builder::new(self.builder.module());
            builder.before(self.function.first_instruction().block().first_after_allocas());
            let count = (self.unknown)(&builder);
            let square = builder.binary(LLVMMul, count, count);
            let both = builder.binary(LLVMAnd, square, by_constant(&builder, LLVMLShr, square, 2));
            let factor = by_constant(&builder, LLVMAdd, square, ANY_LARGE_NUMBER);
            builder.binary(LLVMMul, by_constant(&builder, LLVMAnd, both, 1), factor)
        })
    }

    /// A float may lose a subnormal value or the payload of a NaN, as in any arithmetic.
    pub fn seal(&self, value: Value) -> Value {
        let (builder, ty) = (self.builder, value.ty());
        let (zero, opcode) = match ty.scalar().int_bits() {
            Some(bits) => (builder.zext_or_trunc(self.zero(), bits), LLVMXor),
            None => (builder.cast(LLVMUIToFP, self.zero(), ty.scalar()), LLVMFSub),
        };
        builder.binary(opcode, value, spread(builder, zero, ty.lanes()))
    }

    /// For this user alone, which is no phi.
    pub fn operand(&self, user: Instruction, position: usize) {
        self.builder.before(user);
        user.set_operand(position, self.seal(user.operand(position)));
    }

    /// For all its users.
    pub fn result(&self, of: Instruction) {
        self.builder.before(of.first_after());
        of.pass_through(|value| self.seal(value));
    }
}
