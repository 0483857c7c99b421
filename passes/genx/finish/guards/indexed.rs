//! The guards of regions whose index is no single constant.

use super::regions::only_sends;
use super::roots::Roots;
use super::seals::Strength::{Distinct, Hard, Soft};
use super::seals::{Seals, is_sealable};
use crate::decode::region::RegionCall;
use crate::driver::Session;
use crate::ir::Opcode::LLVMBitCast;
use crate::ir::{Function, Instruction, Value};
use rustc_hash::FxHashSet;

/// `Fault::StaleValue`. The last stage of the back end takes two equal moves, shifts or masks of a
/// register for the same value, even if a write at a run-time index lies between them. So that write
/// goes to a copy of a vector that its block has read.
pub fn guard_writes(seals: &mut Seals, session: &mut Session, function: Function) {
    let mut copies = (0..).map(Distinct);
    let roots = Roots::new(function, |_| true);
    let vector = |value: Value| roots.of(value);
    for block in function.blocks() {
        // A later read counts too, since the back end moves it up.
        let mut read = FxHashSet::default();
        let mut writes = Vec::new();
        for at in block.instructions().filter(|at| !at.is(LLVMBitCast)) {
            let region = session.callees.region(at);
            let spares_first = region.is_some_and(|own| own.new.or(own.indirect).is_some());
            read.extend(at.operands().skip(usize::from(spares_first)).map(vector));
            writes.extend(region.filter(|own| own.new.is_some()).map(|own| (at, own)));
        }
        for (at, write) in writes {
            if !read.contains(&vector(write.vector)) {
                continue;
            }
            if write.indirect.is_some() && is_sealable(at.value()) {
                seals.operand(at, 0, copies.next().expect("endless"));
            } else {
                // It may stay in the register that was read.
                read.insert(at.value());
            }
        }
    }
}

/// `has_gaps` is about the vector of the region.
pub fn guard_region(
    seals: &mut Seals,
    session: &mut Session,
    at: Instruction,
    call: RegionCall,
    has_gaps: bool,
) {
    let index = call.indirect.expect("an index");
    // `Fault::KnownIndices`
    if index.ty().count() > 1 && !seals.is_opaque(index) {
        seals.operand(at, if call.new.is_some() { 5 } else { 4 }, Soft);
    }
    if call.new.is_some() {
        return;
    }
    // `Fault::RepeatedShift`: the back end would scale the index by a shift for each stride.
    if has_gaps {
        seals.operand(at, 0, Soft);
    }
    // `Fault::SignedLookup`
    if index.ty().count() > 1
        && at.ty().scalar().int_bits().is_some_and(|bits| bits < 64)
        && at.users().any(|user| !only_sends(session, user))
    {
        seals.result(at, Hard);
    }
}
