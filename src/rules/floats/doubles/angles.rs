//! Sines and angles, by their series on an eighth of a turn.

use super::pairs::{Pair, alone, constant, product, sum};
use crate::ir::FloatPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::Value;
use crate::rules::floats::{Floats, alternating, over_factorial};
use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, PI, SQRT_2};

const QUARTER_TURN: [f64; 2] = [FRAC_PI_2, 6.123233995736766e-17];

/// So many words of it count for one angle.
const WINDOW: usize = 6;
const WORD: i64 = 0xffff_ffff;

pub fn sine_and_cosine(on: Floats, x: Value) -> [Value; 2] {
    let (builder, size) = (on.builder, on.magnitude(x));
    let is_small = on.test(LLVMRealOLT, size, FRAC_PI_4);
    let (quarters, far) = in_quarters(on, on.unless(is_small, 1.0, size));
    let quarters = builder.select(is_small, quarters.ty().zero(), quarters);
    let (high, low) = (builder.select(is_small, size, far[0]), on.unless(is_small, 0.0, far[1]));

    let square = on.mul(high, high);
    let odd = on.series(9, |n| -alternating(n) * over_factorial(2 * n + 3), square);
    let sine = on.add(high, on.add(on.mul(on.mul(high, square), odd), low));
    let even = on.series(9, |n| -alternating(n) * over_factorial(2 * n + 2), square);
    let cosine = on.add(on.number(1.0), on.sub(on.mul(square, even), on.mul(high, low)));
    let after = |quarters: Value| {
        let own = builder.select(on.has_bit(quarters, 1), cosine, sine);
        let signed = builder.select(on.has_bit(quarters, 2), builder.negate_float(own), own);
        builder.select(on.is_finite(x), signed, on.number(f64::NAN))
    };
    let of_size = builder.to_bits(after(quarters));
    let sine = builder.from_bits(builder.binary(LLVMXor, of_size, on.sign_bit(x)), on.ty);
    [sine, after(on.by(LLVMAdd, quarters, 1))]
}

pub fn tangent(on: Floats, x: Value) -> Value {
    let [sine, cosine] = sine_and_cosine(on, x);
    on.fine_div(sine, cosine)
}

/// The nearest number of quarter turns, modulo 4, and the angle that is left; by Payne and Hanek's
/// method, for an angle from 1/2 on. The earlier bits of `2 / pi` only add whole turns.
fn in_quarters(on: Floats, angle: Value) -> (Value, Pair) {
    let (builder, parts) = (on.builder, on.parts(angle));
    let window = on.quarters_a_radian(on.by(LLVMAdd, parts.exponent, 10), WINDOW);
    let [low, high] =
        [on.by(LLVMAnd, parts.significand, WORD), on.by(LLVMLShr, parts.significand, 32)];
    // The product has two bits before its point. Its words come from the last to the first.
    let (mut words, mut carry) = (Vec::new(), low.ty().zero());
    for at in (0..WINDOW).rev() {
        let own = builder.binary(LLVMMul, low, window[at]);
        let mut all = builder.add(carry, on.by(LLVMAnd, own, WORD));
        if let Some(&lesser) = window.get(at + 1) {
            all = builder.add(all, builder.binary(LLVMMul, high, lesser));
        }
        words.push(on.by(LLVMAnd, all, WORD));
        carry = builder.add(on.by(LLVMLShr, all, 32), on.by(LLVMLShr, own, 32));
    }
    let raised = on.by(LLVMAdd, words[WINDOW - 1], 1 << 29);
    words[WINDOW - 1] = on.by(LLVMSub, on.by(LLVMAnd, raised, (1 << 30) - 1), 1 << 29);
    let terms = (0..4).zip(words.into_iter().rev()).map(|(place, word)| {
        let weight = on.number(0.5f64.powi(30 + 32 * place));
        alone(on, on.mul(builder.cast(LLVMSIToFP, word, on.ty), weight))
    });
    let left = terms.reduce(|all, term| sum(on, all, term)).expect("four terms");
    (on.by(LLVMLShr, raised, 30), product(on, left, constant(on, QUARTER_TURN)))
}

/// Of a right triangle whose longest side is 1.
pub fn other_side(on: Floats, x: Value) -> Value {
    on.fine_root(on.mul(on.sub(on.number(1.0), x), on.add(on.number(1.0), x)))
}

/// Of the point at `x` and `y`, which is not the origin.
pub fn angle(on: Floats, y: Value, x: Value) -> Value {
    let builder = on.builder;
    let (rise, run) = (on.magnitude(y), on.magnitude(x));
    let is_steep = builder.compare_floats(LLVMRealOGT, rise, run);
    let (short, long) = (builder.select(is_steep, run, rise), builder.select(is_steep, rise, run));
    let is_diagonal = builder.compare_floats(LLVMRealOEQ, short, long);
    let slope = on.unless(is_diagonal, 1.0, on.fine_div(short, long));

    let (one, is_high) = (on.number(1.0), on.test(LLVMRealOGT, slope, SQRT_2 - 1.0));
    let near = builder.select(is_high, on.fine_div(on.sub(slope, one), on.add(slope, one)), slope);
    let square = on.mul(near, near);
    let higher = on.series(21, |n| -alternating(n) / f64::from(2 * n + 3), square);
    let small = on.add(near, on.mul(on.mul(near, square), higher));
    let flat = builder.select(is_high, on.add(on.number(FRAC_PI_4), small), small);
    let right = builder.select(is_steep, on.sub(on.number(FRAC_PI_2), flat), flat);
    on.copy_sign(
        builder.select(on.test(LLVMRealOLT, x, 0.0), on.sub(on.number(PI), right), right),
        y,
    )
}
