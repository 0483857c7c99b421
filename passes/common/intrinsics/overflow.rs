//! Integer operations that tell of an overflow, or saturate.

use crate::decode::intrinsic::Wrapping;
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::{Builder, Signedness, Value};
use crate::rules::formulas::{by_constant, width};

/// The result of an operation, and whether it has wrapped.
pub fn with_overflow(
    builder: &Builder,
    signedness: Signedness,
    operation: Wrapping,
    x: Value,
    y: Value,
) -> [Value; 2] {
    let test = |predicate, left, right| builder.compare(predicate, left, right);
    let opcode = match operation {
        Wrapping::Sum => LLVMAdd,
        Wrapping::Difference => LLVMSub,
        Wrapping::Product if width(x).is_multiple_of(2) => {
            return product(builder, signedness, x, y);
        }
        Wrapping::Product => {
            let bits = width(x);
            let widen = |factor| builder.resize(factor, bits + 1, signedness);
            let [wide, wraps] = product(builder, signedness, widen(x), widen(y));
            let result = builder.zext_or_trunc(wide, bits);
            return [result, builder.binary(LLVMOr, wraps, test(LLVMIntNE, widen(result), wide))];
        }
    };
    let result = builder.binary(opcode, x, y);
    let wraps = match (signedness, opcode) {
        (Signedness::Unsigned, LLVMAdd) => test(LLVMIntULT, result, x),
        (Signedness::Unsigned, _) => test(LLVMIntULT, x, y),
        (Signedness::Signed, _) => {
            let should_fall =
                test(if opcode == LLVMAdd { LLVMIntSLT } else { LLVMIntSGT }, y, y.ty().zero());
            builder.binary(LLVMXor, should_fall, test(LLVMIntSLT, result, x))
        }
    };
    [result, wraps]
}

/// The product, and whether it has wrapped, for an even width. Intel's back end would make the intrinsic
/// again from a division or a wider unsigned product, and abort on it, so this multiplies halves.
fn product(builder: &Builder, signedness: Signedness, x: Value, y: Value) -> [Value; 2] {
    let (ty, bits) = (x.ty(), i64::from(width(x)));
    let [mul, or, xor, sub] = [LLVMMul, LLVMOr, LLVMXor, LLVMSub]
        .map(|opcode| move |left, right| builder.binary(opcode, left, right));
    let high = |value| by_constant(builder, LLVMLShr, value, bits / 2);
    let low = |value| builder.binary(LLVMAnd, value, high(ty.constant(-1)));
    // Not zero if the unsigned product wraps. The sum can wrap only if both high halves are not zero.
    let excess = |x, y| {
        let crossed = builder.add(mul(high(x), low(y)), mul(low(x), high(y)));
        or(mul(high(x), high(y)), high(builder.add(crossed, high(mul(low(x), low(y))))))
    };
    let wraps = match signedness {
        Signedness::Unsigned => builder.compare(LLVMIntNE, excess(x, y), ty.zero()),
        // It also fails on the magnitudes of bytes.
        Signedness::Signed if bits <= 16 => {
            let wide = |value| builder.sext_or_trunc(value, 32);
            builder.compare(LLVMIntNE, mul(wide(x), wide(y)), wide(mul(x, y)))
        }
        Signedness::Signed => {
            let signs = |value| signs(builder, value);
            let [a, b] = [x, y].map(|factor| sub(xor(factor, signs(factor)), signs(factor)));
            let most = sub(by_constant(builder, LLVMLShr, ty.constant(-1), 1), signs(xor(x, y)));
            let is_large = builder.compare(LLVMIntUGT, mul(a, b), most);
            or(builder.compare(LLVMIntNE, excess(a, b), ty.zero()), is_large)
        }
    };
    [mul(x, y), wraps]
}

pub fn saturate(
    builder: &Builder,
    signedness: Signedness,
    operation: Wrapping,
    x: Value,
    y: Value,
) -> Value {
    let [result, wraps] = with_overflow(builder, signedness, operation, x, y);
    builder.select(wraps, limit(builder, signedness, operation, x), result)
}

/// `saturate` without a comparison.
pub fn saturate_in_top_bit(
    builder: &Builder,
    signedness: Signedness,
    operation: Wrapping,
    x: Value,
    y: Value,
) -> Value {
    let [and, or, xor] = [LLVMAnd, LLVMOr, LLVMXor]
        .map(|opcode| move |one, other| builder.binary(opcode, one, other));
    let not = |value| xor(value, x.ty().constant(-1));
    let wrapped = builder.binary(if operation == Wrapping::Sum { LLVMAdd } else { LLVMSub }, x, y);
    let overflow = match (signedness, operation) {
        (Signedness::Signed, Wrapping::Sum) => and(xor(x, wrapped), xor(y, wrapped)),
        (Signedness::Signed, _) => and(xor(x, wrapped), xor(x, y)),
        (Signedness::Unsigned, Wrapping::Sum) => or(and(x, y), and(or(x, y), not(wrapped))),
        (Signedness::Unsigned, _) => or(and(not(x), y), and(or(not(x), y), wrapped)),
    };
    xor(
        wrapped,
        and(signs(builder, overflow), xor(wrapped, limit(builder, signedness, operation, x))),
    )
}

/// Bits are lost if shifting back does not give `x`.
pub fn saturating_shift(builder: &Builder, signedness: Signedness, x: Value, by: Value) -> Value {
    let shifted = builder.binary(LLVMShl, x, by);
    let back = builder.binary(
        if signedness == Signedness::Signed { LLVMAShr } else { LLVMLShr },
        shifted,
        by,
    );
    builder.select(
        builder.compare(LLVMIntEQ, back, x),
        shifted,
        limit(builder, signedness, Wrapping::Product, x),
    )
}

/// Where an operation whose first operand is `x` saturates.
fn limit(builder: &Builder, signedness: Signedness, operation: Wrapping, x: Value) -> Value {
    let ones = x.ty().constant(-1);
    match (signedness, operation) {
        (Signedness::Signed, _) => {
            builder.binary(LLVMXor, signs(builder, x), by_constant(builder, LLVMLShr, ones, 1))
        }
        (Signedness::Unsigned, Wrapping::Difference) => x.ty().zero(),
        (Signedness::Unsigned, _) => ones,
    }
}

/// The top bit, in every bit.
fn signs(builder: &Builder, x: Value) -> Value {
    by_constant(builder, LLVMAShr, x, i64::from(width(x)) - 1)
}
