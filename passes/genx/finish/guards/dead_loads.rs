//! Avoids `Fault::DeadLoad`. The back end removes the loads whose lanes are dead. Later it finds more
//! lanes dead, those that only fill an unused part of a wider element. It still sends such a load,
//! but no longer keeps its address. So we hold its result.

use crate::decode::callee::Callee;
use crate::decode::liveness::{Grain, LiveLanes};
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Function, Instruction};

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
