//! The geometric functions.

use super::BuiltIn;
use super::numbers::INFINITIES;
use crate::ir::FloatPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::Value;
use crate::rules::formulas::{fraction_bits, is_in_classes};

/// All of `given` are floats of one type.
pub fn build(on: &BuiltIn, given: &[Value]) -> Option<Value> {
    Some(match (on.name.trim_start_matches("fast_"), given) {
        ("dot", &[x, y]) => dot(on, x, y),
        ("length", &[x]) => length(on, x),
        ("distance", &[x, y]) => length(on, on.builder.binary(LLVMFSub, x, y)),
        ("normalize", &[x]) => normalize(on, x),
        ("cross", &[x, y]) if matches!(x.ty().count(), 3 | 4) => cross(on, x, y),
        _ => return None,
    })
}

fn dot(on: &BuiltIn, x: Value, y: Value) -> Value {
    let products = on.builder.binary(LLVMFMul, x, y);
    on.fold_lanes(products, |sum, next| on.builder.binary(LLVMFAdd, sum, next))
}

fn greatest_size(on: &BuiltIn, x: Value) -> Value {
    on.fold_lanes(on.intrinsic("fabs", &[x]), |most, next| on.intrinsic("maxnum", &[most, next]))
}

/// A power of two that keeps the squares of numbers up to `size` from overflowing or vanishing.
fn scale(on: &BuiltIn, size: Value) -> Value {
    let builder = on.builder;
    let bits = size.ty().float_bits().expect("a float");
    let eighth_of_range = 1 << (bits - fraction_bits(size.ty()) - 5);
    let power = |eighths: i32| size.ty().real(2f64.powi(eighths * eighth_of_range));
    let is = |predicate, eighths| builder.compare_floats(predicate, size, power(eighths));
    let unless_great = builder.select(is(LLVMRealOLT, -3), power(5), power(0));
    builder.select(is(LLVMRealOGT, 3), power(-5), unless_great)
}

fn length(on: &BuiltIn, x: Value) -> Value {
    let scale = scale(on, greatest_size(on, x));
    let x = on.builder.binary(LLVMFMul, x, on.spread_like(x, scale));
    on.builder.binary(LLVMFDiv, on.intrinsic("sqrt", &[dot(on, x, x)]), scale)
}

/// Zero stays. Infinite lanes count as ones, and the finite lanes beside them as zeros.
fn normalize(on: &BuiltIn, x: Value) -> Value {
    let (builder, ty, size) = (on.builder, x.ty(), greatest_size(on, x));
    let ones = builder.select(
        is_in_classes(builder, x, INFINITIES),
        on.intrinsic("copysign", &[ty.real(1.0), x]),
        builder.binary(LLVMFMul, x, ty.zero()),
    );
    let scaled = builder.binary(LLVMFMul, x, on.spread_like(x, scale(on, size)));
    let x = builder.select(is_in_classes(builder, size, INFINITIES), ones, scaled);
    let length = on.intrinsic("sqrt", &[dot(on, x, x)]);
    let is_zero = builder.compare_floats(LLVMRealOEQ, length, length.ty().zero());
    let divisor = builder.select(is_zero, length.ty().real(1.0), length);
    builder.binary(LLVMFDiv, x, on.spread_like(x, divisor))
}

/// A fourth lane becomes zero.
fn cross(on: &BuiltIn, x: Value, y: Value) -> Value {
    let (builder, lanes) = (on.builder, x.ty().count() as usize);
    let turned = |vector: Value, by: i32| {
        let mask = [by % 3, (by + 1) % 3, (by + 2) % 3, 4];
        builder.shuffle(vector, vector.ty().zero(), &mask[..lanes])
    };
    let product = |one, other| builder.binary(LLVMFMul, turned(x, one), turned(y, other));
    builder.binary(LLVMFSub, product(1, 2), product(2, 1))
}
