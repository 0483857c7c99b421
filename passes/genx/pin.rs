//! `opt -passes='genx-pin<cpu=Xe2>'`: keeps the back end from cutting a predicated instruction at a lane
//! where it then reads the wrong flags (`Fault::NarrowedPredicate`).
//!
//! The back end drops the leading lanes that nobody reads, four at a time. One read of an aligned lane
//! stops that, and changes no value:
//!
//!     %s = select %mask, ...                 %s = select %mask, ...
//!     %r = rdregion %s, lanes 4..8     =>    dummy.mov (lane 0 of %s)
//!                                            %r = rdregion %s, lanes 4..8

use crate::decode::callee::Callees;
use crate::decode::element_bytes;
use crate::decode::liveness::LiveLanes;
use crate::driver::{Session, Sites, Stage};
use crate::ir::{Builder, Instruction, Module, Opcode, Value};
use crate::plan::region::Region;
use crate::target::MAX_VECTOR_BYTES;
use crate::target::faults::Fault;
use crate::target::legality::{Action, Flags, Form, ReadLanes, action};

/// The back end cuts a wider instruction into pieces of this many lanes, and narrows each.
pub const PIECE_LANES: u32 = 32;

pub const STAGE: Stage = Stage { check: |_, _| {}, run };

/// An instruction that runs under flags.
#[derive(Clone, Copy)]
struct Predicated {
    instruction: Instruction,
    /// The lanes of its result that the flags stand for.
    lanes: Region,
    flags: Flags,
}

/// A predicated instruction that the back end would cut at the wrong lane.
pub struct Narrowed {
    pub instruction: Instruction,
    pub form: Form,
    /// The lane whose use prevents that.
    lane: u32,
}

fn run(session: &mut Session, sites: &Sites) {
    keep_library_calls_whole(session, sites);
    for Narrowed { instruction, lane, .. } in narrowed(session, sites) {
        session.begin(instruction.first_after());
        pin(&session.builder, instruction.value(), lane);
        session.remark(instruction, c"Pinned", || {
            format!("kept lane {lane} in use, so that the back end reads the right flags")
        });
    }
}

/// Avoids `Fault::NarrowedCall`: the back end drops no lanes between the first and the last in use.
fn keep_library_calls_whole(session: &mut Session, sites: &Sites) {
    if !Fault::NarrowedCall.affects(session.cpu) || sites.regions.is_empty() {
        return;
    }
    let calls =
        Vec::from_iter(sites.function.instructions().filter(|&at| becomes_library_call(at)));
    if calls.is_empty() {
        return;
    }
    let live = LiveLanes::of(sites.function, &mut session.callees);
    let ends = calls.into_iter().flat_map(|at| [(at, 0), (at, at.ty().count() - 1)]);
    for (at, lane) in Vec::from_iter(ends.filter(|&(at, lane)| !live.has(at, lane))) {
        session.begin(at.first_after());
        pin(&session.builder, at.value(), lane);
    }
}

pub fn becomes_library_call(at: Instruction) -> bool {
    at.ty().count() > 1 && is_library_operation(at)
}

pub fn is_library_operation(at: Instruction) -> bool {
    use Opcode::*;
    let is_long = |value: Value| value.ty().scalar().is_int(64);
    match at.opcode() {
        Some(LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem | LLVMFRem) => true,
        Some(LLVMFPToSI | LLVMFPToUI | LLVMSIToFP | LLVMUIToFP) => {
            is_long(at.value()) || is_long(at.operand(0))
        }
        _ => false,
    }
}

pub fn narrowed(session: &mut Session, sites: &Sites) -> Vec<Narrowed> {
    let (module, cpu) = (session.module, session.cpu);
    // Only a region leaves lanes unread.
    if !Fault::NarrowedPredicate.affects(cpu) || sites.regions.is_empty() {
        return Vec::new();
    }
    let find = |at: Instruction| predicated(module, &mut session.callees, at);
    let candidates: Vec<Predicated> = sites.function.instructions().filter_map(find).collect();
    let mut pins = Vec::new();
    if candidates.is_empty() {
        return pins;
    }
    let mut live = LiveLanes::of(sites.function, &mut session.callees);
    // A pin revives lanes of earlier instructions, which may then need one too.
    loop {
        let before = pins.len();
        for &Predicated { instruction, lanes, flags } in candidates.iter().rev() {
            for start in (0..lanes.count).step_by(PIECE_LANES as usize) {
                let is_live = |&element: &u32| live.has(instruction, lanes.index(element) as u32);
                let piece = start..lanes.count.min(start + PIECE_LANES);
                let Some(first) = piece.clone().find(is_live) else { continue };
                let read =
                    ReadLanes { first, last: piece.rev().find(is_live).unwrap_or(first), flags };
                let form = Form::Predicated(read);
                if action(cpu, form) != Action::Legal {
                    let lane = lanes.index(first - first % read.alignment()) as u32;
                    live.read(instruction, lane..lane + 1);
                    pins.push(Narrowed { instruction, form, lane });
                }
            }
        }
        if pins.len() == before {
            return pins;
        }
    }
}

fn predicated(
    module: Module,
    callees: &mut Callees,
    instruction: Instruction,
) -> Option<Predicated> {
    use Opcode::*;
    let whole = Region::contiguous(0, instruction.ty().lanes()?);
    let (flags, lanes) = match instruction.opcode()? {
        LLVMSelect | LLVMZExt | LLVMSExt | LLVMUIToFP | LLVMSIToFP => {
            (instruction.operand(0), whole)
        }
        LLVMCall => {
            let write = callees.direct_region(instruction)?;
            (write.mask?, write.region)
        }
        // The back end predicates arithmetic on an extended mask, or on a select of a constant.
        LLVMAdd | LLVMSub | LLVMMul | LLVMAnd | LLVMOr | LLVMXor | LLVMShl | LLVMLShr
        | LLVMAShr | LLVMFAdd | LLVMFSub | LLVMFMul => {
            (instruction.operands().find_map(mask_of_constants)?, whole)
        }
        _ => return None,
    };
    let has_flags =
        flags.ty().lanes().is_some() && flags.ty().scalar().is_int(1) && !flags.is_constant();
    // A select of predicates is logic on the flag registers.
    let bytes = element_bytes(module, instruction.ty()).ok()?;
    let fits_regions = u64::from(bytes * whole.count) <= MAX_VECTOR_BYTES;
    let flags = match flags.operator() {
        _ if instruction.is(LLVMZExt) || instruction.is(LLVMSExt) => Flags::Extended,
        Some(LLVMAnd | LLVMOr | LLVMXor | LLVMSelect) => Flags::Combined,
        _ => Flags::Plain,
    };
    (has_flags && fits_regions).then_some(Predicated { instruction, lanes, flags })
}

/// The mask by which a lane of `value` may be a constant.
pub fn mask_of_constants(value: Value) -> Option<Value> {
    use Opcode::*;
    let chooses = match value.opcode()? {
        LLVMSelect => value.operand(1).is_constant() || value.operand(2).is_constant(),
        LLVMZExt | LLVMSExt | LLVMUIToFP | LLVMSIToFP => value.operand(0).ty().scalar().is_int(1),
        _ => false,
    };
    chooses.then(|| value.operand(0))
}

pub fn pin(builder: &Builder, vector: Value, lane: u32) {
    let (bits, place) = (builder.to_bits(vector), Region::contiguous(lane, 1));
    let one =
        builder.rdregion(bits.ty().scalar(), bits, place, builder.region_index(bits.ty(), place));
    builder.dummy_move(one);
}
