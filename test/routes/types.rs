//! The types that generated kernels compute in, and their constants as text.

use half::f16;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    Int(u32),
    Float(u32),
}

pub use Scalar::{Float, Int};

pub const BOOL: Scalar = Int(1);
pub const INTS: [Scalar; 4] = [Int(8), Int(16), Int(32), Int(64)];
pub const FLOATS: [Scalar; 3] = [Float(16), Float(32), Float(64)];
/// The types that memory holds.
pub const NUMBERS: [Scalar; 7] =
    [Int(8), Int(16), Int(32), Int(64), Float(16), Float(32), Float(64)];

impl Scalar {
    pub fn bits(self) -> u32 {
        let (Int(bits) | Float(bits)) = self;
        bits
    }

    pub fn bytes(self) -> usize {
        self.bits().div_ceil(8) as usize
    }

    pub fn is_float(self) -> bool {
        matches!(self, Float(_))
    }

    pub fn lanes(self, lanes: usize) -> Type {
        Type { scalar: self, lanes }
    }

    /// The bits of the nearest float, or of the integer.
    pub fn encode(self, number: f64) -> u64 {
        match self {
            Int(_) => number as i64 as u64,
            Float(16) => f16::from_f64(number).to_bits().into(),
            Float(32) => (number as f32).to_bits().into(),
            Float(_) => number.to_bits(),
        }
    }

    pub fn decode_float(self, bits: u64) -> f64 {
        match self {
            Float(16) => f16::from_bits(bits as u16).into(),
            Float(32) => f32::from_bits(bits as u32).into(),
            _ => f64::from_bits(bits),
        }
    }

    pub fn least_normal(self) -> f64 {
        match self {
            Float(16) => f16::MIN_POSITIVE.into(),
            Float(32) => f32::MIN_POSITIVE.into(),
            _ => f64::MIN_POSITIVE,
        }
    }

    pub fn greatest_float(self) -> f64 {
        match self {
            Float(16) => f16::MAX.into(),
            Float(32) => f32::MAX.into(),
            _ => f64::MAX,
        }
    }

    /// The constant with the low bits of `bits`.
    pub fn literal(self, bits: u64) -> String {
        let spare = 64 - self.bits();
        match self {
            Int(_) => ((bits << spare) as i64 >> spare).to_string(),
            Float(_) => format!("0x{:016X}", self.decode_float(bits).to_bits()),
        }
    }

    /// A value as a message shows it.
    pub fn show(self, bits: u64) -> String {
        match self {
            Int(_) => self.literal(bits),
            Float(_) => format!("{:?}", self.decode_float(bits)),
        }
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Int(bits) => write!(out, "i{bits}"),
            Float(16) => out.write_str("half"),
            Float(32) => out.write_str("float"),
            Float(_) => out.write_str("double"),
        }
    }
}

/// One lane is a scalar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub scalar: Scalar,
    pub lanes: usize,
}

impl Type {
    pub fn with(self, scalar: Scalar) -> Type {
        scalar.lanes(self.lanes)
    }

    pub fn bytes(self) -> usize {
        self.scalar.bytes() * self.lanes
    }

    /// How an intrinsic's name spells it.
    pub fn suffix(self) -> String {
        let kind = if self.scalar.is_float() { 'f' } else { 'i' };
        match self.lanes {
            1 => format!("{kind}{}", self.scalar.bits()),
            lanes => format!("v{lanes}{kind}{}", self.scalar.bits()),
        }
    }

    /// The constant with the bits that `of_lane` gives.
    pub fn constant(self, mut of_lane: impl FnMut(usize) -> u64) -> String {
        let scalar = self.scalar;
        if self.lanes == 1 {
            return scalar.literal(of_lane(0));
        }
        let lanes =
            (0..self.lanes).map(|lane| format!("{scalar} {}", scalar.literal(of_lane(lane))));
        format!("<{}>", Vec::from_iter(lanes).join(", "))
    }

    /// `number` is a float, or an integer that may be cut.
    pub fn splat(self, number: &str) -> String {
        let bits = match self.scalar {
            Int(_) => number.parse::<i128>().unwrap() as u64,
            Float(_) => self.scalar.encode(number.parse().unwrap()),
        };
        self.constant(|_| bits)
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.lanes {
            1 => self.scalar.fmt(out),
            lanes => write!(out, "<{lanes} x {}>", self.scalar),
        }
    }
}
