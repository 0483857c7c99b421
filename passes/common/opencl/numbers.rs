//! The integer, common and relational functions.

use super::{BuiltIn, geometry};
use crate::ir::FloatPredicate::*;
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::{Signedness, Value};
use crate::rules::floats::Floats;
use crate::rules::formulas::{by_constant, is_in_classes, width};

pub const INFINITIES: u64 = 0x204;
/// Each with its classes, as `llvm.is.fpclass` numbers them.
const CLASSES: [(&str, u64); 4] =
    [("isnan", 0x3), ("isinf", INFINITIES), ("isfinite", 0x1f8), ("isnormal", 0x108)];

pub fn build(on: &BuiltIn) -> Option<Value> {
    let (builder, result) = (on.builder, on.call.ty());
    let is_number =
        |of: &Value| of.ty().scalar().int_bits().or(of.ty().scalar().float_bits()).is_some();
    if !on.given.iter().all(is_number) {
        return None;
    }
    // A scalar may stand for all lanes.
    let lanes = on.given.iter().find_map(|of| of.ty().lanes());
    let spread = |&of: &Value| match (of.ty().lanes(), lanes) {
        (None, Some(lanes)) => builder.splat(of, lanes),
        _ => of,
    };
    let given = Vec::from_iter(on.given.iter().map(spread));
    let ty = given.first()?.ty();
    let value = match (on.name, &given[..]) {
        ("select", &[off, chosen, mask]) if chosen.ty() == ty && mask.ty().lanes() == lanes => {
            let test = if lanes.is_some() { LLVMIntSLT } else { LLVMIntNE };
            let mask = builder.to_bits(mask);
            builder.select(builder.compare(test, mask, mask.ty().zero()), chosen, off)
        }
        _ if given.iter().any(|of| of.ty() != ty) => return None,
        ("min" | "max", &[x, y]) => on.by_sign(on.name, x, y),
        ("clamp", &[x, low, high]) => on.by_sign("min", on.by_sign("max", x, low), high),
        ("bitselect", &[_, _, _]) => {
            let [off, chosen, mask] = [0, 1, 2].map(|at| builder.to_bits(given[at]));
            let change = builder.binary(LLVMAnd, builder.binary(LLVMXor, off, chosen), mask);
            builder.from_bits(builder.binary(LLVMXor, off, change), ty)
        }
        _ if ty.scalar().int_bits().is_some() => of_integers(on, &given)?,
        _ => geometry::build(on, &given).or_else(|| of_floats(on, &given))?,
    };
    // True is 1 in a scalar, and -1 in a lane.
    let value = match (value.ty().scalar().is_int(1), result.scalar().int_bits()) {
        (true, Some(bits)) if result.lanes().is_some() => builder.sext_or_trunc(value, bits),
        (true, Some(bits)) => builder.zext_or_trunc(value, bits),
        _ => value,
    };
    (value.ty() == result).then_some(value)
}

fn of_integers(on: &BuiltIn, given: &[Value]) -> Option<Value> {
    let (builder, ty) = (on.builder, given[0].ty());
    let half_of_unlike = |x, y| {
        let shift = if on.signedness == Signedness::Signed { LLVMAShr } else { LLVMLShr };
        by_constant(builder, shift, builder.binary(LLVMXor, x, y), 1)
    };
    let without_poison = |name, x| on.intrinsic(name, &[x, builder.int(1, 0)]);
    Some(match (on.name, given) {
        ("abs", &[x]) if on.signedness == Signedness::Unsigned => x,
        ("abs", &[x]) => without_poison("abs", x),
        ("abs_diff", &[x, y]) => {
            builder.binary(LLVMSub, on.by_sign("max", x, y), on.by_sign("min", x, y))
        }
        ("add_sat", &[x, y]) => on.by_sign("add.sat", x, y),
        ("sub_sat", &[x, y]) => on.by_sign("sub.sat", x, y),
        ("hadd", &[x, y]) => builder.add(builder.binary(LLVMAnd, x, y), half_of_unlike(x, y)),
        ("rhadd", &[x, y]) => {
            builder.binary(LLVMSub, builder.binary(LLVMOr, x, y), half_of_unlike(x, y))
        }
        ("clz", &[x]) => without_poison("ctlz", x),
        ("ctz", &[x]) => without_poison("cttz", x),
        ("popcount", &[x]) => on.intrinsic("ctpop", &[x]),
        ("rotate", &[x, by]) => on.intrinsic("fshl", &[x, x, by]),
        ("mul24", &[x, y]) => builder.binary(LLVMMul, x, y),
        ("mad24", &[x, y, z]) => builder.add(builder.binary(LLVMMul, x, y), z),
        ("mul_hi", &[x, y]) => high_half(on, x, y),
        ("mad_hi", &[x, y, z]) => builder.add(high_half(on, x, y), z),
        ("mad_sat", &[x, y, z]) => saturated_product_and_sum(on, [x, y, z]),
        ("any" | "all", &[x]) => {
            let opcode = if on.name == "any" { LLVMOr } else { LLVMAnd };
            let joined = on.fold_lanes(x, |all, next| builder.binary(opcode, all, next));
            builder.compare(LLVMIntSLT, joined, ty.scalar().zero())
        }
        _ => return None,
    })
}

/// No target has lanes of 128 bits, so those of 64 go one by one.
fn high_half(on: &BuiltIn, x: Value, y: Value) -> Value {
    let (builder, bits) = (on.builder, width(x));
    if let (64, Some(lanes)) = (bits, x.ty().lanes()) {
        return (0..lanes).fold(x, |done, lane| {
            let lane = builder.int(32, lane.into());
            let [x, y] = [x, y].map(|factor| builder.extract_element(factor, lane));
            builder.insert_element(done, high_half(on, x, y), lane)
        });
    }
    let [x, y] = [x, y].map(|factor| builder.resize(factor, 2 * bits, on.signedness));
    let product = builder.binary(LLVMMul, x, y);
    builder.zext_or_trunc(by_constant(builder, LLVMLShr, product, bits.into()), bits)
}

/// The sum in two halves fits if the high one is only the extension of the low one.
fn saturated_product_and_sum(on: &BuiltIn, [x, y, z]: [Value; 3]) -> Value {
    let (builder, ty, bits) = (on.builder, x.ty(), width(x));
    let extension = |value| match on.signedness {
        Signedness::Signed => by_constant(builder, LLVMAShr, value, i64::from(bits) - 1),
        Signedness::Unsigned => ty.zero(),
    };
    let low = builder.add(builder.binary(LLVMMul, x, y), z);
    let carry = builder.zext_or_trunc(builder.compare(LLVMIntULT, low, z), bits);
    let high = builder.add(builder.add(high_half(on, x, y), extension(z)), carry);
    let largest = if on.signedness == Signedness::Signed { i64::MAX >> (64 - bits) } else { -1 };
    let end = by_constant(builder, LLVMXor, extension(high), largest);
    builder.select(builder.compare(LLVMIntEQ, high, extension(low)), low, end)
}

fn of_floats(on: &BuiltIn, given: &[Value]) -> Option<Value> {
    let (builder, ty) = (on.builder, given[0].ty());
    let [add, sub, mul, div] = [LLVMFAdd, LLVMFSub, LLVMFMul, LLVMFDiv]
        .map(|opcode| move |x, y| builder.binary(opcode, x, y));
    let test = |predicate, x, y| builder.compare_floats(predicate, x, y);
    Some(match (on.name, given) {
        ("mix", &[x, y, share]) => add(x, mul(sub(y, x), share)),
        ("step", &[edge, x]) => builder.select(test(LLVMRealOLT, x, edge), ty.zero(), ty.real(1.0)),
        ("smoothstep", &[low, high, x]) => {
            let share = div(sub(x, low), sub(high, low));
            let t = on.by_sign("min", on.by_sign("max", share, ty.zero()), ty.real(1.0));
            mul(mul(t, t), sub(ty.real(3.0), add(t, t)))
        }
        ("sign", &[x]) => {
            let is_signed = test(LLVMRealONE, x, ty.zero());
            let size = builder.select(is_signed, ty.real(1.0), ty.zero());
            builder.select(test(LLVMRealUNO, x, x), size, on.intrinsic("copysign", &[size, x]))
        }
        ("degrees", &[x]) => mul(x, ty.real(1f64.to_degrees())),
        ("radians", &[x]) => mul(x, ty.real(1f64.to_radians())),
        ("native_divide" | "half_divide", &[x, y]) => Floats { builder, ty }.div(x, y),
        ("native_recip" | "half_recip", &[x]) => Floats { builder, ty }.div(ty.real(1.0), x),
        ("signbit", &[x]) => {
            let bits = builder.to_bits(x);
            builder.compare(LLVMIntSLT, bits, bits.ty().zero())
        }
        ("isequal", &[x, y]) => test(LLVMRealOEQ, x, y),
        ("isnotequal", &[x, y]) => test(LLVMRealUNE, x, y),
        ("isless", &[x, y]) => test(LLVMRealOLT, x, y),
        ("islessequal", &[x, y]) => test(LLVMRealOLE, x, y),
        ("isgreater", &[x, y]) => test(LLVMRealOGT, x, y),
        ("isgreaterequal", &[x, y]) => test(LLVMRealOGE, x, y),
        ("islessgreater", &[x, y]) => test(LLVMRealONE, x, y),
        ("isordered", &[x, y]) => test(LLVMRealORD, x, y),
        ("isunordered", &[x, y]) => test(LLVMRealUNO, x, y),
        (name, &[x]) => is_in_classes(builder, x, CLASSES.iter().find(|row| row.0 == name)?.1),
        _ => return None,
    })
}
