//! Avoids `Fault::HoistedStride`: a read that skips elements takes them from pieces of one size.
//!
//!     shufflevector <7 x i32> %x, <0, 2, 4, 6>    =>    shufflevector (seal (%x in 8 lanes)), <0, 2, 4, 6>
//!
//! The back end cuts a vector of 7 into pieces of 4, 2 and 1. If those lie within the bounds of such a
//! read, it lets them write the read's result, as if the read skipped nothing. It makes such a read of a
//! truncation too, and of other arithmetic on a part of each element.

use super::seals::{Strength, seal};
use crate::decode::callee::calls;
use crate::decode::region::RegionCall;
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::contents::is_mask;
use crate::ir::{Builder, Function, Instruction, Value};
use crate::plan::region::Region;
use rustc_hash::FxHashMap;

/// How the back end writes a vector.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pieces {
    /// Each has so many bits, and no gaps.
    Even(u32),
    Uneven,
}

pub fn rewrite(session: &mut Session, function: Function) {
    let (mut known, mut copies) = (FxHashMap::default(), FxHashMap::default());
    let mut evened = |builder: &Builder, at: Instruction, position: usize, strength: Strength| {
        let source = at.operand(position);
        *copies
            .entry((source, at.block(), strength))
            .or_insert_with(|| in_even_pieces(builder, source, strength))
    };
    for at in Vec::from_iter(function.instructions_in_order()) {
        let region = session.callees.direct_region(at);
        if let Some(pieces) = pieces(session, &known, at, region) {
            known.insert(at.value(), pieces);
        }
        let is_uneven = |source: &Value| known.get(source) == Some(&Pieces::Uneven);
        if may_read_parts(at) && is_uneven(&at.operand(0)) && !is_mask(at.ty()) {
            session.begin(at);
            let (builder, count) = (&session.builder, at.operand(0).ty().count());
            let even = evened(builder, at, 0, Strength::Distinct(0));
            at.set_operand(0, builder.read_region(even, Region::contiguous(0, count)));
        }
        if !skips_elements(at, region) || !at.operands().take(2).any(|of| is_uneven(&of)) {
            continue;
        }
        session.begin(at);
        let builder = &session.builder;
        let mut even = |position| evened(builder, at, position, Strength::Hard);
        let new = match region {
            Some(read) => {
                let source = even(0);
                builder.rdregion(at.ty(), source, read.region, at.operand(4))
            }
            None => {
                let (first, second) = (even(0), even(1));
                let (count, padded) =
                    (at.operand(0).ty().count() as i32, first.ty().count() as i32);
                let moved = |lane| if lane < count { lane } else { lane - count + padded };
                let mask = at.shuffle_mask().expect("a shuffle");
                builder.shuffle(first, second, &Vec::from_iter(mask.into_iter().map(moved)))
            }
        };
        if let Some(pieces) = known.remove(&at.value()) {
            known.insert(new, pieces);
        }
        session.replace(at, new);
    }
}

/// Whether the back end may make of it a move of one part of each element.
fn may_read_parts(at: Instruction) -> bool {
    match at.opcode() {
        Some(LLVMTrunc) => true,
        Some(LLVMShl | LLVMLShr | LLVMAShr | LLVMAnd) => {
            at.ty().scalar().is_int(64) || at.users().any(|user| user.is(LLVMTrunc))
        }
        _ => false,
    }
}

/// `None` for a vector that is written at once, or in pieces that fill their registers.
fn pieces(
    session: &mut Session,
    known: &FxHashMap<Value, Pieces>,
    at: Instruction,
    region: Option<RegionCall>,
) -> Option<Pieces> {
    let (count, bits) = (at.ty().lanes()?, session.module.scalar_bits(at.ty())?);
    let of_source = || known.get(&at.operand(0)).copied();
    let written = match region {
        _ if bits == 1 => return None,
        _ if !count.is_power_of_two() || at.is(LLVMShuffleVector) => return Some(Pieces::Uneven),
        Some(RegionCall { new: Some(new), .. }) if is_read_with_gaps(session, new) => {
            return Some(Pieces::Uneven);
        }
        Some(write) if write.new.is_some() => write.region,
        // It may take several moves, of which the last loses its dead lanes.
        Some(read) if read.region.has_rows() => return Some(Pieces::Uneven),
        Some(_) => return of_source(),
        None if at.is(LLVMInsertElement) => Region::contiguous(0, 1),
        // The back end may find that a phi has only one value.
        None if at.is(LLVMPHI) => {
            let is_pieced = |of: Value| {
                known.contains_key(&of) || of.as_instruction().is_some_and(writes_piece)
            };
            return at.operands().any(is_pieced).then_some(Pieces::Uneven);
        }
        None if at.is(LLVMBitCast) => {
            return match of_source()? {
                Pieces::Even(piece) if piece < bits => Some(Pieces::Uneven),
                same => Some(same),
            };
        }
        None => return None,
    };
    let own = Pieces::Even(written.count * bits);
    let is_alike = written.count == count || at.operand(0).is_undef() || of_source() == Some(own);
    let is_even = is_alike && written.is_contiguous() && written.count.is_power_of_two();
    Some(if is_even { own } else { Pieces::Uneven })
}

/// The back end may cut the move of such a value.
fn is_read_with_gaps(session: &mut Session, value: Value) -> bool {
    let region = value.as_instruction().and_then(|at| session.callees.direct_region(at));
    region.is_some_and(|read| {
        read.new.is_none() && read.region.count > 1 && !read.region.is_contiguous()
    })
}

fn writes_piece(at: Instruction) -> bool {
    at.is(LLVMInsertElement) || at.is(LLVMShuffleVector) || calls(at, &["wrregioni", "wrregionf"])
}

fn skips_elements(at: Instruction, region: Option<RegionCall>) -> bool {
    let lanes: Vec<i64> = match (region, at.shuffle_mask()) {
        (Some(read), _) if read.new.is_none() && read.region.run_length() == 1 => {
            read.region.indices().collect()
        }
        (_, Some(mask)) => mask.into_iter().map(i64::from).collect(),
        _ => return false,
    };
    lanes.windows(2).any(|pair| pair[0] >= 0 && pair[1] > pair[0] + 1)
}

fn in_even_pieces(builder: &Builder, vector: Value, strength: Strength) -> Value {
    let count = vector.ty().count();
    let padded = vector.ty().scalar().vector(count.next_power_of_two()).undef();
    if vector.is_undef() {
        return padded;
    }
    let whole = match count.is_power_of_two() {
        true => vector,
        false => builder.write_region(padded, vector, Region::contiguous(0, count)),
    };
    // The first seal may be merged with a read, and be cut into that one's pieces.
    seal(builder, seal(builder, whole, Strength::Soft), strength)
}
