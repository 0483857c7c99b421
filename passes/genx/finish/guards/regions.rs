//! The guards of regions, and of the shuffles that the back end makes regions of.

use super::REGISTER_BITS;
use super::indexed;
use super::roots::Roots;
use super::seals::Strength::{Distinct, Hard, Soft};
use super::seals::{Seals, is_sealable};
use crate::decode::callee::{Callee, calls};
use crate::decode::region::RegionCall;
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::contents::is_mask;
use crate::ir::{Function, Instruction, Value};
use crate::plan::region::Region;
use crate::target::faults::Fault;
use rustc_hash::{FxHashMap, FxHashSet};
use std::iter::successors;

/// A vector that the back end can trace to a read with gaps. Such a read has rows, or gets them
/// when it is seen as smaller elements.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rows {
    FromTheirStart,
    FromAnywhere,
}

pub fn guard(seals: &mut Seals, session: &mut Session, function: Function) {
    let phis = phis_with_rows(session, function).into_iter();
    let mut rows = FxHashMap::from_iter(phis.map(|phi| (phi, Rows::FromAnywhere)));
    let narrowed = narrowed_vectors(session, function);
    let roots = Roots::new(function, |_| true);
    for at in function.instructions_in_order() {
        let of_operand = |position| rows.get(&at.operand(position)).copied();
        let own = match session.callees.direct_region(at) {
            Some(RegionCall { new: None, region, .. }) => {
                if Fault::RepeatedRegister.affects(session.cpu) && repeats_a_register(at, region) {
                    seals.result(at, Hard);
                }
                if may_be_moved_in_halves(session, at, region)
                    || may_repeat_qwords(session, at, region)
                {
                    seals.result(at, Soft);
                }
                if let Some(source) = at.operand(0).as_instruction()
                    && region.start > 0
                    && may_be_copied_mask(source, region)
                {
                    seals.result(source, Soft);
                }
                read_rows(seals, at, region, of_operand(0))
            }
            Some(write) => {
                guard_piecewise(seals, session, write);
                // The back end makes a select of it, which reads the old lanes.
                if write.mask.is_some() {
                    read_rows(seals, at, write.region, of_operand(0));
                }
                if Fault::DroppedPart.affects(session.cpu) && moves_a_part(session, &roots, write) {
                    seals.operand(at, 1, Soft);
                }
                of_operand(0).max(of_operand(1)).map(|_| Rows::FromAnywhere)
            }
            None if at.is(LLVMShuffleVector) && !at.ty().scalar().is_int(1) => {
                guard_shuffle(seals, at, [0, 1].map(of_operand))
            }
            None if is_looked_through(at) => {
                if !at.is(LLVMBitCast) && joins_narrowed_lanes(at.operand(0)) {
                    seals.operand(at, 0, Soft);
                }
                if at.is(LLVMBitCast) && may_be_extended_anew(at) {
                    let source = at.operand(0);
                    // The seal of bytes ends in a read with gaps.
                    if source.ty().scalar().is_int(8) {
                        seals.result(at, Soft);
                        continue;
                    }
                    let has_gaps = of_operand(0).is_some() || narrowed.contains(&source);
                    if has_gaps || starts_inside_a_lane(session, roots.of(source), at) {
                        seals.operand(at, 0, Soft);
                        continue;
                    }
                }
                let is_split = at.ty().count() > at.operand(0).ty().count();
                let gets_rows = is_split && narrowed.contains(&at.value());
                of_operand(0).or(gets_rows.then_some(Rows::FromTheirStart))
            }
            None => {
                if let Some(call) = session.callees.region(at) {
                    let has_gaps = of_operand(0).is_some() || narrowed.contains(&call.vector);
                    indexed::guard_region(seals, session, at, call, has_gaps);
                }
                None
            }
        };
        rows.extend(own.map(|own| (at.value(), own)));
    }
}

/// The vectors that the back end itself reads with gaps from wider elements, and their parts.
fn narrowed_vectors(session: &mut Session, function: Function) -> FxHashSet<Value> {
    let mut narrowed = FxHashSet::default();
    for at in function.instructions_in_order().filter(|at| at.ty().count() > 1) {
        let is_gathered = at.is(LLVMLoad) && may_be_gathered(session, at);
        let is_read = session.callees.direct_region(at).is_some_and(|call| call.new.is_none());
        let is_part = (is_read || at.is(LLVMBitCast)) && narrowed.contains(&at.operand(0));
        if is_sealable(at.value()) && (at.is(LLVMTrunc) || is_gathered || is_part) {
            narrowed.insert(at.value());
        }
    }
    narrowed
}

/// The back end loads bytes or words that fill no block into a dword each.
fn may_be_gathered(session: &Session, load: Instruction) -> bool {
    let Some(bits @ (8 | 16)) = session.module.scalar_bits(load.ty()) else { return false };
    let bytes = load.ty().count() * bits / 8;
    let is_block = match session.cpu.has_lsc() {
        true => bytes.is_multiple_of(4),
        false => bytes >= 16 && bytes.is_power_of_two(),
    };
    !is_block || load.alignment() < 4
}

/// The back end sees through a phi once it has unrolled or peeled its loop.
fn phis_with_rows(session: &mut Session, function: Function) -> Vec<Value> {
    let mut pending = Vec::from_iter(function.instructions().filter(|&at| {
        let has_gaps =
            |read: Region| !read.is_contiguous() && (read.stride, read.vstride) != (0, 0);
        session
            .callees
            .direct_region(at)
            .is_some_and(|call| call.new.is_none() && has_gaps(call.region))
    }));
    let (mut seen, mut phis) = (FxHashSet::default(), Vec::new());
    while let Some(at) = pending.pop() {
        for user in at.users().filter(|&user| user.ty().count() > 1 && seen.insert(user)) {
            if user.is(LLVMPHI) {
                phis.push(user.value());
            }
            if user.is(LLVMPHI)
                || is_looked_through(user)
                || session.callees.direct_region(user).is_some()
            {
                pending.push(user);
            }
        }
    }
    phis
}

fn is_looked_through(cast: Instruction) -> bool {
    matches!(cast.opcode(), Some(LLVMBitCast | LLVMZExt | LLVMSExt | LLVMTrunc))
}

/// `Fault::SelectedRows`. The back end also makes selects of masked writes and of some arithmetic.
fn may_be_moved_in_halves(session: &mut Session, at: Instruction, read: Region) -> bool {
    read.has_rows()
        && Fault::SelectedRows.affects(session.cpu)
        && session.module.scalar_bits(at.ty()) == Some(64)
        && at.users().any(|user| !only_sends(session, user))
}

/// `Fault::RepeatedQwordRead`. The back end moves a bitcast in front of the read.
fn may_repeat_qwords(session: &Session, at: Instruction, read: Region) -> bool {
    let is_to_qwords = |user: Instruction| {
        user.is(LLVMBitCast) && session.module.scalar_bits(user.ty()) == Some(64)
    };
    Fault::RepeatedQwordRead.affects(session.cpu)
        && read.read_form(8).repeats_in_rows
        && at.users().any(is_to_qwords)
}

pub fn only_sends(session: &mut Session, user: Instruction) -> bool {
    user.is(LLVMStore) || matches!(session.callees.of(user), Callee::Message(_))
}

/// `Fault::NarrowedMask`. The back end copies such an extension to each block that uses it.
fn may_be_copied_mask(source: Instruction, read: Region) -> bool {
    /// Keeps the time linear. More users count as lying elsewhere.
    const MOST_USERS: usize = 64;
    let widens_mask =
        (source.is(LLVMZExt) || source.is(LLVMSExt)) && is_mask(source.operand(0).ty());
    let is_elsewhere = |(number, user): (usize, Instruction)| {
        user.block() != source.block() || number >= if read.count == 1 { 1 } else { MOST_USERS }
    };
    widens_mask && source.users().enumerate().any(is_elsewhere)
}

/// `Fault::SkippedRecast`. The seal of bytes ends in a truncation too.
fn joins_narrowed_lanes(value: Value) -> bool {
    value.is(LLVMBitCast)
        && value.ty().count() > 1
        && value.operand(0).ty().count() != value.ty().count()
        && (value.operand(0).is(LLVMTrunc) || value.operand(0).ty().scalar().is_int(8))
}

/// `Fault::ExtendedRecast`. The back end also extends bytes and words to store them or to compute.
fn may_be_extended_anew(cast: Instruction) -> bool {
    let (module, lanes) = (cast.function().module(), cast.ty().count());
    let may_extend = |user: Instruction| {
        matches!(user.opcode(), Some(LLVMZExt | LLVMSExt | LLVMBitCast | LLVMPHI))
    };
    lanes > 1
        && is_sealable(cast.value())
        && is_sealable(cast.operand(0))
        && lanes != cast.operand(0).ty().count()
        && match module.scalar_bits(cast.ty()) {
            Some(8 | 16) => true,
            Some(32) => cast.users().any(may_extend),
            _ => false,
        }
}

/// Whether it is a read that the back end cannot make on a bitcast of the whole vector.
fn starts_inside_a_lane(session: &mut Session, part: Value, cast: Instruction) -> bool {
    let Some(read) = session.callees.region(part).filter(|call| call.new.is_none()) else {
        return false;
    };
    let bits = |value: Value| i64::from(session.module.scalar_bits(value.ty()).expect("numbers"));
    let offsets = [read.region.start, read.vector.ty().count().into()];
    read.indirect.is_some()
        || offsets.iter().any(|lanes| lanes * bits(part) % bits(cast.value()) != 0)
}

fn repeats_a_register(at: Instruction, read: Region) -> bool {
    read.vstride == 0
        && read.stride > 0
        && read.width < read.count
        && at.function().module().total_bits(at.ty()) > Some(REGISTER_BITS)
}

/// `Fault::ShiftedRows`: a run that starts at a multiple of its own length starts in the first
/// column of any rows that it fills.
fn read_rows(
    seals: &mut Seals,
    at: Instruction,
    read: Region,
    source: Option<Rows>,
) -> Option<Rows> {
    if read.count == 1 {
        return None;
    }
    // `Fault::DroppedOrder`. Unlike a hard seal, this one also stays on bytes and on 64 bits.
    if (2..read.count).contains(&read.width) && (1..read.stride).contains(&read.vstride) {
        seals.operand(at, 0, Distinct(0));
        // Moves that fill a vector together are dropped together, whatever wrote their source, and a
        // comparison with zero is left to the instruction that wrote it.
        let may_compare =
            |user: Instruction| matches!(user.opcode(), Some(LLVMICmp | LLVMFCmp | LLVMBitCast));
        if at.users().any(|user| may_compare(user) || calls(user, &["wrregioni", "wrregionf"])) {
            seals.result(at, Distinct(0));
        }
    }
    let own = (!read.is_contiguous()).then_some(Rows::FromTheirStart);
    let Some(source) = source else { return own };
    let stride = if read.width == 1 { read.vstride } else { read.stride };
    let span = i64::from(read.count) * stride;
    let is_shifted = source == Rows::FromAnywhere || span > 0 && read.start % span >= stride;
    if is_shifted {
        seals.operand(at, 0, Soft);
        return own;
    }
    Some(if read.start == 0 { Rows::FromTheirStart } else { Rows::FromAnywhere })
}

/// The back end makes regions of its own choice of a shuffle that is left.
fn guard_shuffle(seals: &mut Seals, at: Instruction, sources: [Option<Rows>; 2]) -> Option<Rows> {
    for (position, rows) in sources.into_iter().enumerate() {
        let change = at.operand(position).as_instruction().filter(|&change| is_widened(change));
        if rows.is_some() || change.is_some_and(|change| change.operands().any(is_a_slice)) {
            seals.operand(at, position, Soft);
        }
    }
    (!is_a_slice(at.value()) && at.value().spread_scalar().is_none()).then_some(Rows::FromAnywhere)
}

fn is_a_slice(value: Value) -> bool {
    value.shuffle_mask().is_some_and(|mask| mask.windows(2).all(|pair| pair[1] == pair[0] + 1))
}

/// Whether the back end does it once to a whole vector, if it finds it done to each piece.
fn is_widened(change: Instruction) -> bool {
    match change.opcode() {
        Some(LLVMAdd | LLVMSub | LLVMFAdd | LLVMFSub) => change.operands().any(Value::is_constant),
        Some(LLVMBitCast | LLVMTrunc) => true,
        _ => calls(change, &["fabs"]),
    }
}

/// `Fault::WidenedPieces`, for a piece that is read, changed and written.
fn guard_piecewise(seals: &mut Seals, session: &mut Session, write: RegionCall) {
    /// The back end takes pieces within so many elements for the same.
    const BLUR: i64 = 8;
    const MOST_CHANGES: usize = 8;
    let Some(change) = write.new.and_then(Value::as_instruction).filter(|&at| is_widened(at))
    else {
        return;
    };
    // LLVM merges the changes that follow each other.
    let earlier = |at: &Instruction| {
        at.operands().filter_map(Value::as_instruction).find(|&of| is_widened(of))
    };
    let changes = Vec::from_iter(successors(Some(change), earlier).take(MOST_CHANGES));
    let operands = || changes.iter().flat_map(|at| at.operands());
    let mut parts = operands().filter_map(Value::as_instruction);
    let Some(read) = parts.find_map(|part| session.callees.direct_region(part)) else { return };
    let is_piece = read.new.is_none()
        && read.region.is_contiguous()
        && read.vector.ty().count() == write.vector.ty().count()
        && (2..read.vector.ty().count()).contains(&read.region.count);
    let (from, to) = (read.region.start, write.region.start);
    let is_uneven =
        |operand: Value| operand.elements().is_some() && operand.splat_source().is_none();
    let differs = from != to || write.mask.is_some() || operands().any(is_uneven);
    if is_piece && from / BLUR == to / BLUR && differs {
        seals.result(change, Soft);
    }
}

/// `Fault::DroppedPart`. Any part of any vector may have that form, once the back end has cut the
/// vector's instruction and merged the two vectors.
fn moves_a_part(session: &mut Session, roots: &Roots, write: RegionCall) -> bool {
    write.new.and_then(|new| session.callees.direct_region(roots.of(new))).is_some_and(|read| {
        read.new.is_none()
            && read.region.is_contiguous()
            && session.module.total_bits(read.vector.ty()) > Some(REGISTER_BITS)
    })
}
