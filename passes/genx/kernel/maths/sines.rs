//! Sines, cosines and tangents of floats. The tables are minimax fits.

use super::hardware::{rarely, reciprocal};
use crate::ir::FloatPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::{Instruction, Value};
use crate::rules::floats::{Floats, in_two_floats};
use std::f64::consts::PI;

/// Adding this rounds a small float to an integer, which then stands in the low bits of the sum.
const ROUNDER: f64 = 12_582_912.0;
/// All three are positive, so that subtracting none of them leaves -0 as it is.
const PI_IN_PARTS: [f64; 3] = [3.141592502593994, 1.5099578831723193e-7, 1.0780605906948477e-14];
/// Up to here three parts of pi are enough, and the count of periods is seldom one off.
const LARGEST_PLAIN_ANGLE: f64 = 32_768.0;

/// The distance between two zeros of a sine or a cosine, or between a zero and a pole of a tangent.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Period {
    Sine,
    Cosine,
    Tangent,
}

impl Period {
    fn half_turns(self) -> f64 {
        if self == Period::Tangent { 0.5 } else { 1.0 }
    }
}

pub fn sine(on: Floats, at: Instruction, x: Value) -> Value {
    wave(on, reduce(on, at, Period::Sine, x))
}

pub fn cosine(on: Floats, at: Instruction, x: Value) -> Value {
    wave(on, reduce(on, at, Period::Cosine, on.abs(x)))
}

fn wave(on: Floats, [parity, angle]: [Value; 2]) -> Value {
    /// `sin x / x`, in `x ^ 2`. As a factor it keeps the sign of a zero.
    const FIT: [f64; 5] = [1.0, -0.1666666, 0.0083330665, -0.0001980944, 2.6051405e-6];
    let builder = on.builder;
    let sine = on.mul(angle, on.fused_polynomial(&FIT, on.mul(angle, angle)));
    builder.from_bits(builder.binary(LLVMXor, builder.to_bits(sine), parity), on.ty)
}

pub fn tangent(on: Floats, at: Instruction, x: Value) -> Value {
    const FIT: [f64; 6] = [0.33333123, 0.13339688, 0.0533373, 0.024695601, 0.002692012, 0.00963978];
    let [parity, angle] = reduce(on, at, Period::Tangent, x);
    let near = on.odd_polynomial(&FIT, angle);
    on.builder.select(on.has_bit(parity, 1 << 31), reciprocal(on, on.negated(near)), near)
}

/// A sign bit that is set if the nearest count of periods is odd, and the angle that is left.
fn reduce(on: Floats, at: Instruction, period: Period, x: Value) -> [Value; 2] {
    let (builder, x) = (on.builder, on.builder.freeze(x));
    let (scale, rounder) = (on.number(1.0 / (PI * period.half_turns())), on.number(ROUNDER));
    // The zeros of a cosine come half a period later.
    let is_late = period == Period::Cosine;
    let rounded = match is_late {
        true => on.add(on.mad(x, scale, on.number(0.5)), rounder),
        false => on.mad(x, scale, rounder),
    };
    let whole = on.sub(rounded, rounder);
    let count = if is_late { on.sub(whole, on.number(0.5)) } else { whole };
    let less = |rest, part: f64| on.mad(count, on.number(-part * period.half_turns()), rest);
    let near =
        [on.by(LLVMShl, builder.to_bits(rounded), 31), PI_IN_PARTS.into_iter().fold(x, less)];

    let is_far = on.test(LLVMRealOGT, on.abs(x), LARGEST_PLAIN_ANGLE);
    rarely(on, at, is_far, near, || {
        let far = reduce_far(on, period, x);
        [0, 1].map(|own| builder.select(is_far, far[own], near[own]))
    })
}

/// By Payne and Hanek's method: the count of periods in 64 bits, of which one is before the point.
/// The earlier bits of `2 / pi` only add even counts.
fn reduce_far(on: Floats, period: Period, x: Value) -> [Value; 2] {
    let (builder, low) = (on.builder, on.fraction_bits());
    let bits = on.magnitude_bits(x);
    let significand = on.by(LLVMOr, on.by(LLVMAnd, bits, (1 << low) - 1), 1 << low);
    // The table starts 64 places before the point.
    let first_bit = if period == Period::Tangent { 63 } else { 62 } - low - on.bias();
    let position = on.by(LLVMAdd, on.by(LLVMLShr, bits, low), first_bit);
    let products = Vec::from_iter(on.quarters_a_radian(position, 3).into_iter().map(|word| {
        let [left, right] = [significand, word].map(|own| builder.zext_or_trunc(own, 64));
        builder.binary(LLVMMul, left, right)
    }));
    let ends = builder.add(on.by(LLVMShl, products[0], 32), on.by(LLVMLShr, products[2], 32));
    let mut count = builder.add(ends, products[1]);
    if period == Period::Cosine {
        count = on.by(LLVMAdd, count, 1 << 62);
    }
    let [top, bottom] =
        [on.by(LLVMLShr, count, 32), count].map(|own| builder.zext_or_trunc(own, 32));
    let parity = on.by(LLVMAnd, on.by(LLVMAdd, top, 1 << 30), 1 << 31);

    // The fraction, in pieces that floats hold exactly. Its first is signed.
    let pieces = [
        (on.by(LLVMAShr, on.by(LLVMShl, top, 1), 9), 23),
        (
            builder.add(on.by(LLVMShl, on.by(LLVMAnd, top, 0xff), 16), on.by(LLVMLShr, bottom, 16)),
            47,
        ),
        (on.by(LLVMAnd, bottom, 0xffff), 63),
    ];
    let [first, second, third] = pieces.map(|(digits, places)| {
        on.mul(builder.cast(LLVMSIToFP, digits, on.ty), on.number(0.5f64.powi(places)))
    });
    let high = on.add(first, second);
    let rest = on.add(on.add(on.sub(first, high), second), third);
    let [length, length_rest] = in_two_floats(PI * period.half_turns()).map(|own| on.number(own));
    let angle = on.mad(high, length, on.mad(high, length_rest, on.mul(rest, length)));
    let signed = builder.binary(LLVMXor, builder.to_bits(angle), on.sign_bit(x));
    [parity, builder.select(on.is_finite(x), builder.from_bits(signed, on.ty), on.number(f64::NAN))]
}
