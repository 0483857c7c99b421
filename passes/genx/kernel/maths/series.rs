//! Powers, logarithms and tanh of floats, in plain vector arithmetic. They are as exact as OpenCL
//! asks; the hardware's own instructions are not.

use super::instructions;
use crate::ir::{Builder, FloatPredicate, Opcode, Value};
use crate::rules::floats::Floats;
use crate::target::cpu::Cpu;
use FloatPredicate::*;
use Opcode::*;
use std::f64::consts::{E, FRAC_1_SQRT_2};

const MANTISSA_BITS: i64 = 23;
/// Adding this rounds a small float to an integer, which then stands in the low bits of the sum.
const ROUNDER: f32 = 12_582_912.0;

/// Arithmetic on the floats and the integers of one shape.
struct Lanes<'a> {
    builder: &'a Builder,
    cpu: &'a Cpu,
    x: Value,
}

impl Lanes<'_> {
    fn real(&self, number: f64) -> Value {
        self.x.ty().real(number)
    }

    fn with_real(&self, opcode: Opcode, left: Value, right: f64) -> Value {
        self.builder.binary(opcode, left, self.real(right))
    }

    fn with_int(&self, opcode: Opcode, left: Value, right: i64) -> Value {
        self.builder.binary(opcode, left, left.ty().constant(right))
    }

    fn fma(&self, factor: Value, other: Value, addend: Value) -> Value {
        instructions::multiply_add(
            Floats { builder: self.builder, ty: factor.ty() },
            self.cpu,
            [factor, other, addend],
        )
    }

    /// `Floats::polynomial`, with fused steps.
    fn polynomial(&self, coefficients: &[f64], variable: Value) -> Value {
        let terms = coefficients.iter().rev().map(|&coefficient| self.real(coefficient));
        terms.reduce(|sum, term| self.fma(sum, variable, term)).expect("a coefficient")
    }

    /// `on` where `x` compares so with `limit`.
    fn when(&self, predicate: FloatPredicate, limit: f64, on: Value, off: Value) -> Value {
        self.builder.select(
            self.builder.compare_floats(predicate, self.x, self.real(limit)),
            on,
            off,
        )
    }
}

/// `base ^ x = 2 ^ n * e ^ r`, for an integer n and an r within half of ln 2.
pub fn power(builder: &Builder, cpu: &Cpu, base: f64, x: Value) -> Value {
    let lanes = Lanes { builder, cpu, x };
    let step = 2f64.log(base);
    // Past these the result is zero or infinite.
    let (least, most) = (-152.0 * step, 129.0 * step);
    let x = lanes.when(
        LLVMRealOLT,
        least,
        lanes.real(least),
        lanes.when(LLVMRealOGT, most, lanes.real(most), x),
    );
    let rounded = lanes.fma(x, lanes.real(1.0 / step), lanes.real(ROUNDER.into()));
    let n = lanes.with_real(LLVMFSub, rounded, ROUNDER.into());
    let step_high = f64::from(step as f32);
    let mut r = lanes.fma(n, lanes.real(-step_high), x);
    if step != step_high {
        r = lanes.fma(n, lanes.real(step_high - step), r);
    }
    // Taylor's series of `base ^ r`.
    let term = |degree: i32| base.ln().powi(degree) / (1..=degree).map(f64::from).product::<f64>();
    let near_one = lanes.polynomial(&Vec::from_iter((0..=7).map(term)), r);
    // Two factors, since 2 ^ n itself may lie outside the normal floats.
    let n = lanes.with_int(LLVMSub, builder.to_bits(rounded), ROUNDER.to_bits().into());
    let half = lanes.with_int(LLVMAShr, n, 1);
    let exponents = [half, builder.binary(LLVMSub, n, half)];
    exponents.into_iter().fold(near_one, |product, exponent| {
        builder.binary(LLVMFMul, product, Floats { builder, ty: x.ty() }.two_to_the(exponent))
    })
}

/// With `x = 2 ^ n * (1 + f)` and `s = f / (2 + f)`, `ln (1 + f)` is `2 atanh s`, and `2 s = f - s f`.
pub fn logarithm(builder: &Builder, cpu: &Cpu, base: f64, x: Value) -> Value {
    let lanes = Lanes { builder, cpu, x };
    let (least_normal, raise) = (f64::from(f32::MIN_POSITIVE), f64::from(1 << MANTISSA_BITS));
    let bits = builder.to_bits(lanes.when(
        LLVMRealOLT,
        least_normal,
        lanes.with_real(LLVMFMul, x, raise),
        x,
    ));
    let above_root = lanes.with_int(LLVMSub, bits, (FRAC_1_SQRT_2 as f32).to_bits().into());
    let n = lanes.with_int(LLVMAShr, above_root, MANTISSA_BITS);
    let near_one = builder.binary(LLVMSub, bits, lanes.with_int(LLVMShl, n, MANTISSA_BITS));
    let n = builder.cast(LLVMSIToFP, n, x.ty());
    let n = lanes.when(
        LLVMRealOLT,
        least_normal,
        lanes.with_real(LLVMFSub, n, MANTISSA_BITS as f64),
        n,
    );

    let f = lanes.with_real(LLVMFSub, builder.from_bits(near_one, x.ty()), 1.0);
    let s = builder.binary(LLVMFDiv, f, lanes.with_real(LLVMFAdd, f, 2.0));
    let square = builder.binary(LLVMFMul, s, s);
    let tail = lanes.polynomial(&[2.0 / 3.0, 2.0 / 5.0, 2.0 / 7.0, 2.0 / 9.0], square);
    let correction = builder.binary(LLVMFSub, builder.binary(LLVMFMul, square, tail), f);
    let natural = lanes.fma(s, correction, f);
    let finite = lanes.fma(
        n,
        lanes.real(2f64.log(base)),
        lanes.with_real(LLVMFMul, natural, 1.0 / base.ln()),
    );

    let positive = lanes.when(LLVMRealOEQ, f64::INFINITY, x, finite);
    let others = lanes.when(LLVMRealOEQ, 0.0, lanes.real(f64::NEG_INFINITY), lanes.real(f64::NAN));
    lanes.when(LLVMRealOGT, 0.0, positive, others)
}

/// `1 - 2 / (e ^ 2x + 1)` cancels near zero, where Taylor's series serves.
pub fn tanh(builder: &Builder, cpu: &Cpu, x: Value) -> Value {
    const NEAR_ZERO: f64 = 0.55;
    /// Of the powers 3, 5 and so on up to 17.
    const TERMS: [f64; 8] = [
        -1.0 / 3.0,
        2.0 / 15.0,
        -17.0 / 315.0,
        62.0 / 2835.0,
        -1382.0 / 155_925.0,
        21_844.0 / 6_081_075.0,
        -929_569.0 / 638_512_875.0,
        6_404_582.0 / 10_854_718_875.0,
    ];
    let size = instructions::call(builder, "absf", &[x]);
    let lanes = Lanes { builder, cpu, x: size };
    let square = builder.binary(LLVMFMul, size, size);
    let near =
        lanes.fma(builder.binary(LLVMFMul, size, square), lanes.polynomial(&TERMS, square), size);
    let power = power(builder, cpu, E, builder.binary(LLVMFAdd, size, size));
    let gap = builder.binary(LLVMFDiv, lanes.real(2.0), lanes.with_real(LLVMFAdd, power, 1.0));
    let result =
        lanes.when(LLVMRealOLT, NEAR_ZERO, near, builder.binary(LLVMFSub, lanes.real(1.0), gap));
    let sign = lanes.with_int(LLVMAnd, builder.to_bits(x), i32::MIN.into());
    builder.from_bits(builder.binary(LLVMOr, builder.to_bits(result), sign), x.ty())
}
