//! The types of operands, and conversion and rounding between them.

use half::{bf16, f16};

#[derive(Clone, Copy, PartialEq)]
pub enum DataType {
    /// Of so many bytes.
    Signed(usize),
    Unsigned(usize),
    Half,
    BFloat,
    Float,
    Double,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Rounding {
    Nearest,
    Up,
    Down,
    TowardZero,
}

/// A real number: the nearest double, and a number with the sign of what that leaves out.
#[derive(Clone, Copy)]
pub struct Real {
    pub near: f64,
    pub rest: f64,
}

impl DataType {
    pub fn named(name: &str) -> Option<DataType> {
        use DataType::*;
        Some(match name {
            "b" => Signed(1),
            "w" | "v" => Signed(2),
            "d" => Signed(4),
            "q" => Signed(8),
            "ub" => Unsigned(1),
            "uw" | "uv" => Unsigned(2),
            "ud" => Unsigned(4),
            "uq" => Unsigned(8),
            "hf" => Half,
            "bf" => BFloat,
            "f" | "vf" => Float,
            "df" => Double,
            _ => return None,
        })
    }

    pub fn bytes(self) -> usize {
        match self {
            DataType::Signed(bytes) | DataType::Unsigned(bytes) => bytes,
            DataType::Half | DataType::BFloat => 2,
            DataType::Float => 4,
            DataType::Double => 8,
        }
    }

    pub fn is_float(self) -> bool {
        !matches!(self, DataType::Signed(_) | DataType::Unsigned(_))
    }

    /// The integer that the low bits of `bits` mean.
    pub fn integer(self, bits: u64) -> i128 {
        let spare = 64 - 8 * self.bytes();
        match self {
            DataType::Signed(_) => ((bits << spare) as i64 >> spare).into(),
            _ => (bits << spare >> spare).into(),
        }
    }

    pub fn clamp(self, number: i128) -> i128 {
        let count = 1i128 << (8 * self.bytes());
        match self {
            DataType::Signed(_) => number.clamp(-count / 2, count / 2 - 1),
            _ => number.clamp(0, count - 1),
        }
    }

    pub fn float(self, bits: u64) -> f64 {
        match self {
            DataType::Half => f16::from_bits(bits as u16).to_f64(),
            DataType::BFloat => bf16::from_bits(bits as u16).to_f64(),
            DataType::Float => f32::from_bits(bits as u32).into(),
            DataType::Double => f64::from_bits(bits),
            _ => self.integer(bits) as f64,
        }
    }

    /// The bits of a number that this float type holds exactly.
    pub fn float_bits(self, number: f64) -> u64 {
        match self {
            DataType::Half => f16::from_f64(number).to_bits().into(),
            DataType::BFloat => bf16::from_f64(number).to_bits().into(),
            DataType::Float => (number as f32).to_bits().into(),
            _ => number.to_bits(),
        }
    }

    /// The bits of the fraction, and the greatest exponent.
    fn format(self) -> (i32, i32) {
        match self {
            DataType::Half => (10, 15),
            DataType::BFloat => (7, 127),
            DataType::Float => (23, 127),
            _ => (52, 1023),
        }
    }

    pub fn is_denormal(self, number: f64) -> bool {
        number.abs() < power_of_two(1 - self.format().1)
    }

    /// Whether it is one step from a power of two.
    pub fn is_beside_power_of_two(self, number: f64) -> bool {
        let all_ones = (1 << self.format().0) - 1;
        [1, all_ones].contains(&(self.float_bits(number) & all_ones))
    }

    /// The number of this float type to which `real` rounds.
    pub fn round(self, Real { near, rest }: Real, rounding: Rounding) -> f64 {
        if !near.is_finite() {
            return near;
        }
        let rounding = match rounding {
            Rounding::TowardZero if near < 0.0 => Rounding::Up,
            Rounding::TowardZero => Rounding::Down,
            other => other,
        };
        let beside = if rest > 0.0 { near.next_up() } else { near.next_down() };
        if self == DataType::Double {
            let moves =
                rounding == Rounding::Up && rest > 0.0 || rounding == Rounding::Down && rest < 0.0;
            return if moves { beside } else { near };
        }
        // An odd last bit stands for the rest, so that rounding twice does no harm.
        let odd = if rest != 0.0 && near.to_bits() & 1 == 0 { beside } else { near };
        let (fraction_bits, top) = self.format();
        let exponent = (odd.to_bits() >> 52 & 0x7ff) as i32 - 1023;
        let step = power_of_two(exponent.max(1 - top) - fraction_bits);
        let steps = match rounding {
            Rounding::Up => (odd / step).ceil(),
            Rounding::Down => (odd / step).floor(),
            _ => (odd / step).round_ties_even(),
        };
        let greatest = power_of_two(top + 1) - power_of_two(top - fraction_bits);
        match (steps * step, rounding) {
            (rounded, Rounding::Down) if rounded > greatest => greatest,
            (rounded, Rounding::Up) if rounded < -greatest => -greatest,
            (rounded, _) if rounded.abs() > greatest => rounded * f64::INFINITY,
            (rounded, _) => rounded,
        }
    }
}

fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

impl Real {
    pub fn exact(near: f64) -> Real {
        Real { near, rest: 0.0 }
    }

    pub fn integer(number: i128) -> Real {
        let near = number as f64;
        Real { near, rest: (number - near as i128) as f64 }
    }

    pub fn sum(a: f64, b: f64) -> Real {
        let near = a + b;
        let of_b = near - a;
        Real { near, rest: (a - (near - of_b)) + (b - of_b) }
    }

    pub fn product(a: f64, b: f64) -> Real {
        Real { near: a * b, rest: a.mul_add(b, -(a * b)) }
    }

    /// `a * b + c`
    pub fn fused(a: f64, b: f64, c: f64) -> Real {
        let (near, product) = (a.mul_add(b, c), Real::product(a, b));
        let sum = Real::sum(product.near, c);
        Real { near, rest: (sum.near - near) + (sum.rest + product.rest) }
    }
}

#[inline(always)]
pub fn from_bytes(bytes: &[u8]) -> u64 {
    match *bytes {
        [a, b] => u16::from_le_bytes([a, b]).into(),
        [a, b, c, d] => u32::from_le_bytes([a, b, c, d]).into(),
        [a, b, c, d, e, f, g, h] => u64::from_le_bytes([a, b, c, d, e, f, g, h]),
        _ => bytes.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte)),
    }
}

/// Bits `first..first + count` of a descriptor.
pub fn field(word: u32, first: u32, count: u32) -> usize {
    (word >> first & ((1 << count) - 1)) as usize
}
