//! Holds the results of which the back end would compute only some lanes.
//!
//! It cuts such an instruction where its live lanes start or end. That gives pieces of any size and at any
//! lane, which its later passes do not expect (`Fault::NarrowedPieces`). It also cuts the selects
//! that feed a division wherever lanes are dead, though its library reads them all (`Fault::NarrowedCall`).

use super::seals::is_data;
use crate::decode::callee::{Callee, Callees};
use crate::decode::liveness::{LiveLanes, is_lanewise};
use crate::driver::Session;
use crate::ir::Opcode::{LLVMFreeze, LLVMPHI};
use crate::ir::{Function, Instruction};
use crate::passes::genx::pin::{PIECE_LANES, becomes_library_call};
use crate::plan::region::Region;
use rustc_hash::FxHashSet;
use std::ops::Range;

/// The back end drops leading lanes so many at a time, and half of a piece of twice as many.
const LEAST_DROPPED: u32 = 4;

/// It must see all seals.
pub fn rewrite(session: &mut Session, function: Function) {
    let doubtful = read_in_part(&mut session.callees, function);
    hold(session, doubtful);
    let callees = &mut session.callees;
    let candidates = Vec::from_iter(function.instructions().filter(|&at| computes(callees, at)));
    if candidates.is_empty() {
        return;
    }
    let mut live = LiveLanes::of(function, callees);
    let mut held = Vec::new();
    // Holding a result revives the lanes of its operands.
    for at in candidates.into_iter().rev() {
        if let Some(lanes) = lanes_to_hold(at, |lane| live.has(at, lane)) {
            live.read(at, lanes.clone());
            held.push((at, lanes));
        }
    }
    hold(session, held);
}

fn hold(session: &mut Session, results: Vec<(Instruction, Range<u32>)>) {
    for (at, lanes) in results {
        session.begin(at.first_after());
        let region = Region::contiguous(lanes.start, lanes.end - lanes.start);
        session.builder.hold(session.builder.read_region(at.value(), region));
    }
}

fn computes(callees: &mut Callees, at: Instruction) -> bool {
    is_data(at.value())
        && is_lanewise(at)
        && at.operands().any(|operand| operand.ty().count() > 1)
        && !at.is(LLVMPHI)
        && !at.is(LLVMFreeze)
        && !matches!(callees.of(at), Callee::Region(_) | Callee::Message(_))
}

/// The vectors that are read in part and used otherwise too. LLVM may fold those other users away,
/// and of an unrolled loop only the last round has the users that follow the loop.
fn read_in_part(callees: &mut Callees, function: Function) -> Vec<(Instruction, Range<u32>)> {
    let mut found = Vec::new();
    for at in function.instructions().filter(|at| is_data(at.value())) {
        let mut read = |user| callees.direct_region(user).filter(|call| call.new.is_none());
        let reads = Vec::from_iter(at.users().filter_map(&mut read));
        if reads.is_empty() || reads.len() == at.users().count() {
            continue;
        }
        let lanes = FxHashSet::from_iter(reads.iter().flat_map(|read| read.region.indices()));
        let held = lanes_to_hold(at, |lane| lanes.contains(&lane.into()));
        found.extend(held.map(|held| (at, held)));
    }
    found
}

/// The whole pieces from the first live lane to the last, if the back end may cut one of them.
fn lanes_to_hold(at: Instruction, is_live: impl Fn(u32) -> bool) -> Option<Range<u32>> {
    let count = at.ty().count();
    let first = (0..count).find(|&lane| is_live(lane))?;
    let end = 1 + (0..count).rfind(|&lane| is_live(lane))?;
    if becomes_library_call(at) {
        return (!(0..count).all(is_live)).then_some(0..count);
    }
    let pieces = first - first % PIECE_LANES..count.min(end.next_multiple_of(PIECE_LANES));
    let shortest_piece = 1 << pieces.end.trailing_zeros();
    let is_cut = first - pieces.start >= LEAST_DROPPED
        || pieces.end - end >= (shortest_piece / 2).clamp(1, LEAST_DROPPED);
    is_cut.then_some(pieces)
}
