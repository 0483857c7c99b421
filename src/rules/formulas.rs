//! Operations that every target lacks, in plain instructions on scalars or on vectors of any width.

use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::{Builder, IntPredicate, Opcode, Type, Value};

pub fn width(integers: Value) -> u32 {
    integers.ty().scalar().int_bits().expect("an integer")
}

/// An operation whose right operand is the same constant in every lane.
pub fn by_constant(builder: &Builder, opcode: Opcode, value: Value, constant: i64) -> Value {
    builder.binary(opcode, value, value.ty().constant(constant))
}

/// `value`, or `limit` where `value` compares so with it.
pub fn limit(builder: &Builder, value: Value, past: IntPredicate, limit: i64) -> Value {
    let limit = value.ty().constant(limit);
    builder.select(builder.compare(past, value, limit), limit, value)
}

/// The bits of a float below its exponent.
pub fn fraction_bits(floats: Type) -> u32 {
    match floats.scalar().float_bits().expect("floats") {
        16 if floats.holds_bfloat() => 7,
        16 => 10,
        32 => 23,
        _ => 52,
    }
}

/// `llvm.is.fpclass`. Each class is a range of the bits without the sign.
pub fn is_in_classes(builder: &Builder, value: Value, classes: u64) -> Value {
    let bits = builder.to_bits(value);
    let (ty, width) = (bits.ty(), bits.ty().scalar().int_bits().expect("an integer"));
    let normal: u64 = 1 << fraction_bits(value.ty());
    let end = 1 << (width - 1);
    let (infinite, quiet) = (end - normal, end - normal / 2);
    // The bit of `classes` for a negative number, and that for a positive one.
    let ranges = [
        (0..1, [5, 6]),
        (1..normal, [4, 7]),
        (normal..infinite, [3, 8]),
        (infinite..infinite + 1, [2, 9]),
        (infinite + 1..quiet, [0, 0]),
        (quiet..end, [1, 1]),
    ];
    let ranges = ranges.map(|(range, signs)| (range, signs.map(|bit| classes >> bit & 1 == 1)));
    let magnitude = builder.binary(LLVMAnd, bits, ty.constant((end - 1) as i64));
    let tests = ranges.chunk_by(|one, next| one.1 == next.1).filter_map(|run| {
        let (low, high) = (run[0].0.start, run[run.len() - 1].0.end);
        let (tested, from) = match run[0].1 {
            [false, false] => return None,
            [false, true] => (bits, low),
            [true, false] => (bits, low + end),
            [true, true] => (magnitude, low),
        };
        let distance = builder.binary(LLVMSub, tested, ty.constant(from as i64));
        Some(builder.compare(LLVMIntULT, distance, ty.constant((high - low) as i64)))
    });
    let none = ty.with_scalar(builder.int_type(1)).zero();
    tests.reduce(|any, test| builder.binary(LLVMOr, any, test)).unwrap_or(none)
}
