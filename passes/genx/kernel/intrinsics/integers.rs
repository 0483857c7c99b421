//! Shifts that saturate, three-way comparisons, and products that tell of an overflow.

use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::{Builder, Signedness, Type, Value};
use crate::rules::formulas::{by_constant, width};

/// Bits are lost if shifting back does not give `x`.
pub fn saturating_shift(builder: &Builder, signedness: Signedness, x: Value, by: Value) -> Value {
    let (ones, shifted) = (x.ty().constant(-1), builder.binary(LLVMShl, x, by));
    let (back, limit) = match signedness {
        Signedness::Unsigned => (LLVMLShr, ones),
        Signedness::Signed => {
            let signs = by_constant(builder, LLVMAShr, x, i64::from(width(x)) - 1);
            (LLVMAShr, builder.binary(LLVMXor, signs, by_constant(builder, LLVMLShr, ones, 1)))
        }
    };
    builder.select(builder.compare(LLVMIntEQ, builder.binary(back, shifted, by), x), shifted, limit)
}

pub fn three_way(builder: &Builder, signedness: Signedness, x: Value, y: Value, ty: Type) -> Value {
    let less = if signedness == Signedness::Signed { LLVMIntSLT } else { LLVMIntULT };
    let above = builder.select(builder.compare(less, y, x), ty.constant(1), ty.zero());
    builder.select(builder.compare(less, x, y), ty.constant(-1), above)
}

/// The product, and whether it has wrapped, for an even width. The back end would make the intrinsic
/// again from a division or a wider unsigned product, and abort on it, so this multiplies halves.
pub fn product(builder: &Builder, signedness: Signedness, x: Value, y: Value) -> [Value; 2] {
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
        // The back end fails on the magnitudes of bytes.
        Signedness::Signed if bits <= 16 => {
            let wide = |value| builder.sext_or_trunc(value, 32);
            builder.compare(LLVMIntNE, mul(wide(x), wide(y)), wide(mul(x, y)))
        }
        Signedness::Signed => {
            let signs = |value| by_constant(builder, LLVMAShr, value, bits - 1);
            let [a, b] = [x, y].map(|factor| sub(xor(factor, signs(factor)), signs(factor)));
            let most = sub(by_constant(builder, LLVMLShr, ty.constant(-1), 1), signs(xor(x, y)));
            let is_large = builder.compare(LLVMIntUGT, mul(a, b), most);
            or(builder.compare(LLVMIntNE, excess(a, b), ty.zero()), is_large)
        }
    };
    [mul(x, y), wraps]
}
