//! Roundings to whole numbers. Each keeps the sign of its operand, also in a zero.

use super::Floats;
use crate::ir::FloatPredicate::*;
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::Value;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rounding {
    Down,
    Up,
    TowardZero,
    NearestEven,
    NearestAway,
}

impl Rounding {
    /// For `Floats::call`.
    pub fn intrinsic(self) -> &'static str {
        match self {
            Rounding::Down => "floor",
            Rounding::Up => "ceil",
            Rounding::TowardZero => "trunc",
            Rounding::NearestEven => "rint",
            Rounding::NearestAway => "round",
        }
    }
}

impl Floats<'_> {
    /// `modf`
    pub fn fraction_and_whole(self, x: Value) -> [Value; 2] {
        let whole = self.call("trunc", &[x]);
        [self.call("copysign", &[self.above(x, whole), x]), whole]
    }

    /// How far `x` lies above a rounding of it. An infinity has no fraction either.
    pub fn above(self, x: Value, whole: Value) -> Value {
        let is_whole =
            self.builder.compare_floats(crate::ir::FloatPredicate::LLVMRealOEQ, x, whole);
        self.unless(is_whole, 0.0, self.sub(x, whole))
    }

    pub fn copy_sign(self, magnitude: Value, sign: Value) -> Value {
        self.with_sign(self.magnitude_bits(magnitude), self.sign_bit(sign))
    }

    pub fn magnitude(self, x: Value) -> Value {
        self.builder.from_bits(self.magnitude_bits(x), self.ty)
    }

    /// Any rounding, from `cut`, which is `x` rounded towards zero. Each step is exact.
    pub fn whole(self, rounding: Rounding, x: Value, cut: Value) -> Value {
        let builder = self.builder;
        let rest = || self.magnitude(self.sub(x, cut));
        let grows = match rounding {
            Rounding::TowardZero => return cut,
            Rounding::Down => builder.compare_floats(LLVMRealOLT, x, cut),
            Rounding::Up => builder.compare_floats(LLVMRealOGT, x, cut),
            Rounding::NearestAway => self.test(LLVMRealOGE, rest(), 0.5),
            Rounding::NearestEven => {
                // Beside this float, the lowest digit counts ones.
                let ones =
                    builder.to_bits(self.add(
                        self.magnitude(cut),
                        self.number((1i64 << self.fraction_bits()) as f64),
                    ));
                let is_odd =
                    builder.compare(LLVMIntNE, self.by(LLVMAnd, ones, 1), ones.ty().zero());
                let (from_half, past_half) =
                    (self.test(LLVMRealOGE, rest(), 0.5), self.test(LLVMRealOGT, rest(), 0.5));
                builder.binary(LLVMOr, past_half, builder.binary(LLVMAnd, is_odd, from_half))
            }
        };
        builder.select(grows, self.add(cut, self.copy_sign(self.number(1.0), x)), cut)
    }

    /// Rounds towards zero, by clearing the digits of the fraction.
    pub fn cut(self, x: Value) -> Value {
        let (builder, low, bits) = (self.builder, self.fraction_bits(), self.builder.to_bits(x));
        let exponent =
            self.by(LLVMSub, self.by(LLVMLShr, self.magnitude_bits(x), low), self.bias());
        let whole_digits = self.limit(self.limit(exponent, LLVMIntSLT, 0), LLVMIntSGT, low);
        let kept = builder.binary(
            LLVMAnd,
            bits,
            builder.binary(LLVMAShr, bits.ty().constant(-1 << low), whole_digits),
        );
        let is_below_one = builder.compare(LLVMIntSLT, exponent, bits.ty().zero());
        builder.from_bits(builder.select(is_below_one, self.sign_bit(x), kept), self.ty)
    }

    /// A double as a float, or as the neighbour whose last digit is odd. A second rounding to fewer
    /// digits then gives what one would have given.
    pub fn odd_single(self, x: Value) -> Value {
        let (builder, single) = (self.builder, self.ty.with_scalar(self.ty.context().float(32)));
        let near = builder.cast(LLVMFPTrunc, x, single);
        // It runs after the steps that lower intrinsics, so it may call none.
        let own = builder.cast(LLVMFPExt, near, self.ty);
        let is_inexact = builder.compare_floats(LLVMRealONE, own, x);
        let is_above = builder.compare_floats(LLVMRealOGT, own, x);
        let is_outward = builder.binary(LLVMXor, is_above, self.test(LLVMRealOLT, x, 0.0));
        let overshoots = builder.binary(LLVMAnd, is_inexact, is_outward);
        let below =
            builder.binary(LLVMSub, builder.to_bits(near), builder.zext_or_trunc(overshoots, 32));
        builder
            .bitcast(builder.binary(LLVMOr, below, builder.zext_or_trunc(is_inexact, 32)), single)
    }

    /// A double as the nearest half, for a target that converts only through a float.
    pub fn nearest_half(self, x: Value) -> Value {
        let half = self.ty.with_scalar(self.ty.context().float(16));
        self.builder.cast(LLVMFPTrunc, self.odd_single(x), half)
    }
}
