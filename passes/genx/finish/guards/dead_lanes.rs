//! Holds the results of which the back end would compute only some lanes.
//!
//! It cuts such an instruction where its live lanes start or end. That gives pieces of any size and at any
//! lane, which its later passes do not expect (`Fault::NarrowedPieces`). It also cuts the selects
//! that feed a division wherever lanes are dead, though its library reads them all (`Fault::NarrowedCall`).

use super::seals::is_data;
use crate::decode::callee::Callee;
use crate::decode::liveness::{LiveLanes, is_lanewise};
use crate::driver::Session;
use crate::ir::Opcode::{LLVMFreeze, LLVMPHI};
use crate::ir::{Function, Instruction};
use crate::passes::genx::pin::becomes_library_call;

/// The back end drops leading lanes so many at a time, and half of a piece of twice as many.
const LEAST_DROPPED: u32 = 4;

/// It must see all seals.
pub fn rewrite(session: &mut Session, function: Function) {
    let mut candidates = Vec::from_iter(function.instructions().filter(|&at| {
        is_data(at.value())
            && is_lanewise(at)
            && at.operands().any(|operand| operand.ty().count() > 1)
            && !at.is(LLVMPHI)
            && !at.is(LLVMFreeze)
            && !matches!(session.callees.of(at), Callee::Region(_) | Callee::Message(_))
    }));
    if candidates.is_empty() {
        return;
    }
    let mut live = LiveLanes::of(function, &mut session.callees);
    let mut held = Vec::new();
    // Holding a result revives the lanes of its operands.
    while let Some(at) = candidates.pop() {
        if may_be_cut(&live, at) {
            live.read_all(at);
            held.push(at);
        }
    }
    for at in held {
        session.begin(at.next().expect("only a terminator is last"));
        session.builder.hold(at.value());
    }
}

fn may_be_cut(live: &LiveLanes, at: Instruction) -> bool {
    let count = at.ty().count();
    let mut lanes = (0..count).filter(|&lane| live.has(at, lane));
    let Some(first) = lanes.next() else { return false };
    if becomes_library_call(at) {
        return 1 + lanes.count() < count as usize;
    }
    let dead_at_end = count - 1 - lanes.next_back().unwrap_or(first);
    let shortest_piece = 1 << count.trailing_zeros();
    first >= LEAST_DROPPED || dead_at_end >= LEAST_DROPPED.min(shortest_piece / 2).max(1)
}
