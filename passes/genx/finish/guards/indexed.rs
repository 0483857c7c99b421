//! The guards of regions whose index is no single constant.

use super::regions::only_sends;
use super::roots::Roots;
use super::seals::Strength::{Hard, Soft};
use super::seals::{Seals, is_sealable, seal};
use crate::decode::region::RegionCall;
use crate::driver::Session;
use crate::ir::Opcode::LLVMBitCast;
use crate::ir::{Function, Instruction, Value};
use crate::plan::region::Region;
use rustc_hash::FxHashSet;

pub fn rewrite(session: &mut Session, function: Function) {
    for at in Vec::from_iter(function.instructions()) {
        let Some(call) = session.callees.region(at) else { continue };
        let Some(index) = call.indirect else { continue };
        if call.new.is_none() && has_merged_addresses(index) {
            keep_from_writes(session, at);
        }
        let bits = session.module.total_bits(call.vector.ty());
        if bits.is_some_and(|bits| bits < 8 * session.cpu.register_bytes) {
            pad_to_a_register(session, at, call, index);
        }
    }
}

/// `Fault::MergedAddresses`. The read gets a seal, which a write would take in and cut to its own
/// rows. So the write gets another. The seals of bytes and of 64 bits end in a cast.
fn keep_from_writes(session: &mut Session, read: Instruction) {
    if matches!(session.module.scalar_bits(read.ty()), Some(16 | 32))
        && is_sealable(read.value())
        && read.users().any(|user| !only_sends(session, user))
    {
        session.begin(read.first_after());
        read.pass_through(|value| seal(&session.builder, value, Soft));
    }
}

/// `Fault::ShortSpill`
fn pad_to_a_register(session: &mut Session, at: Instruction, call: RegionCall, index: Value) {
    session.begin(at);
    let (builder, ty) = (&session.builder, call.vector.ty());
    let all = Region::contiguous(0, ty.count());
    let lane_bits = session.module.scalar_bits(ty).expect("lanes");
    let room = ty.scalar().vector(8 * session.cpu.register_bytes / lane_bits).undef();
    let padded = builder.write_region(room, call.vector, all);
    let result = match call.new {
        None => builder.rdregion(at.ty(), padded, call.region, index),
        Some(new) => {
            let written = builder.wrregion(padded, new, call.region, index, call.mask);
            builder.bitcast(builder.read_region(written, all), ty)
        }
    };
    session.replace(at, result);
}

/// `Fault::StaleValue`. The last stage of the back end takes two equal moves, shifts or masks of a
/// register for the same value, even if a write at a run-time index lies between them. It also
/// repeats one there in place of a spill. So that write goes to a copy of a vector that is also read.
pub fn guard_writes(seals: &mut Seals, session: &mut Session, function: Function) {
    let roots = Roots::new(function, |_| true);
    let vector = |value: Value| roots.of(value);
    // A later read counts too, since the back end moves it up, even from another block.
    let mut read = FxHashSet::default();
    let (mut writes, mut written) = (Vec::new(), FxHashSet::default());
    for at in function.instructions_in_order().filter(|at| !at.is(LLVMBitCast)) {
        let region = session.callees.region(at);
        let spares_first = region.is_some_and(|own| own.new.or(own.indirect).is_some());
        read.extend(at.operands().skip(usize::from(spares_first)).map(vector));
        let Some(write) = region.filter(|own| own.new.is_some()) else { continue };
        // Of two writes to one vector, one needs a copy.
        if !written.insert(vector(write.vector)) {
            read.insert(vector(write.vector));
        }
        writes.push((at, write));
    }
    for (at, write) in writes {
        if !read.contains(&vector(write.vector)) {
            continue;
        }
        if write.indirect.is_some() && is_sealable(at.value()) {
            seals.copy(at, 0);
        } else {
            // It may stay in the register that was read.
            read.insert(at.value());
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
    if index.ty().count() > 1 && at.users().any(|user| !only_sends(session, user)) {
        // `Fault::SignedLookup`
        if at.ty().scalar().int_bits().is_some_and(|bits| bits < 64) {
            seals.result(at, Hard);
        } else if has_merged_addresses(index) && is_sealable(at.value()) {
            seals.result(at, Soft);
        }
    }
}

/// `Fault::MergedAddresses` needs four or more equal pieces of one of these lengths.
fn has_merged_addresses(index: Value) -> bool {
    matches!(index.ty().count(), 8 | 16)
}
