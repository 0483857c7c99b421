//! The one input buffer of all generated kernels. It has `SLOTS` arrays of each type.

use crate::types::{Float, Int, NUMBERS, Scalar};
use fastrand::Rng;
use std::sync::LazyLock;

/// The length of an input, and of a result.
pub const ELEMENTS: usize = 512;
/// The distance between two inputs, and between two results.
pub const ARRAY_BYTES: usize = 8 * ELEMENTS;
/// Slots 0 and 1 hold every pair of edge values, and the others below this one hold them at random.
pub const FIRST_NOISE: usize = 5;
pub const SLOTS: usize = 8;

pub const EDGES: usize = 22;

pub static INPUTS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let mut random = Rng::with_seed(0);
    let mut bytes = vec![0; NUMBERS.len() * SLOTS * ARRAY_BYTES];
    for scalar in NUMBERS {
        let edges = edges(scalar);
        for slot in 0..SLOTS {
            let array = bytes[offset(scalar, slot)..].chunks_mut(scalar.bytes());
            for (at, element) in array.take(ELEMENTS).enumerate() {
                let bits = match slot {
                    0 => edges[at % EDGES],
                    1 => edges[(at + at / EDGES) % EDGES],
                    ..FIRST_NOISE if random.u8(..4) > 0 => edges[random.usize(..EDGES)],
                    _ => noise(scalar, &mut random),
                };
                element.copy_from_slice(&bits.to_le_bytes()[..scalar.bytes()]);
            }
        }
    }
    bytes
});

pub fn offset(scalar: Scalar, slot: usize) -> usize {
    let kind = NUMBERS.iter().position(|&number| number == scalar).unwrap();
    (kind * SLOTS + slot) * ARRAY_BYTES
}

pub fn edges(scalar: Scalar) -> [u64; EDGES] {
    match scalar {
        Int(bits) => {
            let (lowest, middle, bits) = (-1i64 << (bits - 1), 1i64 << (bits / 2), i64::from(bits));
            let mixed = 0x9e37_79b9_7f4a_7c15_u64 as i64;
            #[rustfmt::skip]
            let edges = [
                0, 1, -1, 2, -5, 7, lowest, lowest + 1, !lowest, bits - 1, bits / 2 + 1, 99, -128, 255,
                middle, middle - 1, middle / 2, -middle, -2, 3, mixed, !mixed >> 3,
            ];
            edges.map(i64::cast_unsigned)
        }
        Float(bits) => {
            let (least, most) = (scalar.least_normal(), scalar.greatest_float());
            let above_one = scalar.decode_float(scalar.encode(1.0) + 1);
            let [large, larger] = if bits == 16 { [2049.0, 32768.0] } else { [2147483648.0, 1e19] };
            #[rustfmt::skip]
            let edges = [
                0.0, 1.0, -0.0, -1.0, f64::NAN, 41.0, f64::INFINITY, 0.1, f64::NEG_INFINITY, 2.5, -1.5,
                most, 0.5, least, 3.0, -least / 8.0, 255.5, above_one, -0.3, large, -128.0, larger,
            ];
            edges.map(|number| scalar.encode(number))
        }
    }
}

/// Integers of every length, and floats of which half lie near 1. None is a NaN.
pub fn noise(scalar: Scalar, random: &mut Rng) -> u64 {
    let bits = even_noise(scalar, random);
    if random.u8(..4) == 0 { near_tie(scalar, bits, random) } else { bits }
}

/// Moves a number to the middle between two floats of fewer digits, or one step from there. Only
/// such numbers show a conversion that rounds twice.
fn near_tie(scalar: Scalar, bits: u64, random: &mut Rng) -> u64 {
    let digits = match scalar {
        Int(_) => 64 - bits.cast_signed().unsigned_abs().leading_zeros(),
        Float(64) => 53,
        Float(32) => 24,
        Float(_) => 11,
    };
    let Some(kept) =
        random.choice(Vec::from_iter([11, 24, 53].into_iter().filter(|&kept| kept < digits)))
    else {
        return bits;
    };
    let dropped = digits - kept;
    let tie = bits >> dropped << dropped | 1 << (dropped - 1);
    let near = tie.wrapping_add_signed(random.i64(-1..=1));
    if scalar.is_float() && scalar.decode_float(near).is_nan() { bits } else { near }
}

fn even_noise(scalar: Scalar, random: &mut Rng) -> u64 {
    let bits = random.u64(..);
    match scalar {
        Int(width) => (bits as i64 >> (64 - width + random.u32(..width))) as u64,
        Float(_) if random.bool() || scalar.decode_float(bits).is_nan() => {
            scalar.encode((random.f64() - 0.5) * f64::from(1 << random.u8(..12)))
        }
        Float(_) => bits,
    }
}
