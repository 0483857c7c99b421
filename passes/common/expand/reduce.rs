//! `llvm.vector.reduce.*` and `llvm.vp.reduce.*`.
//!
//! Lane-wise steps first bring each to a plain reduction of integers, a sum or a product. That one
//! becomes a tree, which the checker proves.

use super::{Decoded, expect_types, find, mask_for, slice, vector_operand};
use crate::decode::Refusal;
use crate::driver::Session;
use crate::ir::IntPredicate::{self, *};
use crate::ir::Opcode::{self, *};
use crate::ir::predicate::{below_length, without_undefined_lanes};
use crate::ir::{Builder, Call, FastMath, Type, Value};

#[derive(Clone, Copy, PartialEq)]
pub enum Combiner {
    Binary(Opcode),
    /// Keeps the left operand if this holds, and else the right one.
    Extreme(IntPredicate),
}

/// What a maximum or minimum of floats does with a NaN.
#[derive(Clone, Copy, PartialEq)]
enum Nan {
    Loses,
    Wins,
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

impl Combiner {
    /// Whether the order of the lanes may change the result.
    fn rounds(self) -> bool {
        matches!(self, Combiner::Binary(LLVMFAdd | LLVMFMul))
    }

    pub fn apply(self, builder: &Builder, left: Value, right: Value) -> Value {
        match self {
            Combiner::Binary(opcode) => builder.binary(opcode, left, right),
            Combiner::Extreme(test) => {
                builder.select(builder.compare(test, left, right), left, right)
            }
        }
    }

    /// What leaves the other operand as it is, in each lane of `ty`.
    fn neutral(self, builder: &Builder, ty: Type) -> Value {
        let greatest = || builder.binary(LLVMLShr, ty.constant(-1), ty.constant(1));
        let float = |number: f64| vec![ty.scalar().real(number); ty.count() as usize];
        match self {
            Combiner::Binary(LLVMFAdd) => Value::constant_vector(&float(-0.0)),
            Combiner::Binary(LLVMFMul) => Value::constant_vector(&float(1.0)),
            Combiner::Binary(LLVMMul) => ty.constant(1),
            Combiner::Binary(LLVMAnd) | Combiner::Extreme(LLVMIntULT) => ty.constant(-1),
            Combiner::Extreme(LLVMIntSLT) => greatest(),
            Combiner::Extreme(LLVMIntSGT) => builder.binary(LLVMXor, greatest(), ty.constant(-1)),
            _ => ty.zero(),
        }
    }

    /// The logic that does the same to i1, where true is 1 or -1.
    fn on_booleans(self) -> Combiner {
        Combiner::Binary(match self {
            Combiner::Binary(LLVMAdd | LLVMXor) => LLVMXor,
            Combiner::Binary(LLVMOr) | Combiner::Extreme(LLVMIntUGT | LLVMIntSLT) => LLVMOr,
            _ => LLVMAnd,
        })
    }
}

pub fn lower(session: &mut Session, call: Call, reduction: Reduction) {
    let Reduction { mut combiner, nan, has_mask } = reduction;
    let is_boolean = call.ty().is_int(1);
    if !has_mask && nan.is_none() && !is_boolean {
        return lower_plain(session, call, combiner);
    }
    let builder = &session.builder;
    let ordered = |value: Value| nan.map_or(value, |nan| to_key(builder, value, combiner, nan));
    let mut start = reduction.has_start().then(|| ordered(call.operand(0)));
    let mut vector = ordered(call.operand(start.iter().len()));
    if is_boolean {
        combiner = combiner.on_booleans();
    }
    if has_mask {
        let mask = without_undefined_lanes(call.operand(2));
        let enabled = below_length(builder, mask, call.operand(3));
        if !enabled.is_all_true() {
            vector = builder.select(enabled, vector, combiner.neutral(builder, vector.ty()));
        }
    }
    let inner_start = start.take_if(|_| combiner.rounds());
    let inner = match is_boolean {
        true => vote(builder, combiner, vector),
        false => call_plain(builder, combiner, inner_start, vector).with_flags_of(call),
    };
    let mut result = start.map_or(inner, |start| combiner.apply(builder, start, inner));
    if nan.is_some() {
        result = builder.from_bits(mirror_negatives(builder, result), call.ty());
    }
    session.replace(call, result);
    if !is_boolean {
        lower_plain(session, inner.as_call().expect("a call"), combiner);
    }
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
    let greatest = Combiner::Extreme(LLVMIntSLT).neutral(builder, ty);
    let infinity = builder.to_bits(floats.ty().scalar().real(f64::INFINITY));
    let infinity = ty.constant(infinity.as_signed().expect("a constant"));
    let is_nan = builder.compare(LLVMIntUGT, builder.binary(LLVMAnd, bits, greatest), infinity);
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

/// Any, all or the parity of a mask, from its bits.
fn vote(builder: &Builder, combiner: Combiner, mask: Value) -> Value {
    if mask.ty().count() == 1 {
        return builder.extract_element(mask, builder.int(32, 0));
    }
    let bits = builder.bitcast_unfolded(mask, builder.int_type(mask.ty().count()));
    match combiner {
        Combiner::Binary(LLVMOr) => builder.compare(LLVMIntNE, bits, bits.ty().zero()),
        Combiner::Binary(LLVMAnd) => builder.compare(LLVMIntEQ, bits, bits.ty().constant(-1)),
        _ => builder.zext_or_trunc(builder.call_llvm("llvm.ctpop", &[bits.ty()], &[bits]), 1),
    }
}

/// ```text
/// reduce.add(<24 x i32> %v)   =>  %a = add %v[0..8], %v[8..16]
///                                 %b = add %a, %v[16..24]
///                                 %c = add %b[0..4], %b[4..8] ...
/// reduce.fadd(%s, %v)         =>  ((%s + %v[0]) + %v[1]) + ...       without `reassoc`
/// ```
pub fn lower_plain(session: &mut Session, call: Call, combiner: Combiner) {
    session.begin(call);
    let builder = &session.builder;
    let start = combiner.rounds().then(|| call.operand(0));
    let vector = call.operand(start.iter().len());
    let combine = |left, right| combiner.apply(builder, left, right).with_flags_of(call);
    let part = |of: Value, first: u32, count: u32| match count {
        1 => builder.extract_element(of, builder.int(32, first.into())),
        _ => slice(builder, of, first, count),
    };
    let narrow = |mut sums: Value, lanes: u32| {
        while sums.ty().count() > lanes {
            let half = sums.ty().count() / 2;
            sums = combine(part(sums, 0, half), part(sums, half, half));
        }
        sums
    };
    let lanes = vector.ty().count();
    let result = match start {
        Some(start) if !call.allows(FastMath::REASSOCIATE) => {
            (0..lanes).fold(start, |sum, lane| combine(sum, part(vector, lane, 1)))
        }
        _ => {
            let mut done = 1 << lanes.ilog2();
            let mut sums = part(vector, 0, done);
            while done < lanes {
                let count = 1 << (lanes - done).ilog2();
                sums = combine(narrow(sums, count), part(vector, done, count));
                done += count;
            }
            let sum = narrow(sums, 1);
            start.map_or(sum, |start| combine(start, sum))
        }
    };
    // The builder has computed a reduction of constants, and no lane is left to move.
    match vector.is_constant() {
        true => session.replace(call, result),
        false => drop(session.commit_one(call, result)),
    }
}
