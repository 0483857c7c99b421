//! Avoids `Fault::NarrowedCall` where lanes between the first and the last are unread. The back end cuts
//! the selects that feed a division at those lanes, in pieces that it means to drop. The call of its
//! library then reads them all.

use crate::decode::liveness::LiveLanes;
use crate::driver::Session;
use crate::ir::{Function, Instruction};
use crate::passes::genx::pin::becomes_library_call;

/// The back end cuts only a longer select into parts, which it then narrows one by one.
const WHOLE_SELECT_LANES: u32 = 16;

pub fn rewrite(session: &mut Session, function: Function) {
    let is_long_call =
        |at: &Instruction| at.ty().count() > WHOLE_SELECT_LANES && becomes_library_call(*at);
    let mut calls = Vec::from_iter(function.instructions().filter(is_long_call));
    if calls.is_empty() {
        return;
    }
    let live = LiveLanes::of(function, &mut session.callees);
    calls.retain(|&at| !(0..at.ty().count()).all(|lane| live.has(at, lane)));
    for at in calls {
        session.begin(at.next().expect("only a terminator is last"));
        session.builder.hold(at.value());
    }
}
