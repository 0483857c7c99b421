//! What LLVM's known bits say of the values around a rewrite.

use super::algebra::{Arithmetic, Promises, ones};
use super::graph::Op;
use super::reader::Reach;
use crate::ir::{Module, Opcode, Signedness, Value};

/// What is known of every element of an input.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Facts {
    pub zeros: u64,
    pub ones: u64,
    /// How many of the top bits repeat the bit below them.
    pub sign_copies: u32,
    /// Set for a displacement, and for the index of the old element access, which is poison past it.
    pub most: Option<u64>,
}

pub fn facts_of(module: Module, value: Value) -> Option<Facts> {
    let scalar = value.ty().scalar();
    let bits = module.scalar_bits(scalar)?;
    if !(2..=64).contains(&bits) || scalar.float_bits().is_some() {
        return None;
    }
    let known = value.known_bits(module);
    let least = if scalar.is_pointer() { 0 } else { value.bounds(module, Signedness::Signed).0 };
    let sign_copies = if least < 0 { bits - 1 - (-least).ilog2() } else { 0 };
    Some(Facts { zeros: known.zeros, ones: known.ones, sign_copies, most: None })
}

/// A narrow operation with all that it is known to keep to, beyond its flags.
pub fn with_known_bits(module: Module, value: Value, op: Op, reach: Reach) -> Op {
    let Some(bits @ 2..64) = value.ty().scalar().int_bits() else { return op };
    let (kind, flags) = match op {
        Op::Arithmetic(kind, promises) => (kind, promises.is_exact),
        // An `or` of bits that are never both set is an addition that carries nothing.
        _ if value.is(Opcode::LLVMOr)
            && value.operands().fold(0, |zeros, side| zeros | side.known_bits(module).zeros)
                == ones(bits) =>
        {
            (Arithmetic::Add, [true; 2])
        }
        _ => return op,
    };
    let fits = |signedness: Signedness| {
        let [(a, b), (c, d)] = [0, 1].map(|at| value.operand(at).bounds(module, signedness));
        let extremes = match kind {
            Arithmetic::Add => [a + c, b + d, 0, 0],
            Arithmetic::Subtract => [a - d, b - c, 0, 0],
            Arithmetic::Multiply => [a * c, a * d, b * c, b * d],
            Arithmetic::ShiftLeft if c >= 0 && d < bits.into() => [a << d, b << d, 0, 0],
            Arithmetic::ShiftLeft => return false,
        };
        let least = if signedness == Signedness::Signed { -1 << (bits - 1) } else { 0 };
        extremes.iter().all(|extreme| (least..least + (1 << bits)).contains(extreme))
    };
    let is_exact = [flags[0] || fits(Signedness::Unsigned), flags[1] || fits(Signedness::Signed)];
    let is_nonnegative = value.known_bits(module).zeros >> (bits - 1) == 1;
    let is_exact = is_exact.map(|is_exact| is_exact && !(reach.keeps_bounds && is_nonnegative));
    Op::Arithmetic(kind, Promises { is_exact, is_nonnegative })
}
