//! Writes out the intrinsics that move lanes, or that give several results, on vectors of any
//! width. This comes first, so that the later steps see plain instructions.

use super::aggregates::pack;
use super::calls::{self, Kind};
use super::lanes::{join, spread};
use super::parts::replace_each;
use super::reduce::combine;
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::predicate::below_length;
use crate::ir::{Builder, Call, Function, Value};

pub fn expand(builder: &Builder, function: Function) {
    if function.instructions().any(|at| calls::kind(at) == Some(Kind::Matrix)) {
        function.run_passes(c"lower-matrix-intrinsics<minimal>");
    }
    replace_each(builder, function, |at| {
        let name = calls::base_name(at)?.strip_prefix("llvm.")?;
        let call = at.as_call()?;
        (calls::kind(at) == Some(Kind::Compound)).then(|| rewrite(builder, name, call))
    });
}

fn rewrite(builder: &Builder, name: &str, call: Call) -> Value {
    let (ty, arguments) = (call.ty(), Vec::from_iter(call.arguments()));
    if name == "stepvector" {
        return ty.constants(0..ty.count().into());
    }
    let (x, lanes) = (arguments[0], arguments[0].ty().count());
    let literal = |at: usize| arguments[at].as_unsigned().expect("an immediate") as u32;
    let shuffle = |first: Value, second: Value, count: u32, from: &dyn Fn(u32) -> u32| {
        builder.shuffle(first, second, &Vec::from_iter((0..count).map(|at| from(at) as i32)))
    };
    let take = |of: Value, count, from: &dyn Fn(u32) -> u32| shuffle(of, of, count, from);
    match name {
        "vector.reverse" => take(x, lanes, &|at| lanes - 1 - at),
        "vector.extract" => take(x, ty.count(), &|at| literal(1) + at),
        "vector.splice.left" => shuffle(x, arguments[1], lanes, &|at| literal(2) + at),
        "vector.splice.right" => shuffle(x, arguments[1], lanes, &|at| lanes - literal(2) + at),
        "vector.insert" => {
            let place = literal(2)..literal(2) + arguments[1].ty().count();
            let from = |at| if place.contains(&at) { lanes + at - place.start } else { at };
            shuffle(x, join(builder, ty, &[arguments[1]]), lanes, &from)
        }
        _ if name.starts_with("vector.interleave") => {
            let ways = arguments.len() as u32;
            take(join(builder, ty, &arguments), ty.count(), &|at| at % ways * lanes + at / ways)
        }
        _ if name.starts_with("vector.deinterleave") => {
            let ways = ty.fields().expect("a struct").len() as u32;
            let field = |first| take(x, lanes / ways, &|at| first + at * ways);
            pack(builder, ty, &Vec::from_iter((0..ways).map(field)))
        }
        "experimental.cttz.elts" => {
            let is_set = builder.compare(LLVMIntNE, x, x.ty().zero());
            let first = extreme_lane(builder, "llvm.vector.reduce.umin", is_set, lanes.into());
            builder.zext_or_trunc(first, ty.int_bits().expect("an integer"))
        }
        "experimental.vector.extract.last.active" => {
            let last = extreme_lane(builder, "llvm.vector.reduce.smax", arguments[1], -1);
            let is_none = builder.compare(LLVMIntSLT, last, last.ty().zero());
            let number = builder.select(is_none, last.ty().zero(), last);
            builder.select(is_none, arguments[2], builder.extract_element(x, number))
        }
        "vp.select" | "vp.merge" => {
            builder.select(below_length(builder, x, arguments[3]), arguments[1], arguments[2])
        }
        "sincos" => {
            let one = |name| builder.call_llvm(name, &[x.ty()], &[x]).with_flags_of(call.value());
            pack(builder, ty, &["llvm.sin", "llvm.cos"].map(one))
        }
        "lround" | "llround" | "lrint" | "llrint" => {
            let rounding = if name.ends_with("round") { "llvm.round" } else { "llvm.rint" };
            builder.cast(LLVMFPToSI, builder.call_llvm(rounding, &[x.ty()], &[x]), ty)
        }
        _ => match name.strip_prefix("vp.reduce.") {
            Some(operation) => reduce_enabled(builder, operation, call),
            None => pack(builder, ty, &with_overflow(builder, &name[..4], x, arguments[1])),
        },
    }
}

/// A reduction of the numbers of the lanes that are on, with `none` for the others.
fn extreme_lane(builder: &Builder, reduction: &str, mask: Value, none: i64) -> Value {
    let numbers = builder.int_type(32).constants(0..mask.ty().count().into());
    let chosen = builder.select(mask, numbers, numbers.ty().constant(none));
    builder.call_llvm(reduction, &[chosen.ty()], &[chosen])
}

/// A disabled lane gets a value that changes nothing. The start is one, unless it would add up.
fn reduce_enabled(builder: &Builder, operation: &str, call: Call) -> Value {
    let [start, vector, mask, length] = [0, 1, 2, 3].map(|at| call.operand(at));
    let ty = vector.ty();
    let neutral = match operation {
        "add" | "xor" => ty.zero(),
        "mul" => ty.constant(1),
        "fadd" => ty.float_constant(-0.0),
        "fmul" => ty.float_constant(1.0),
        _ => spread(builder, start, ty.lanes()),
    };
    let enabled = builder.select(below_length(builder, mask, length), vector, neutral);
    let reduce = |arguments: &[Value]| {
        let name = format!("llvm.vector.reduce.{operation}");
        builder.call_llvm(&name, &[ty], arguments).with_flags_of(call.value())
    };
    match operation {
        "fadd" | "fmul" => reduce(&[start, enabled]),
        _ => combine(builder, operation, start, reduce(&[enabled])).with_flags_of(call.value()),
    }
}

/// The result of `uadd`, `smul` and their kin, and whether it has wrapped. A product has, if dividing
/// it does not give the factor back.
pub fn with_overflow(builder: &Builder, operation: &str, x: Value, y: Value) -> [Value; 2] {
    let (ty, test) = (x.ty(), |predicate, left, right| builder.compare(predicate, left, right));
    let opcode = match &operation[1..] {
        "add" => LLVMAdd,
        "sub" => LLVMSub,
        _ => LLVMMul,
    };
    let result = builder.binary(opcode, x, y);
    let is_not_quotient = |division, has_divisor: Value| {
        let divisor = builder.select(has_divisor, x, ty.constant(1));
        let differs = test(LLVMIntNE, builder.binary(division, result, divisor), y);
        builder.binary(LLVMAnd, has_divisor, differs)
    };
    let wraps = match operation {
        "uadd" => test(LLVMIntULT, result, x),
        "usub" => test(LLVMIntULT, x, y),
        "umul" => is_not_quotient(LLVMUDiv, test(LLVMIntNE, x, ty.zero())),
        "smul" => {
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
        _ => {
            let should_fall =
                test(if opcode == LLVMAdd { LLVMIntSLT } else { LLVMIntSGT }, y, ty.zero());
            builder.binary(LLVMXor, should_fall, test(LLVMIntSLT, result, x))
        }
    };
    [result, wraps]
}
