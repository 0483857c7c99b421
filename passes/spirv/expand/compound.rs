//! Writes out the intrinsics that move lanes, or that give several results, on vectors of any
//! width. This comes first, so that the later steps see plain instructions.

use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::contents::pack;
use crate::ir::predicate::below_length;
use crate::ir::walk::{calls, replace_each};
use crate::ir::{Builder, Call, Definition, Value};
use crate::passes::spirv::analysis::intrinsics::{
    CompoundIntrinsic, LlvmIntrinsic, calls_of, reduction_name,
};
use crate::passes::spirv::support::arithmetic::{Combiner, combine, with_overflow};
use crate::rules::lanes::{join, spread};

pub fn run(builder: &Builder, function: Definition) {
    if calls_of(function, LlvmIntrinsic::Matrix).next().is_some() {
        function.run_passes(c"lower-matrix-intrinsics<minimal>");
    }
    replace_each(builder, calls(function), |call| match LlvmIntrinsic::of(call)? {
        LlvmIntrinsic::Compound(intrinsic) => Some(rewrite(builder, intrinsic, call)),
        _ => None,
    });
}

fn rewrite(builder: &Builder, intrinsic: CompoundIntrinsic, call: Call) -> Value {
    use CompoundIntrinsic::*;
    let (ty, arguments) = (call.ty(), Vec::from_iter(call.arguments()));
    // A step vector has no argument.
    let x = arguments.first().copied().unwrap_or(call.value());
    let lanes = x.ty().count();
    let to_integer =
        |rounding| builder.cast(LLVMFPToSI, builder.call_llvm(rounding, &[x.ty()], &[x]), ty);
    let literal = |at: usize| arguments[at].as_unsigned().expect("an immediate") as u32;
    let shuffle = |first: Value, second: Value, count: u32, from: &dyn Fn(u32) -> u32| {
        builder.shuffle(first, second, &Vec::from_iter((0..count).map(|at| from(at) as i32)))
    };
    let take = |of: Value, count, from: &dyn Fn(u32) -> u32| shuffle(of, of, count, from);
    match intrinsic {
        StepVector => ty.constants(0..ty.count().into()),
        Reverse => take(x, lanes, &|at| lanes - 1 - at),
        Extract => take(x, ty.count(), &|at| literal(1) + at),
        SpliceLeft => shuffle(x, arguments[1], lanes, &|at| literal(2) + at),
        SpliceRight => shuffle(x, arguments[1], lanes, &|at| lanes - literal(2) + at),
        Insert => {
            let place = literal(2)..literal(2) + arguments[1].ty().count();
            let from = |at| if place.contains(&at) { lanes + at - place.start } else { at };
            shuffle(x, join(builder, ty, &[arguments[1]]), lanes, &from)
        }
        Interleave => {
            let ways = arguments.len() as u32;
            take(join(builder, ty, &arguments), ty.count(), &|at| at % ways * lanes + at / ways)
        }
        Deinterleave => {
            let ways = ty.fields().expect("a struct").len() as u32;
            let field = |first| take(x, lanes / ways, &|at| first + at * ways);
            pack(builder, ty, &Vec::from_iter((0..ways).map(field)))
        }
        FirstSetLane => {
            let is_set = builder.compare(LLVMIntNE, x, x.ty().zero());
            let first = extreme_lane(builder, Combiner::Umin, is_set, lanes.into());
            builder.zext_or_trunc(first, ty.int_bits().expect("an integer"))
        }
        LastActive => {
            let last = extreme_lane(builder, Combiner::Smax, arguments[1], -1);
            let is_none = builder.compare(LLVMIntSLT, last, last.ty().zero());
            let number = builder.select(is_none, last.ty().zero(), last);
            builder.select(is_none, arguments[2], builder.extract_element(x, number))
        }
        SelectBelowLength => {
            builder.select(below_length(builder, x, arguments[3]), arguments[1], arguments[2])
        }
        SinCos => {
            let one = |name| builder.call_llvm(name, &[x.ty()], &[x]).with_flags_of(call);
            pack(builder, ty, &["llvm.sin", "llvm.cos"].map(one))
        }
        RoundToInteger => to_integer("llvm.round"),
        RintToInteger => to_integer("llvm.rint"),
        ReduceEnabled(combiner) => reduce_enabled(builder, combiner, call),
        WithOverflow(signedness, operation) => {
            pack(builder, ty, &with_overflow(builder, signedness, operation, x, arguments[1]))
        }
    }
}

/// A reduction of the numbers of the lanes that are on, with `none` for the others.
fn extreme_lane(builder: &Builder, combiner: Combiner, mask: Value, none: i64) -> Value {
    let numbers = builder.int_type(32).constants(0..mask.ty().count().into());
    let chosen = builder.select(mask, numbers, numbers.ty().constant(none));
    builder.call_llvm(&reduction_name(combiner), &[chosen.ty()], &[chosen])
}

/// A disabled lane gets a value that changes nothing. The start is one, unless it would add up.
fn reduce_enabled(builder: &Builder, combiner: Combiner, call: Call) -> Value {
    let [start, vector, mask, length] = [0, 1, 2, 3].map(|at| call.operand(at));
    let ty = vector.ty();
    let neutral = match combiner {
        Combiner::Add | Combiner::Xor => ty.zero(),
        Combiner::Mul => ty.constant(1),
        Combiner::Fadd => ty.real(-0.0),
        Combiner::Fmul => ty.real(1.0),
        _ => spread(builder, start, ty.lanes()),
    };
    let enabled = builder.select(below_length(builder, mask, length), vector, neutral);
    let reduce = |arguments: &[Value]| {
        builder.call_llvm(&reduction_name(combiner), &[ty], arguments).with_flags_of(call)
    };
    match combiner {
        Combiner::Fadd | Combiner::Fmul => reduce(&[start, enabled]),
        _ => combine(builder, combiner, start, reduce(&[enabled])).with_flags_of(call),
    }
}
