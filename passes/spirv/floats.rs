//! The float intrinsics that llc lacks, for scalars and for vectors of any width.

use super::flow::with_branches;
use super::lanes::spread;
use crate::ir::FloatPredicate::*;
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::{Builder, Call, Value};

/// `llvm.is.fpclass`. Each class is a range of the bits without the sign.
pub fn is_in_classes(builder: &Builder, value: Value, classes: u64) -> Value {
    let bits = builder.to_bits(value);
    let (ty, width) = (bits.ty(), bits.ty().scalar().int_bits().expect("an integer"));
    let normal: u64 = 1 << [10, 23, 52][width.ilog2() as usize - 4];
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

/// `llvm.fptosi.sat` and `llvm.fptoui.sat`. The limits are powers of two, and so exact or infinite.
pub fn to_saturated(builder: &Builder, call: Call, signed: bool) -> Value {
    let (value, ty) = (call.operand(0), call.ty());
    let bits = ty.scalar().int_bits().expect("an integer") - u32::from(signed);
    let limit = 2f64.powi(bits as i32);
    let test =
        |predicate, to| builder.compare_floats(predicate, value, value.ty().float_constant(to));
    let (too_high, too_low) =
        (test(LLVMRealOGE, limit), test(LLVMRealOLE, if signed { -limit } else { 0.0 }));
    let is_outside = builder.binary(LLVMOr, test(LLVMRealUGE, limit), too_low);
    let inside = builder.select(is_outside, value.ty().zero(), value);
    let whole = builder.cast(if signed { LLVMFPToSI } else { LLVMFPToUI }, inside, ty);
    let least = ty.constant(if signed { -1 << bits } else { 0 });
    let most = builder.binary(LLVMXor, least, ty.constant(-1));
    builder.select(too_high, most, builder.select(too_low, least, whole))
}

/// `llvm.powi`, by squaring; an exponent that is not constant takes a loop over its bits.
pub fn integer_power(builder: &Builder, call: Call) -> Value {
    let (base, exponent) = (call.operand(0), builder.sext_or_trunc(call.operand(1), 32));
    let (one, zero) = (base.ty().float_constant(1.0), exponent.ty().zero());
    let is_negative = builder.compare(LLVMIntSLT, exponent, zero);
    let count = builder.select(is_negative, builder.binary(LLVMSub, zero, exponent), exponent);
    let step = |[power, square]: [Value; 2], bit: Value| {
        let is_set = builder.zext_or_trunc(builder.binary(LLVMLShr, count, bit), 1);
        let power = builder.select(is_set, builder.binary(LLVMFMul, power, square), power);
        [power, builder.binary(LLVMFMul, square, square)]
    };
    let power = match count.as_unsigned() {
        Some(count) => {
            let bits = 0..u64::BITS - count.leading_zeros();
            bits.map(|bit| builder.int(32, bit.into())).fold([one, base], step)[0]
        }
        None => with_branches(builder, call, |flow| {
            flow.repeat(builder.int(32, 32), &[one, base], |_, bit, state| {
                let bit = spread(builder, bit, count.ty().lanes());
                step([state[0], state[1]], bit).into()
            })[0]
        }),
    };
    builder.select(is_negative, builder.binary(LLVMFDiv, one, power), power)
}
