//! `llvm.vector.reduce.*` and `llvm.vp.reduce.*`.
//!
//! Lane-wise steps first bring each to a plain reduction of integers, a sum or a product. That one
//! becomes a tree, which the checker proves.

use super::{Decoded, expect_types, find, mask_for, vector_operand};
use crate::decode::Refusal;
use crate::decode::intrinsic::declared_name;
use crate::driver::Session;
use crate::ir::FloatPredicate::LLVMRealUNE;
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::predicate::{below_length, without_undefined_lanes};
use crate::ir::{Builder, Call, FastMath, Value};
use crate::rules::reductions::{Combiner, part, tree, vote};

/// What a maximum or minimum of floats does with a NaN.
#[derive(Clone, Copy, PartialEq)]
enum Nan {
    Loses,
    Wins,
}

impl Nan {
    fn intrinsic(self, extreme: Combiner) -> Combiner {
        Combiner::Call(match (self, extreme == Combiner::Extreme(LLVMIntSGT)) {
            (Nan::Loses, true) => "llvm.maxnum",
            (Nan::Loses, false) => "llvm.minnum",
            (Nan::Wins, true) => "llvm.maximum",
            (Nan::Wins, false) => "llvm.minimum",
        })
    }
}

#[derive(Clone, Copy)]
pub struct Reduction {
    combiner: Combiner,
    /// Set for the extremes of floats.
    nan: Option<Nan>,
    has_mask: bool,
}

#[rustfmt::skip]
const KINDS: [(&str, (Combiner, Option<Nan>)); 15] = {
    use Combiner::*;
    [
        ("add", (Binary(LLVMAdd), None)), ("mul", (Binary(LLVMMul), None)),
        ("and", (Binary(LLVMAnd), None)), ("or", (Binary(LLVMOr), None)), ("xor", (Binary(LLVMXor), None)),
        ("fadd", (Binary(LLVMFAdd), None)), ("fmul", (Binary(LLVMFMul), None)),
        ("smax", (Extreme(LLVMIntSGT), None)), ("smin", (Extreme(LLVMIntSLT), None)),
        ("umax", (Extreme(LLVMIntUGT), None)), ("umin", (Extreme(LLVMIntULT), None)),
        ("fmax", (Extreme(LLVMIntSGT), Some(Nan::Loses))), ("fmin", (Extreme(LLVMIntSLT), Some(Nan::Loses))),
        ("fmaximum", (Extreme(LLVMIntSGT), Some(Nan::Wins))), ("fminimum", (Extreme(LLVMIntSLT), Some(Nan::Wins))),
    ]
};

pub fn decode(call: Call, name: &str) -> Decoded<Reduction> {
    let masked = name.strip_prefix("vp.reduce.");
    let (_, (combiner, nan)) = find(&KINDS, masked.or(name.strip_prefix("vector.reduce."))?)?;
    let reduction = Reduction { combiner, nan, has_mask: masked.is_some() };
    Some(reduction.check(call).map(|()| reduction))
}

impl Reduction {
    fn has_start(self) -> bool {
        self.has_mask || self.combiner.rounds()
    }

    fn check(self, call: Call) -> Result<(), Refusal> {
        let first = usize::from(self.has_start());
        let count = if self.has_mask { 4 } else { first + 1 };
        let ty = vector_operand(call, count, first)?;
        let element = ty.scalar();
        let (bits, wanted) = match self.nan.is_some() || self.combiner.rounds() {
            true => (element.float_bits(), "half, bfloat, float or double"),
            false => (element.int_bits(), "integers"),
        };
        bits.ok_or_else(|| format!("the elements must be {wanted}, not {element}"))?;
        let operands = [element, ty, mask_for(ty), ty.context().int(32)];
        expect_types(call, element, &operands[1 - first..][..count])
    }
}

pub fn lower(session: &mut Session, call: Call, reduction: Reduction) {
    let (Reduction { mut combiner, mut nan, has_mask }, lacks) = (reduction, session.lacks());
    let has_nans = !call.allows(FastMath::NO_NANS);
    // The hardware passes over a NaN, and takes either zero.
    let is_plain = call.allows(FastMath::NO_SIGNED_ZEROS) && (nan == Some(Nan::Loses) || !has_nans);
    if let Some(nan) = nan.take_if(|_| is_plain || !lacks.float_extremes) {
        combiner = if is_plain { Nan::Loses } else { nan }.intrinsic(combiner);
    }
    let logic = call.ty().is_int(1).then(|| combiner.on_booleans());
    if !has_mask && nan.is_none() && logic.is_none() {
        return lower_plain(session, call, combiner);
    }
    let outer =
        (nan == Some(Nan::Wins) && !has_mask).then(|| same_extreme(call, combiner)).flatten();
    if let Some((user, _)) = outer {
        session.begin(user);
    }
    let builder = &session.builder;
    let ordered = |value: Value| match nan {
        Some(nan) if has_nans => to_key(builder, value, combiner, nan),
        Some(_) => mirror_negatives(builder, builder.to_bits(value)),
        None => value,
    };
    let mut start = reduction.has_start().then(|| ordered(call.operand(0)));
    let mut vector = ordered(call.operand(start.iter().len()));
    start = start.or(outer.map(|(_, other)| to_key(builder, other, combiner, Nan::Wins)));
    combiner = logic.map_or(combiner, Combiner::Binary);
    if has_mask {
        let mask = without_undefined_lanes(call.operand(2));
        let enabled = below_length(builder, mask, call.operand(3));
        if !enabled.is_all_true() {
            let neutral = match (combiner, start) {
                (Combiner::Call(_), Some(start)) => builder.splat(start, vector.ty().count()),
                _ => combiner.neutral(builder, vector.ty()),
            };
            vector = builder.select(enabled, vector, neutral);
        }
    }
    if nan.is_some() {
        // The back end makes one instruction of these, and two of a select.
        let is_greatest = combiner == Combiner::Extreme(LLVMIntSGT);
        combiner = Combiner::Call(if is_greatest { "llvm.smax" } else { "llvm.smin" });
    }
    let inner_start = start.take_if(|_| combiner.rounds());
    let inner = match (logic, combiner) {
        (Some(logic), _) => vote(builder, lacks, logic, vector),
        (_, Combiner::Call(_)) => {
            tree(builder, vector, |left, right| combiner.apply(builder, left, right))
        }
        _ => call_plain(builder, combiner, inner_start, vector).with_flags_of(call),
    };
    let mut result = start.map_or(inner, |start| combiner.apply(builder, start, inner));
    if nan.is_some() {
        result = builder.from_bits(mirror_negatives(builder, result), call.ty());
    }
    if let Some((user, _)) = outer {
        session.replace(user, result);
        return session.erase_if_unused(call.value());
    }
    session.replace(call, result);
    if logic.is_none() && !matches!(combiner, Combiner::Call(_)) {
        lower_plain(session, inner.as_call().expect("a call"), combiner);
    }
}

/// The `llvm.maximum` or `llvm.minimum` that carries a reduction on, and its other operand. That is
/// cheaper as one more key.
fn same_extreme(reduction: Call, extreme: Combiner) -> Option<(Call, Value)> {
    let user = reduction.lone_user()?.as_call().filter(|user| user.block() == reduction.block())?;
    let Combiner::Call(name) = Nan::Wins.intrinsic(extreme) else { return None };
    let side = user.arguments().position(|own| own != reduction.value())?;
    (declared_name(user)? == name).then(|| (user, user.operand(side)))
}

/// Calls `llvm.vector.reduce.*`, for `lower_plain` to lower.
pub fn call_plain(
    builder: &Builder,
    combiner: Combiner,
    start: Option<Value>,
    vector: Value,
) -> Value {
    let (kind, _) = KINDS.iter().find(|row| row.1 == (combiner, None)).expect("a plain kind");
    let arguments: Vec<Value> = start.into_iter().chain([vector]).collect();
    builder.call_llvm(&format!("llvm.vector.reduce.{kind}"), &[vector.ty()], &arguments)
}

/// Signed integers that are ordered as the floats are, with -0 below 0, and with a NaN at one end.
/// Both ends are NaNs again after `mirror_negatives`.
fn to_key(builder: &Builder, floats: Value, combiner: Combiner, nan: Nan) -> Value {
    let bits = builder.to_bits(floats);
    let ty = bits.ty();
    let is_nan = builder.compare_floats(LLVMRealUNE, floats, floats);
    let mut end = combiner.neutral(builder, ty);
    if nan == Nan::Wins {
        end = builder.binary(LLVMXor, end, ty.constant(-1));
    }
    builder.select(is_nan, end, mirror_negatives(builder, bits))
}

/// Flips all but the sign of a negative number, which is its own inverse.
fn mirror_negatives(builder: &Builder, bits: Value) -> Value {
    let ty = bits.ty();
    let top = ty.scalar().int_bits().expect("integers") - 1;
    let signs = builder.binary(LLVMAShr, bits, ty.constant(top.into()));
    builder.binary(LLVMXor, bits, builder.binary(LLVMLShr, signs, ty.constant(1)))
}

/// Without `reassoc`, a sum or a product of floats takes the lanes in order.
pub fn lower_plain(session: &mut Session, call: Call, combiner: Combiner) {
    session.begin(call);
    let builder = &session.builder;
    let start = combiner.rounds().then(|| call.operand(0));
    let vector = call.operand(start.iter().len());
    let combine = |left, right| combiner.apply(builder, left, right).with_flags_of(call);
    let result = match start {
        Some(start) if !call.allows(FastMath::REASSOCIATE) => (0..vector.ty().count())
            .fold(start, |sum, lane| combine(sum, part(builder, vector, lane, 1))),
        Some(start) => combine(start, tree(builder, vector, combine)),
        None => tree(builder, vector, combine),
    };
    // The builder has computed a reduction of constants, and no lane is left to move.
    match vector.is_constant() {
        true => session.replace(call, result),
        false => drop(session.commit_one(call, result)),
    }
}
