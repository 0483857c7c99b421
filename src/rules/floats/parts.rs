//! Takes floats apart, and puts them together with one correct rounding.

use super::Floats;
use crate::ir::FloatPredicate::*;
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::{IntPredicate, Opcode, Value};
use crate::rules::formulas::{by_constant, fraction_bits, limit};

/// A magnitude as `mantissa * 2 ^ exponent`. It means nothing for a zero, an infinity or a NaN, but
/// its mantissa is in range even then.
#[derive(Clone, Copy)]
pub struct Parts {
    /// A float from 1 to below 2.
    pub mantissa: Value,
    /// The digits of the mantissa, as an integer.
    pub significand: Value,
    pub exponent: Value,
}

/// The bits that `Floats::assemble` takes below the last place.
pub const GUARD_BITS: i64 = 2;

impl Floats<'_> {
    pub fn width(self) -> i64 {
        self.ty.scalar().float_bits().expect("floats").into()
    }

    pub fn fraction_bits(self) -> i64 {
        fraction_bits(self.ty).into()
    }

    pub fn bias(self) -> i64 {
        (1 << (self.width() - self.fraction_bits() - 2)) - 1
    }

    /// Integer arithmetic with a constant.
    pub fn by(self, opcode: Opcode, value: Value, constant: i64) -> Value {
        by_constant(self.builder, opcode, value, constant)
    }

    pub fn limit(self, value: Value, past: IntPredicate, to: i64) -> Value {
        limit(self.builder, value, past, to)
    }

    pub fn sign_bit(self, x: Value) -> Value {
        self.by(LLVMAnd, self.builder.to_bits(x), -1 << (self.width() - 1))
    }

    /// For the bits of a magnitude.
    pub fn with_sign(self, bits: Value, sign_bit: Value) -> Value {
        self.builder.from_bits(self.builder.binary(LLVMOr, bits, sign_bit), self.ty)
    }

    pub fn magnitude_bits(self, x: Value) -> Value {
        self.by(LLVMAnd, self.builder.to_bits(x), !(-1 << (self.width() - 1)))
    }

    /// For an exponent of a normal float.
    pub fn two_to_the(self, exponent: Value) -> Value {
        let bits = self.by(LLVMShl, self.by(LLVMAdd, exponent, self.bias()), self.fraction_bits());
        self.builder.from_bits(bits, self.ty)
    }

    pub fn is_finite(self, x: Value) -> Value {
        let bits = self.magnitude_bits(x);
        self.builder.compare(LLVMIntSLT, bits, self.builder.to_bits(self.number(f64::INFINITY)))
    }

    /// Neither zero, nor infinite, nor a NaN.
    pub fn is_plain(self, x: Value) -> Value {
        self.builder.binary(LLVMAnd, self.is_finite(x), self.test(LLVMRealUNE, x, 0.0))
    }

    pub fn parts(self, x: Value) -> Parts {
        let (builder, low) = (self.builder, self.fraction_bits());
        let bits = self.magnitude_bits(x);
        let is_subnormal = builder.compare(LLVMIntSLT, bits, bits.ty().constant(1 << low));
        let raised = self.magnitude_bits(self.mul(x, self.number((1i64 << low) as f64)));
        let bits = builder.select(is_subnormal, raised, bits);
        let biases = [self.bias() + low, self.bias()].map(|bias| bits.ty().constant(bias));
        let fraction = self.by(LLVMAnd, bits, (1 << low) - 1);
        Parts {
            mantissa: builder.from_bits(self.by(LLVMOr, fraction, self.bias() << low), self.ty),
            significand: self.by(LLVMOr, fraction, 1 << low),
            exponent: builder.binary(
                LLVMSub,
                self.by(LLVMLShr, bits, low),
                builder.select(is_subnormal, biases[0], biases[1]),
            ),
        }
    }

    /// The bits of the magnitude nearest to a significand with `GUARD_BITS` more digits, of which
    /// the last is set if anything was lost below it. The exponent may be far out of range.
    pub fn assemble(self, digits: Value, exponent: Value) -> Value {
        let (builder, low, ty) = (self.builder, self.fraction_bits(), digits.ty());
        // The significand's own top bit adds the missing 1.
        let field = self.by(LLVMAdd, exponent, self.bias() - 1);
        let normal_field = self.limit(field, LLVMIntSLT, 0);
        let lost = self.limit(builder.binary(LLVMSub, normal_field, field), LLVMIntSGT, low + 2);
        let dropped = self.by(LLVMAdd, lost, GUARD_BITS);
        let is_odd = self.by(LLVMAnd, builder.binary(LLVMLShr, digits, dropped), 1);
        let half = builder.binary(LLVMShl, ty.constant(1 << (GUARD_BITS - 1)), lost);
        let raised = builder.add(builder.add(digits, is_odd), self.by(LLVMAdd, half, -1));
        let rounded = builder.binary(LLVMLShr, raised, dropped);
        let infinity = builder.to_bits(self.number(f64::INFINITY));
        let overflows = builder.compare(LLVMIntSGE, field, ty.constant(2 * self.bias()));
        builder.select(
            overflows,
            infinity,
            builder.add(self.by(LLVMShl, normal_field, low), rounded),
        )
    }
}
