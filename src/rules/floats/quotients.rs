//! Correctly rounded quotients and square roots, from a device's approximate ones.
//!
//! A guess is a few units off, so its remainder is small, and integers that wrap give it exactly.
//! The remainder then says how far off the guess is.

use super::Floats;
use crate::ir::FloatPredicate::*;
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::Value;

/// No guess is this many units off.
const MOST_ERROR: i64 = 256;

impl Floats<'_> {
    pub fn exact_quotient(self, x: Value, y: Value) -> Value {
        if self.width() == 16 {
            return self
                .in_single_floats(&[x, y], |on, given| on.exact_quotient(given[0], given[1]));
        }
        let (builder, low) = (self.builder, self.fraction_bits());
        let (top, bottom) = (self.parts(x), self.parts(y));
        let is_less = builder.compare(LLVMIntSLT, top.significand, bottom.significand);
        let doubling = builder.zext_or_trunc(is_less, self.width() as u32);
        let dividend = builder.binary(LLVMShl, top.significand, doubling);
        let mantissa = builder.select(is_less, self.add(top.mantissa, top.mantissa), top.mantissa);
        let reciprocal = self.div(self.number(1.0), bottom.mantissa);
        let improved = |guess| {
            self.add(
                guess,
                self.mul(self.sub(mantissa, self.mul(guess, bottom.mantissa)), reciprocal),
            )
        };
        let guess = self.polish(self.mul(mantissa, reciprocal), improved);

        // The quotient has one digit more than a significand.
        let remainder = |quotient| {
            let product = builder.binary(LLVMMul, quotient, bottom.significand);
            builder.binary(LLVMSub, self.by(LLVMShl, dividend, low + 1), product)
        };
        let guess = self.by(LLVMShl, self.as_significand(guess), 1);
        let below = builder.add(guess, self.units(remainder(guess), reciprocal, -0.5));
        let rest = remainder(below);
        let is_short = builder.compare(LLVMIntSGE, rest, bottom.significand);
        let quotient = builder.select(is_short, self.by(LLVMAdd, below, 1), below);
        let spent = builder.select(is_short, bottom.significand, rest.ty().zero());
        let is_inexact =
            builder.zext_or_trunc(builder.compare(LLVMIntNE, rest, spent), self.width() as u32);
        let digits = builder.binary(LLVMOr, self.by(LLVMShl, quotient, 1), is_inexact);
        let exponent =
            builder.binary(LLVMSub, top.exponent, builder.add(bottom.exponent, doubling));
        self.quotient_of_any(x, y, self.assemble(digits, exponent))
    }

    /// From the bits of the magnitude for plain operands. Vulkan does not define a quotient by zero.
    fn quotient_of_any(self, x: Value, y: Value, plain: Value) -> Value {
        let builder = self.builder;
        let or = |one, other| builder.binary(LLVMOr, one, other);
        let is_endless =
            |of| builder.binary(LLVMXor, self.is_finite(of), self.is_finite(self.ty.zero()));
        let is_zero = or(self.test(LLVMRealOEQ, x, 0.0), is_endless(y));
        let is_infinite = or(is_endless(x), self.test(LLVMRealOEQ, y, 0.0));
        let is_nan = or(
            builder.binary(LLVMAnd, is_zero, is_infinite),
            builder.compare_floats(LLVMRealUNO, x, y),
        );
        let finite = builder.select(is_zero, plain.ty().zero(), plain);
        let size = builder.select(is_infinite, builder.to_bits(self.number(f64::INFINITY)), finite);
        let sign = builder.binary(LLVMXor, self.sign_bit(x), self.sign_bit(y));
        self.unless(is_nan, f64::NAN, self.with_sign(size, sign))
    }

    /// `approximate` is the device's root.
    pub fn exact_root(self, x: Value, approximate: fn(Floats, Value) -> Value) -> Value {
        if self.width() == 16 {
            return self.in_single_floats(&[x], |on, given| on.exact_root(given[0], approximate));
        }
        let (builder, low, parts) = (self.builder, self.fraction_bits(), self.parts(x));
        let doubling = self.by(LLVMAnd, parts.exponent, 1);
        let mantissa = self.mul(parts.mantissa, self.two_to_the(doubling));
        let guess = approximate(self, mantissa);
        let slope = self.div(self.number(0.5), guess);
        let improved =
            |guess| self.add(guess, self.mul(self.sub(mantissa, self.mul(guess, guess)), slope));
        let guess = self.as_significand(self.polish(guess, improved));

        let square = self.by(LLVMShl, builder.binary(LLVMShl, parts.significand, doubling), low);
        let remainder = |root| builder.binary(LLVMSub, square, builder.binary(LLVMMul, root, root));
        let below = builder.add(guess, self.units(remainder(guess), slope, 0.0));
        // Halfway to the next root, the remainder is the root and a quarter.
        let is_short = builder.compare(LLVMIntSGT, remainder(below), below);
        let root = builder.select(is_short, self.by(LLVMAdd, below, 1), below);
        let field = self.by(LLVMAdd, self.by(LLVMAShr, parts.exponent, 1), self.bias() - 1);
        let plain = builder.from_bits(builder.add(self.by(LLVMShl, field, low), root), self.ty);
        self.unless(
            self.test(LLVMRealOLT, x, 0.0),
            f64::NAN,
            builder.select(self.is_plain(x), plain, x),
        )
    }

    /// Vulkan lets a function of doubles be as coarse as that of floats.
    fn polish(self, guess: Value, improved: impl Fn(Value) -> Value) -> Value {
        if self.width() == 64 { improved(improved(guess)) } else { guess }
    }

    /// For a float near the range from 1 to 2.
    fn as_significand(self, guess: Value) -> Value {
        self.by(LLVMSub, self.builder.to_bits(guess), (self.bias() - 1) << self.fraction_bits())
    }

    /// About `floor(remainder * factor + offset)`, for a remainder in units of the last place.
    fn units(self, remainder: Value, factor: Value, offset: f64) -> Value {
        let (builder, spare) = (self.builder, self.width() - 32);
        let top = if spare == 0 {
            remainder
        } else {
            builder.zext_or_trunc(self.by(LLVMLShr, remainder, spare), 32)
        };
        let scale = self.number(0.5f64.powi((self.fraction_bits() - spare) as i32));
        let count = self.mul(self.mul(builder.cast(LLVMSIToFP, top, self.ty), scale), factor);
        // A conversion cuts towards zero, so the number is positive for it.
        let whole = builder.cast(
            LLVMFPToSI,
            self.add(count, self.number(MOST_ERROR as f64 + offset)),
            top.ty(),
        );
        self.by(LLVMSub, builder.zext_or_trunc(whole, self.width() as u32), MOST_ERROR)
    }
}
