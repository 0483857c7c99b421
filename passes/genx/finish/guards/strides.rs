//! Avoids `Fault::HoistedStride`: a read that skips elements takes them from pieces of one size.
//!
//!     shufflevector <7 x i32> %x, <0, 2, 4, 6>    =>    shufflevector (seal (%x in 8 lanes)), <0, 2, 4, 6>
//!
//! The back end cuts a vector of 7 into pieces of 4, 2 and 1. If those lie within the bounds of such a
//! read, it lets them write the read's result, as if the read skipped nothing. It makes such a read of a
//! truncation too, and of other arithmetic on a part of each element.

use super::seals::{Strength, seal};
use crate::decode::callee::Callee;
use crate::decode::region::{AnyRegion, RegionCall};
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Builder, Function, Instruction, Value};
use crate::plan::region::Region;
use rustc_hash::FxHashMap;

/// How the back end writes a vector.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Pieces {
    /// Of the narrowest elements that a piece is written as.
    element_bits: u32,
    /// The bits of each piece, if they are all alike and have no gaps.
    even_bits: Option<u32>,
}

impl Pieces {
    fn is_uneven(&self) -> bool {
        self.even_bits.is_none()
    }
}

pub fn rewrite(session: &mut Session, function: Function) {
    let (mut known, mut evened) = (FxHashMap::default(), FxHashMap::default());
    for at in Vec::from_iter(function.instructions_in_order()) {
        let region = region_call(session, at);
        if let Some(pieces) = pieces(session, &known, at, region) {
            known.insert(at.value(), pieces);
        }
        if region.is_none() && may_read_parts(session, at) {
            even_joined_operands(session, &known, at);
        }
        let is_uneven = |source: &Value| known.get(source).is_some_and(Pieces::is_uneven);
        if !skips_elements(at, region) || !at.operands().take(2).any(|of| is_uneven(&of)) {
            continue;
        }
        session.begin(at);
        let builder = &session.builder;
        let mut even = |position: usize| {
            let source = at.operand(position);
            *evened
                .entry((source, at.block()))
                .or_insert_with(|| in_even_pieces(builder, source, Strength::Hard))
        };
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

fn may_read_parts(session: &mut Session, at: Instruction) -> bool {
    let moves_whole = matches!(at.opcode(), Some(LLVMStore | LLVMBitCast | LLVMPHI));
    !moves_whole && !matches!(session.callees.of(at), Callee::Message(_) | Callee::OtherGenx)
}

/// For the operands whose elements each join several of those that were written.
fn even_joined_operands(session: &mut Session, known: &FxHashMap<Value, Pieces>, at: Instruction) {
    for (position, operand) in Vec::from_iter(at.operands().enumerate()) {
        if let Some(pieces) = known.get(&operand).filter(|pieces| pieces.is_uneven())
            && session.module.scalar_bits(operand.ty()) > Some(pieces.element_bits)
        {
            session.begin(at);
            let builder = &session.builder;
            let own_lanes = Region::contiguous(0, operand.ty().count());
            let even = in_even_pieces(builder, operand, Strength::Distinct(0));
            at.set_operand(position, builder.read_region(even, own_lanes));
        }
    }
}

pub fn region_call(session: &mut Session, at: Instruction) -> Option<RegionCall> {
    let Callee::Region(kind) = session.callees.of(at) else { return None };
    match AnyRegion::decode(session.module, at.as_call()?, kind) {
        Ok(AnyRegion::Data(region)) if region.indirect.is_none() => Some(region),
        _ => None,
    }
}

/// `None` for a vector that is written at once, or in pieces that fill their registers.
fn pieces(
    session: &Session,
    known: &FxHashMap<Value, Pieces>,
    at: Instruction,
    region: Option<RegionCall>,
) -> Option<Pieces> {
    let (count, bits) = (at.ty().lanes()?, session.module.scalar_bits(at.ty())?);
    if bits == 1 {
        return None;
    }
    let is_made_of_source = region.is_some() || at.is(LLVMBitCast) || at.is(LLVMInsertElement);
    let of_source = if is_made_of_source { known.get(&at.operand(0)).copied() } else { None };
    let element_bits = of_source.map_or(bits, |source| source.element_bits.min(bits));
    let uneven = Pieces { element_bits, even_bits: None };
    let written = match region {
        _ if !count.is_power_of_two() || at.is(LLVMShuffleVector) => return Some(uneven),
        Some(write) if write.new.is_some() => write.region,
        None if at.is(LLVMInsertElement) => Region::contiguous(0, 1),
        _ if of_source?.even_bits < Some(bits) => return Some(uneven),
        _ => return of_source,
    };
    let even = Pieces { element_bits, even_bits: Some(written.count * bits) };
    let is_alike = written.count == count || at.operand(0).is_undef() || of_source == Some(even);
    let is_even = is_alike && written.is_contiguous() && written.count.is_power_of_two();
    Some(if is_even { even } else { uneven })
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
    seal(builder, whole, strength)
}
