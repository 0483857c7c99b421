//! Avoids `Fault::DeadLoad`. The back end removes the loads whose lanes are dead. Later it finds more
//! lanes dead, such as those that fill an unused part of a wider element. It still sends such a load,
//! but no longer keeps its address. So we hold the vectors that may die late.

use super::seals::is_data;
use crate::decode::callee::Callee;
use crate::decode::liveness::{Grain, LiveLanes};
use crate::decode::region::RegionCall;
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::contents::is_mask;
use crate::ir::predicate::to_words;
use crate::ir::{Function, Instruction, Value};

/// The back end cuts a load into pieces of at least so many bytes, but for the last.
const PIECE_BYTES: u32 = 8;

/// Keeps the time linear.
const MOST_SOURCES: usize = 32;

pub fn rewrite(session: &mut Session, function: Function) {
    hold_operands_with_common_lanes(session, function);
    hold_loads_of_unused_parts(session, function);
}

/// Once it has cut an operation, the back end folds the pieces whose operands are one value.
fn hold_operands_with_common_lanes(session: &mut Session, function: Function) {
    for at in Vec::from_iter(function.instructions()) {
        let first = usize::from(at.is(LLVMSelect));
        if at.operand_count() != first + 2 || at.is(LLVMPHI) || !is_data(at.operand(first)) {
            continue;
        }
        let [one, other] = [first, first + 1].map(|position| at.operand(position));
        let (own, others) = (sources(session, one), sources(session, other));
        if one == other || !own.iter().any(|source| others.contains(source)) {
            continue;
        }
        session.begin(at);
        let builder = &session.builder;
        for operand in at.operands().filter(|operand| operand.ty().count() > 1) {
            builder.hold(if is_mask(operand.ty()) { to_words(builder, operand) } else { operand });
        }
    }
}

/// The vector, and those of its type from which writes of regions have put it together.
fn sources(session: &mut Session, vector: Value) -> Vec<Value> {
    let (mut found, mut last) = (vec![vector], vector);
    while found.len() < MOST_SOURCES
        && let Some(RegionCall { vector: old, new: Some(new), .. }) = session.callees.region(last)
    {
        found.push(old);
        found.extend(session.callees.region(new).map(|read| read.vector));
        last = old;
    }
    found.retain(|source| source.ty() == vector.ty() && !source.is_constant());
    found
}

fn hold_loads_of_unused_parts(session: &mut Session, function: Function) {
    if !function.instructions().any(joins_lanes) {
        return;
    }
    let loads = Vec::from_iter(function.instructions().filter(|&at| {
        let reads = at.is(LLVMLoad) || matches!(session.callees.of(at), Callee::Message(_));
        reads && session.module.scalar_bits(at.ty()) >= Some(8)
    }));
    let mut live_lanes = |grain| {
        let live = LiveLanes::by(grain, function, &mut session.callees);
        let of =
            |at: Instruction| Vec::from_iter((0..at.ty().count()).map(|lane| live.has(at, lane)));
        Vec::from_iter(loads.iter().copied().map(of))
    };
    let at_last = live_lanes(Grain::Bytes);
    if at_last.iter().flatten().all(|&is_live| is_live) {
        return;
    }
    let at_first = live_lanes(Grain::Lanes);
    for ((&at, first), last) in loads.iter().zip(at_first).zip(at_last) {
        let bytes = session.module.scalar_bits(at.ty()).expect("numbers") / 8;
        let piece = PIECE_BYTES.div_ceil(bytes).min(1 << at.ty().count().trailing_zeros()) as usize;
        let dies =
            |(first, last): (&[bool], &[bool])| first.contains(&true) && !last.contains(&true);
        if first.chunks(piece).zip(last.chunks(piece)).any(dies) {
            session.begin(at.first_after());
            session.builder.hold(at.value());
        }
    }
}

fn joins_lanes(at: Instruction) -> bool {
    match at.opcode() {
        Some(LLVMBitCast) => at.ty().count() < at.operand(0).ty().count(),
        Some(LLVMZExt | LLVMSExt) => at.ty().lanes().is_some() && at.ty().scalar().is_int(64),
        _ => false,
    }
}
