//! Decodes `dpas2`, and the forms of dpas and dpasw that pack their four constants into one.

use super::operands::{constant, within};
use super::{Refusal, expect_arguments};
use crate::ir::{Call, Type, TypeKind};
use crate::target::dpas::{DEPTH, MAX_ROWS, Precision, Product, Sum};

/// `name` is without prefix and suffix.
pub fn decode(call: Call, name: &str) -> Result<Product, Refusal> {
    let has_accumulator = !name.ends_with(".nosrc0");
    let b_at = usize::from(has_accumulator);
    let [b, a, depth, rows] = if name == "dpas2" {
        expect_arguments(call, 9)?;
        constant(call, 7, "sign of the result")?;
        constant(call, 8, "sign of the accumulator")?;
        [
            constant(call, 3, "precision of B")?,
            constant(call, 4, "precision of A")?,
            constant(call, 5, "systolic depth")?,
            constant(call, 6, "repeat count")?,
        ]
    } else {
        expect_arguments(call, b_at + 3)?;
        let packed = constant(call, b_at + 2, "last operand")?;
        (packed as u32).to_le_bytes().map(u64::from)
    };
    within(depth, "systolic depth", DEPTH..=DEPTH)?;
    let precision = |code| Precision::of(code).ok_or_else(|| format!("{code} is no precision"));
    let accumulator = has_accumulator.then(|| sums(call.operand(0).ty(), "accumulator"));
    Ok(Product {
        a: precision(a)?,
        b: precision(b)?,
        rows: within(rows, "repeat count", 1..=MAX_ROWS)? as u32,
        a_dwords: dwords(call.operand(b_at + 1).ty(), "A")?,
        b_dwords: dwords(call.operand(b_at).ty(), "B")?,
        result: sums(call.ty(), "result")?,
        accumulator: accumulator.transpose()?,
        shares_a: name.starts_with("dpasw"),
    })
}

fn dwords(ty: Type, matrix: &str) -> Result<u32, Refusal> {
    match ty.lanes() {
        Some(lanes) if ty.scalar().is_int(32) => Ok(lanes),
        _ => Err(format!("matrix {matrix} must be a vector of i32, not {ty}")),
    }
}

fn sums(ty: Type, name: &str) -> Result<(Sum, u32), Refusal> {
    let element = ty.scalar();
    let sum = match element.kind() {
        TypeKind::LLVMFloatTypeKind => Sum::Float,
        TypeKind::LLVMHalfTypeKind => Sum::Half,
        TypeKind::LLVMBFloatTypeKind => Sum::Bfloat,
        _ if element.is_int(16) => Sum::Bfloat,
        _ if element.is_int(32) => Sum::Int,
        _ => return Err(format!("the {name} must have i32, float or 16-bit elements, not {ty}")),
    };
    Ok((sum, ty.count()))
}
