//! The integer, common, geometric and relational functions.

use super::BuiltIn;
use crate::ir::FloatPredicate::*;
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::{Opcode, Signedness, Value};
use crate::passes::formulas::{by_constant, is_in_classes, width};

/// Each with its classes, as `llvm.is.fpclass` numbers them.
const CLASSES: [(&str, u64); 4] =
    [("isnan", 0x3), ("isinf", 0x204), ("isfinite", 0x1f8), ("isnormal", 0x108)];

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
        _ => of_floats(on, &given)?,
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
    let (builder, ty, bits) = (on.builder, given[0].ty(), width(given[0]));
    let high_half = |x, y| {
        let [x, y] = [x, y].map(|factor| builder.resize(factor, 2 * bits, on.signedness));
        let product = builder.binary(LLVMMul, x, y);
        builder.zext_or_trunc(by_constant(builder, LLVMLShr, product, bits.into()), bits)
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
        ("clz", &[x]) => without_poison("ctlz", x),
        ("ctz", &[x]) => without_poison("cttz", x),
        ("popcount", &[x]) => on.intrinsic("ctpop", &[x]),
        ("rotate", &[x, by]) => on.intrinsic("fshl", &[x, x, by]),
        ("mul24", &[x, y]) => builder.binary(LLVMMul, x, y),
        ("mad24", &[x, y, z]) => builder.add(builder.binary(LLVMMul, x, y), z),
        ("mul_hi", &[x, y]) => high_half(x, y),
        ("mad_hi", &[x, y, z]) => builder.add(high_half(x, y), z),
        ("any" | "all", &[x]) => {
            let joined = fold_lanes(on, if on.name == "any" { LLVMOr } else { LLVMAnd }, x);
            builder.compare(LLVMIntSLT, joined, ty.scalar().zero())
        }
        _ => return None,
    })
}

fn of_floats(on: &BuiltIn, given: &[Value]) -> Option<Value> {
    let (builder, ty) = (on.builder, given[0].ty());
    let [add, sub, mul] =
        [LLVMFAdd, LLVMFSub, LLVMFMul].map(|opcode| move |x, y| builder.binary(opcode, x, y));
    let dot = |x, y| fold_lanes(on, LLVMFAdd, mul(x, y));
    let length = |x| on.intrinsic("sqrt", &[dot(x, x)]);
    let test = |predicate, x, y| builder.compare_floats(predicate, x, y);
    Some(match (on.name.trim_start_matches("fast_"), given) {
        ("mix", &[x, y, share]) => add(x, mul(sub(y, x), share)),
        ("step", &[edge, x]) => builder.select(test(LLVMRealOLT, x, edge), ty.zero(), ty.real(1.0)),
        ("dot", &[x, y]) => dot(x, y),
        ("length", &[x]) => length(x),
        ("distance", &[x, y]) => length(sub(x, y)),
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
        (name, &[x]) => is_in_classes(builder, x, CLASSES.iter().find(|row| row.0 == name)?.1),
        _ => return None,
    })
}

fn fold_lanes(on: &BuiltIn, opcode: Opcode, x: Value) -> Value {
    let builder = on.builder;
    let lane = |at: u32| builder.extract_element(x, builder.int(32, at.into()));
    let lanes = (0..x.ty().lanes().unwrap_or(0)).map(lane);
    lanes.reduce(|all, next| builder.binary(opcode, all, next)).unwrap_or(x)
}
