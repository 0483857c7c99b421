//! The intrinsics that turn lane numbers into masks, and masks into lane numbers.

use super::reduce::{call_plain, lower_plain};
use super::{Decoded, expect_types, find, mask_for, vector_operand};
use crate::decode::{Refusal, expect_arguments};
use crate::driver::Session;
use crate::ir::IntPredicate::*;
use crate::ir::predicate::{below_length, without_undefined_lanes};
use crate::ir::{Builder, Call, Opcode, Type, Value};
use crate::rules::reductions::Combiner;

#[derive(Clone, Copy)]
pub enum Position {
    Numbers,
    LanesBelow,
    First,
    FirstEnabled,
    ElementOfLast,
}

const NAMES: [(&str, Position); 5] = [
    ("stepvector", Position::Numbers),
    ("get.active.lane.mask", Position::LanesBelow),
    ("cttz.elts", Position::First),
    ("vp.cttz.elts", Position::FirstEnabled),
    ("vector.extract.last.active", Position::ElementOfLast),
];

pub fn decode(call: Call, name: &str) -> Decoded<Position> {
    let (_, position) = find(&NAMES, name)?;
    Some(check(call, position).map(|()| position))
}

fn check(call: Call, position: Position) -> Result<(), Refusal> {
    let (result, int) = (call.ty(), |bits| call.ty().context().int(bits));
    let integers = |ty: Type| ty.with_scalar(int(ty.scalar().int_bits().unwrap_or(32)));
    match position {
        Position::Numbers => {
            expect_arguments(call, 0)?;
            expect_types(call, integers(result).vector(result.count()), &[])
        }
        Position::LanesBelow => {
            expect_arguments(call, 2)?;
            let index = integers(call.operand(0).ty()).scalar();
            expect_types(call, int(1).vector(result.count()), &[index, index])
        }
        Position::First | Position::FirstEnabled => {
            let count = if matches!(position, Position::First) { 2 } else { 4 };
            let ty = integers(vector_operand(call, count, 0)?);
            let operands = [ty, int(1), mask_for(ty), int(32)];
            expect_types(call, integers(result).scalar(), &operands[..count])
        }
        Position::ElementOfLast => {
            let ty = vector_operand(call, 3, 0)?;
            expect_types(call, ty.scalar(), &[ty, mask_for(ty), ty.scalar()])
        }
    }
}

pub fn lower(session: &mut Session, call: Call, position: Position) {
    let (builder, ty) = (&session.builder, call.ty());
    match position {
        Position::Numbers => session.replace(call, ty.constants(0..ty.count().into())),
        Position::LanesBelow => session.replace(call, lanes_below(builder, call)),
        Position::First => first(session, call, None),
        Position::FirstEnabled => first(session, call, Some((call.operand(2), call.operand(3)))),
        Position::ElementOfLast => element_of_last(session, call),
    }
}

/// Lane `l` is on if `base + l < end`, where the sum does not wrap.
fn lanes_below(builder: &Builder, call: Call) -> Value {
    let bits = call.operand(0).ty().int_bits().expect("an integer").max(32);
    let [base, end] = [0, 1].map(|at| builder.zext_or_trunc(call.operand(at), bits));
    let lanes = base.ty().constant(call.ty().count().into());
    let left = builder.binary(Opcode::LLVMSub, end, base);
    let length = Combiner::Extreme(LLVMIntULT).apply(builder, left, lanes);
    // In this order, since the back end would make a saturating subtraction, and get that wrong.
    let length = builder.select(builder.compare(LLVMIntULT, base, end), length, end.ty().zero());
    below_length(builder, call.ty().constant(1), builder.zext_or_trunc(length, 32))
}

/// The least number of a lane that is not zero, or else the length.
fn first(session: &mut Session, call: Call, predication: Option<(Value, Value)>) {
    let (builder, vector) = (&session.builder, call.operand(0));
    let (lanes, least) = (vector.ty().count(), Combiner::Extreme(LLVMIntULT));
    let mut is_set = match vector.ty().scalar().is_int(1) {
        true => vector,
        false => builder.compare(LLVMIntNE, vector, vector.ty().zero()),
    };
    let mut length = builder.int(32, lanes.into());
    if let Some((mask, own_length)) = predication {
        let enabled = below_length(builder, without_undefined_lanes(mask), own_length);
        (is_set, length) = (builder.select(enabled, is_set, is_set.ty().zero()), own_length);
    }
    let numbers = length.ty().constants(0..lanes.into());
    let candidates = builder.select(is_set, numbers, builder.splat(length, lanes));
    let found = call_plain(builder, least, None, candidates);
    session.replace(call, builder.zext_or_trunc(found, call.ty().int_bits().expect("an integer")));
    lower_plain(session, found.as_call().expect("a call"), least);
}

fn element_of_last(session: &mut Session, call: Call) {
    let (builder, [vector, mask, otherwise]) =
        (&session.builder, [0, 1, 2].map(|at| call.operand(at)));
    let (lanes, greatest) = (vector.ty().count(), Combiner::Extreme(LLVMIntSGT));
    let numbers = builder.int_type(32).constants(0..lanes.into());
    let candidates = builder.select(mask, numbers, numbers.ty().constant(-1));
    let last = call_plain(builder, greatest, None, candidates);
    let is_found = builder.compare(LLVMIntSGE, last, builder.int(32, 0));
    let element =
        builder.extract_element(vector, builder.select(is_found, last, builder.int(32, 0)));
    session.replace(call, builder.select(is_found, element, otherwise));
    lower_plain(session, last.as_call().expect("a call"), greatest);
}
