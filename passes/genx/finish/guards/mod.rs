//! Keeps the faulty folds of Intel's optimizer from firing, by sealing the values that they would
//! look through. Each rule names its row of the table of faults.
//!
//! The back end first runs LLVM's own optimizer, which can make a faulty form of one that looks
//! harmless here. So the rules ask what a value may become, not only what it is.

mod addends;
mod addresses;
mod alignment;
mod arms;
mod bytes;
mod carries;
mod comparisons;
mod constant_pieces;
mod constants;
mod dead_lanes;
mod dead_loads;
mod exits;
mod floats;
mod headers;
mod indexed;
mod integers;
mod joins;
mod library_calls;
mod local_accesses;
mod local_offsets;
mod narrow_loads;
mod negated_bytes;
mod objects;
mod overlaps;
mod packed_masks;
mod payloads;
mod phis;
mod recasts;
mod regions;
mod responses;
mod roots;
mod seals;
mod selects;
mod shared_reads;
mod shifted_writes;
mod signs;
mod spanning_phis;
mod strides;
mod switches;
mod tails;
mod volatile_loads;
mod webs;
mod wide_masks;

use crate::driver::Session;
use crate::ir::{Builder, Definition};
use crate::rules::sign_bits;
use crate::target::faults::Fault;
use seals::{Seals, Strength, seal};

/// That of the cpus with the shortest registers.
const REGISTER_BITS: u32 = 256;

/// Avoids `Fault::QuietedSign`.
pub fn keep_signalling_nans(builder: &Builder, function: Definition) {
    sign_bits::change_on_integers(builder, function, |bits| seal(builder, bits, Strength::Soft));
}

pub fn run(session: &mut Session, definition: Definition) {
    let (function, mut seals) = (*definition, Seals::default());
    if Fault::LongLocalOffset.affects(session.cpu) {
        local_offsets::rewrite(session, definition);
    }
    if Fault::DeadLoad.affects(session.cpu) {
        dead_loads::rewrite(session, function);
    }
    if Fault::UnalignedElements.affects(session.cpu) {
        alignment::rewrite(session, function);
    }
    if Fault::LocalAccess.affects(session.cpu) {
        local_accesses::rewrite(session, function);
    }
    responses::rewrite(session, function);
    overlaps::rewrite(session, function);
    if Fault::MergedWidths.affects(session.cpu) {
        narrow_loads::rewrite(session, function);
    }
    if Fault::SunkVolatile.affects(session.cpu) {
        volatile_loads::rewrite(session, function);
    }
    joins::rewrite(session, function);
    spanning_phis::rewrite(session, function);
    phis::rewrite(session, function, &mut seals.copies);
    indexed::rewrite(session, function);
    constants::define_lanes(function);
    constants::seal_members(session, function);
    switches::rewrite(session, function);
    strides::rewrite(session, function);
    comparisons::rewrite(session, function);
    wide_masks::rewrite(session, function);
    if Fault::BytesInPlace.affects(session.cpu) {
        bytes::rewrite(session, function);
        bytes::guard(&mut seals, &mut session.callees, function);
    }
    if Fault::RaggedRecast.affects(session.cpu) {
        recasts::guard(&mut seals, session, function);
    }
    if Fault::UnalignedElements.affects(session.cpu) {
        alignment::guard(&mut seals, function);
    }
    if Fault::SelectedLocalLoad.affects(session.cpu) {
        local_accesses::guard(&mut seals, function);
    }
    if Fault::RenamedHeader.affects(session.cpu) {
        headers::guard(&mut seals, function);
    }
    if Fault::PredicatePadding.affects(session.cpu) {
        wide_masks::guard(&mut seals, function);
    }
    if Fault::LostCarry.affects(session.cpu) {
        carries::guard(&mut seals, &mut session.callees, function);
    }
    responses::guard(&mut seals, session, function);
    shifted_writes::guard(&mut seals, session, function);
    tails::guard(&mut seals, &mut session.callees, function);
    negated_bytes::guard(&mut seals, function);
    integers::guard(&mut seals, session, function);
    library_calls::guard(&mut seals, function);
    packed_masks::guard(&mut seals, function);
    constants::guard(&mut seals, function);
    floats::guard(&mut seals, session.cpu, function);
    addends::guard(&mut seals, &mut session.callees, function);
    payloads::guard(&mut seals, session, function);
    indexed::guard_writes(&mut seals, session, function);
    selects::guard(&mut seals, function);
    regions::guard(&mut seals, session, function);
    constant_pieces::guard(&mut seals, function);
    seals.build(session);
    shared_reads::rewrite(session, function);
    if Fault::NarrowedPieces.affects(session.cpu) {
        dead_lanes::rewrite(session, function);
    }
    arms::rewrite(session, definition);
}
