//! Operations that every target lacks, in plain instructions on scalars or on vectors of any width.

use crate::ir::FloatPredicate::*;
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::Signedness::{Signed, Unsigned};
use crate::ir::{Builder, Opcode, Signedness, Type, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extreme {
    Least,
    Greatest,
}

/// An integer operation that can wrap.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wrapping {
    Sum,
    Difference,
    Product,
}

pub fn width(integers: Value) -> u32 {
    integers.ty().scalar().int_bits().expect("an integer")
}

/// An operation whose right operand is the same constant in every lane.
pub fn by_constant(builder: &Builder, opcode: Opcode, value: Value, constant: i64) -> Value {
    builder.binary(opcode, value, value.ty().constant(constant))
}

/// The result of an operation, and whether it has wrapped. A product has, if dividing
/// it does not give the factor back.
pub fn with_overflow(
    builder: &Builder,
    signedness: Signedness,
    operation: Wrapping,
    x: Value,
    y: Value,
) -> [Value; 2] {
    let (ty, test) = (x.ty(), |predicate, left, right| builder.compare(predicate, left, right));
    let opcode = match operation {
        Wrapping::Sum => LLVMAdd,
        Wrapping::Difference => LLVMSub,
        Wrapping::Product => LLVMMul,
    };
    let result = builder.binary(opcode, x, y);
    let is_not_quotient = |division, has_divisor: Value| {
        let divisor = builder.select(has_divisor, x, ty.constant(1));
        let differs = test(LLVMIntNE, builder.binary(division, result, divisor), y);
        builder.binary(LLVMAnd, has_divisor, differs)
    };
    let wraps = match (signedness, operation) {
        (Unsigned, Wrapping::Sum) => test(LLVMIntULT, result, x),
        (Unsigned, Wrapping::Difference) => test(LLVMIntULT, x, y),
        (Unsigned, Wrapping::Product) => is_not_quotient(LLVMUDiv, test(LLVMIntNE, x, ty.zero())),
        (Signed, Wrapping::Product) => {
            // The least number is its own negation, and must not be divided by -1.
            let is_negative = |value| test(LLVMIntSLT, value, ty.zero());
            let stays_negative = builder.binary(LLVMAnd, is_negative(result), is_negative(y));
            let has_divisor = test(LLVMIntUGT, builder.add(x, ty.constant(1)), ty.constant(1));
            builder.select(
                test(LLVMIntEQ, x, ty.constant(-1)),
                stays_negative,
                is_not_quotient(LLVMSDiv, has_divisor),
            )
        }
        (Signed, Wrapping::Sum | Wrapping::Difference) => {
            let should_fall =
                test(if opcode == LLVMAdd { LLVMIntSLT } else { LLVMIntSGT }, y, ty.zero());
            builder.binary(LLVMXor, should_fall, test(LLVMIntSLT, result, x))
        }
    };
    [result, wraps]
}

/// `llvm.maximum` or `llvm.minimum`. The instructions of SPIR-V pass over a NaN, and take either zero.
pub fn float_extreme(builder: &Builder, extreme: Extreme, left: Value, right: Value) -> Value {
    let test = |predicate| builder.compare_floats(predicate, left, right);
    let (beats, signs) = match extreme {
        Extreme::Greatest => (LLVMRealOGT, LLVMAnd),
        Extreme::Least => (LLVMRealOLT, LLVMOr),
    };
    let unequal = builder.select(test(beats), left, right);
    let equal = builder.binary(signs, builder.to_bits(left), builder.to_bits(right));
    let ordered = builder.select(test(LLVMRealOEQ), builder.from_bits(equal, left.ty()), unequal);
    builder.select(test(LLVMRealUNO), left.ty().real(f64::NAN), ordered)
}

/// `llvm.maximumnum` or `llvm.minimumnum`.
pub fn number_extreme(builder: &Builder, extreme: Extreme, x: Value, y: Value) -> Value {
    let is_nan = |value| builder.compare_floats(LLVMRealUNO, value, value);
    let [x, y] = [(x, y), (y, x)].map(|(own, other)| builder.select(is_nan(own), other, own));
    float_extreme(builder, extreme, x, y)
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

/// `llvm.fptosi.sat` and `llvm.fptoui.sat`. The limits are powers of two, and so exact or infinite.
pub fn to_saturated(builder: &Builder, value: Value, ty: Type, signedness: Signedness) -> Value {
    let signed = signedness == Signedness::Signed;
    let bits = ty.scalar().int_bits().expect("an integer") - u32::from(signed);
    let limit = 2f64.powi(bits as i32);
    let test = |predicate, to| builder.compare_floats(predicate, value, value.ty().real(to));
    let (too_high, too_low) =
        (test(LLVMRealOGE, limit), test(LLVMRealOLE, if signed { -limit } else { 0.0 }));
    let is_outside = builder.binary(LLVMOr, test(LLVMRealUGE, limit), too_low);
    let inside = builder.select(is_outside, value.ty().zero(), value);
    let whole = builder.cast(if signed { LLVMFPToSI } else { LLVMFPToUI }, inside, ty);
    let least = ty.constant(if signed { -1 << bits } else { 0 });
    let most = builder.binary(LLVMXor, least, ty.constant(-1));
    builder.select(too_high, most, builder.select(too_low, least, whole))
}

/// Shifts `main` by the amount, and fills it up from `other`, which is shifted the other way. A
/// shift by one first keeps that second amount below the width.
pub fn funnel(
    builder: &Builder,
    (main, towards): (Value, Opcode),
    (other, away): (Value, Opcode),
    amount: Value,
) -> Value {
    let bits = width(main);
    let amount = match bits.is_power_of_two() {
        true => by_constant(builder, LLVMAnd, amount, (bits - 1).into()),
        false => by_constant(builder, LLVMURem, amount, bits.into()),
    };
    let rest = builder.binary(LLVMSub, amount.ty().constant((bits - 1).into()), amount);
    let carried = builder.binary(away, by_constant(builder, away, other, 1), rest);
    builder.binary(LLVMOr, builder.binary(towards, main, amount), carried)
}
