//! The operations of atomic messages.

use crate::number::{DataType, Real, Rounding};

#[derive(Clone, Copy)]
pub enum Atomic {
    Increment,
    Decrement,
    Load,
    Store,
    Add,
    Subtract,
    SubtractFrom,
    SignedMin,
    SignedMax,
    UnsignedMin,
    UnsignedMax,
    /// The first source is the expected value, and the second the new one.
    CompareAndSwap,
    FloatAdd,
    FloatSubtract,
    FloatMin,
    FloatMax,
    FloatCompareAndSwap,
    And,
    Or,
    Xor,
}

use Atomic::*;

impl Atomic {
    pub fn of_lsc(opcode: usize) -> Option<Atomic> {
        #[rustfmt::skip]
        let from_8 = [
            Increment, Decrement, Load, Store, Add, Subtract, SignedMin, SignedMax, UnsignedMin,
            UnsignedMax, CompareAndSwap, FloatAdd, FloatSubtract, FloatMin, FloatMax,
            FloatCompareAndSwap, And, Or, Xor,
        ];
        from_8.get(opcode.checked_sub(8)?).copied()
    }

    pub fn of_legacy_integer(code: usize) -> Option<Atomic> {
        #[rustfmt::skip]
        let from_1 = [
            And, Or, Xor, Store, Increment, Decrement, Add, Subtract, SubtractFrom, SignedMax,
            SignedMin, UnsignedMax, UnsignedMin, CompareAndSwap,
        ];
        from_1.get(code.checked_sub(1)?).copied()
    }

    pub fn of_legacy_float(code: usize) -> Option<Atomic> {
        let from_1 = [FloatMax, FloatMin, FloatCompareAndSwap, FloatAdd, FloatSubtract];
        from_1.get(code.checked_sub(1)?).copied()
    }

    pub fn sources(self) -> usize {
        match self {
            Increment | Decrement | Load => 0,
            CompareAndSwap | FloatCompareAndSwap => 2,
            _ => 1,
        }
    }

    /// What memory holds afterwards.
    pub fn apply(self, old: u64, sources: &[u64], bytes: usize) -> u64 {
        let first = sources.first().copied().unwrap_or(0);
        let signed = |bits: &u64| DataType::Signed(bytes).integer(*bits);
        let ty = match bytes {
            2 => DataType::Half,
            4 => DataType::Float,
            _ => DataType::Double,
        };
        let (a, b) = (ty.float(old), ty.float(first));
        let sum = |b| ty.float_bits(ty.round(Real::sum(a, b), Rounding::Nearest));
        match self {
            Increment => old.wrapping_add(1),
            Decrement => old.wrapping_sub(1),
            Store => first,
            Add => old.wrapping_add(first),
            Subtract => old.wrapping_sub(first),
            SubtractFrom => first.wrapping_sub(old),
            SignedMin => std::cmp::min_by_key(old, first, signed),
            SignedMax => std::cmp::max_by_key(old, first, signed),
            UnsignedMin => old.min(first),
            UnsignedMax => old.max(first),
            FloatAdd => sum(b),
            FloatSubtract => sum(-b),
            FloatMin if b < a || a.is_nan() => first,
            FloatMax if b > a || a.is_nan() => first,
            CompareAndSwap if old == first => sources[1],
            FloatCompareAndSwap if a == b => sources[1],
            Load | FloatMin | FloatMax | CompareAndSwap | FloatCompareAndSwap => old,
            And => old & first,
            Or => old | first,
            Xor => old ^ first,
        }
    }
}
