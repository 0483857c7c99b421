//! Avoids `Fault::DeadLoad`. The back end removes the loads whose lanes are dead. Later it finds more
//! lanes dead, those that only fill an unused part of a wider element. It still sends such a load,
//! but no longer keeps its address.
//!
//!     %x = load <8 x i32>, ptr %p    =>    and (load <8 x i32>, ptr %p), <-1, -1, -1, -1, 0, 0, 0, 0>

use crate::decode::callee::Callee;
use crate::decode::liveness::{Grain, LiveLanes};
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Function, Instruction};
use rustc_hash::FxHashSet;

/// The back end cuts a load into pieces of at least so many bytes, but for the last.
const PIECE_BYTES: u32 = 8;

pub fn rewrite(session: &mut Session, function: Function) {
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
    let mut cleared = Vec::new();
    for ((&at, first), last) in loads.iter().zip(at_first).zip(at_last) {
        let bytes = session.module.scalar_bits(at.ty()).expect("numbers") / 8;
        let piece = PIECE_BYTES.div_ceil(bytes).min(1 << at.ty().count().trailing_zeros()) as usize;
        let dies =
            |(first, last): (&[bool], &[bool])| first.contains(&true) && !last.contains(&true);
        if first.chunks(piece).zip(last.chunks(piece)).any(dies) {
            clear_dead_lanes(session, at, &last);
            cleared.push(at);
        }
    }
    drop_promises(cleared);
}

/// A flag such as `exact` also speaks of the bytes that are now zeros.
fn drop_promises(mut changed: Vec<Instruction>) {
    let mut seen = FxHashSet::default();
    while let Some(at) = changed.pop() {
        let users = at.users().filter(|&user| seen.insert(user));
        changed.extend(users.map(Instruction::without_poison_flags));
    }
}

fn joins_lanes(at: Instruction) -> bool {
    match at.opcode() {
        Some(LLVMBitCast) => at.ty().count() < at.operand(0).ty().count(),
        Some(LLVMZExt | LLVMSExt) => at.ty().lanes().is_some() && at.ty().scalar().is_int(64),
        _ => false,
    }
}

fn clear_dead_lanes(session: &mut Session, load: Instruction, live: &[bool]) {
    let users = Vec::from_iter(load.users());
    session.begin(load.first_after());
    let builder = &session.builder;
    let bits = builder.to_bits(load.value());
    let kept = match load.ty().lanes() {
        Some(_) => bits.ty().constants(live.iter().map(|&is_live| -i64::from(is_live))),
        None => bits.ty().constant(0),
    };
    let cleared = builder.from_bits(builder.binary(LLVMAnd, bits, kept), load.ty());
    users.into_iter().for_each(|user| user.replace_operand(load.value(), cleared));
}
