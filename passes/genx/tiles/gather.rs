//! Builds a vector from a list of lanes, as few regions.

use super::lanes::{Lane, MOST_BITS, Tracer, element_bits, lane_count};
use crate::ir::Opcode::*;
use crate::ir::{Builder, Instruction, Type, Value};
use crate::plan::region::Region;
use rustc_hash::FxHashMap;

/// A destination with a longer stride is written an element at a time, and a source spans many registers.
const LONGEST_STRIDE: i64 = 4;
const LEAST_PIECE: u32 = 8;

/// Lanes that are evenly spaced in their source, and in the result.
struct Run {
    source: Value,
    from: Region,
    to: Region,
}

/// `ty` has as many bits as all the lanes.
pub fn gather(builder: &Builder, lanes: &[Lane], bits: u32, ty: Type) -> Value {
    if let Some(source) = whole_source(lanes, bits) {
        return builder.bitcast(source, ty);
    }
    let runs = runs(lanes, bits);
    if runs
        .iter()
        .any(|run| !run.from.is_contiguous() || !run.to.is_contiguous() || run.to.count <= 4)
        && let Some(pairs) = paired(lanes, bits)
    {
        return gather(builder, &pairs, 2 * bits, ty);
    }
    let is_own = element_bits(ty) == Some(bits) && !ty.holds_bfloat();
    let element = if is_own { ty.scalar() } else { builder.int_type(bits) };
    let view = |source: Value| builder.bitcast(source, element.vector(lane_count(source, bits)));
    if runs.iter().any(|run| run.to.stride > LONGEST_STRIDE && run.to.count > 2)
        && let Some(lanes) = joined(builder, lanes, bits, element)
    {
        return gather(builder, &lanes, bits, ty);
    }
    if let ([lane], [_]) = (lanes, &runs[..]) {
        let index = builder.int(32, lane.index.into());
        return builder.bitcast(builder.extract_element(view(lane.source), index), ty);
    }
    let constant = |lane: &Lane| match is_listed(*lane, bits) {
        true => builder.bitcast(lane.source, element),
        false => element.undef(),
    };
    let mut result = Value::constant_vector(&Vec::from_iter(lanes.iter().map(constant)));
    for Run { source, from, to } in runs {
        result = builder.write_region(result, builder.read_region(view(source), from), to);
    }
    builder.bitcast(result, ty)
}

/// The same lanes, with each piece of a wider sum or product computed anew. That costs what its copy would,
/// and its operands need not be laid out as the wide vector first.
pub fn computed_in_pieces(builder: &Builder, tracer: &mut Tracer, lanes: &[Lane]) -> Vec<Lane> {
    let mut all = Vec::new();
    for piece in lanes.chunk_by(|one, next| *next == Lane { index: one.index + 1, ..*one }) {
        let (Lane { source, index }, count) = (piece[0], piece.len() as u32);
        let is_cheap =
            matches!(source.opcode(), Some(LLVMAdd | LLVMSub | LLVMFAdd | LLVMFSub | LLVMFMul));
        let is_part = (LEAST_PIECE..source.ty().count()).contains(&count);
        let Some(at) = source.as_instruction().filter(|_| is_cheap && is_part) else {
            all.extend(piece);
            continue;
        };
        let (ty, bits) = (at.ty().scalar().vector(count), element_bits(at.ty()).expect("numbers"));
        let operands = Vec::from_iter(at.operands().map(|operand| {
            gather(builder, &tracer.lanes(operand, bits)[index as usize..][..piece.len()], bits, ty)
        }));
        let source = builder.clone_as(at, ty, &operands).value();
        all.extend((0..count).map(|index| Lane { source, index }));
    }
    all
}

/// Makes the consumers of the old lanes take the new ones, which lie in the same blocks. One that comes
/// before a new lane keeps the old.
pub fn substitute(builder: &Builder, tracer: &mut Tracer, changes: &[(Lane, Lane)], bits: u32) {
    let sources = Vec::from_iter(changes.iter().map(|(old, _)| old.source));
    let changes: FxHashMap<Lane, Lane> = changes.iter().copied().collect();
    let mut takers = Vec::new();
    for (user, position) in tracer.consumers(&sources, bits) {
        let lanes = tracer.lanes(user.operand(position), bits);
        let place = user.as_phi().map_or(user, |phi| phi.incoming_block(position).terminator());
        let is_later = |at: Instruction| at.block() == place.block() && !at.comes_before(place);
        let mut new = lanes.iter().filter_map(|lane| changes.get(lane)).peekable();
        if new.peek().is_some()
            && !new.any(|lane| lane.source.as_instruction().is_some_and(is_later))
        {
            takers.push((user, position, place, changed(&lanes, &changes)));
        }
    }
    // A phi takes one value for all edges from one block.
    let mut built: FxHashMap<(Value, Instruction), Value> = FxHashMap::default();
    for (user, position, place, lanes) in takers {
        let old = user.operand(position);
        let new = *built.entry((old, place)).or_insert_with(|| {
            builder.before(place);
            gather(builder, &lanes, bits, old.ty())
        });
        user.set_operand(position, new);
    }
}

pub fn changed(lanes: &[Lane], changes: &FxHashMap<Lane, Lane>) -> Vec<Lane> {
    lanes.iter().map(|lane| *changes.get(lane).unwrap_or(lane)).collect()
}

/// How many stretches the lanes have that one region reads: near each other, and evenly spaced.
pub fn stretches<T: PartialEq>(mut lanes: &[(T, u32)]) -> usize {
    let step = |pair: &[(T, u32)]| {
        let step = i64::from(pair[1].1) - i64::from(pair[0].1);
        (pair[0].0 == pair[1].0 && (0..=LONGEST_STRIDE).contains(&step)).then_some(step)
    };
    let mut count = 0;
    while !lanes.is_empty() {
        let first = lanes.get(..2).and_then(step);
        let more = lanes.windows(2).take_while(|pair| first.is_some() && step(pair) == first);
        (lanes, count) = (&lanes[1 + more.count()..], count + 1);
    }
    count
}

/// Whether the lane is a constant of its own.
fn is_listed(lane: Lane, bits: u32) -> bool {
    let ty = lane.source.ty();
    lane.source.is_constant() && ty.lanes().is_none() && element_bits(ty) == Some(bits)
}

fn whole_source(lanes: &[Lane], bits: u32) -> Option<Value> {
    let source = lanes.iter().find(|lane| !lane.is_undefined())?.source;
    let is_in_place =
        |(&lane, index): (&Lane, u32)| lane.is_undefined() || lane == Lane { source, index };
    let is_whole = lane_count(source, bits) as usize == lanes.len();
    (is_whole && lanes.iter().zip(0..).all(is_in_place)).then_some(source)
}

/// The same as half as many lanes, up to a dword each.
fn paired(lanes: &[Lane], bits: u32) -> Option<Vec<Lane>> {
    let pair = |pair: &[Lane]| {
        let &[Lane { source, index }, second] = pair else { return None };
        let is_pair = index % 2 == 0 && second == Lane { source, index: index + 1 };
        (is_pair && lane_count(source, bits).is_multiple_of(2))
            .then_some(Lane { source, index: index / 2 })
    };
    lanes.chunks(2).map(pair).collect::<Option<_>>().filter(|_| bits < 32)
}

/// Lays several sources end to end, so that a column of them can be read as one region.
fn joined(builder: &Builder, lanes: &[Lane], bits: u32, element: Type) -> Option<Vec<Lane>> {
    let (mut starts, mut all) = (FxHashMap::default(), Vec::new());
    for &Lane { source, .. } in lanes.iter().filter(|&&lane| !is_listed(lane, bits)) {
        starts.entry(source).or_insert_with(|| {
            let start = all.len() as u32;
            all.extend((0..lane_count(source, bits)).map(|index| Lane { source, index }));
            start
        });
    }
    let count = all.len() as u32;
    if starts.len() == 1 || count > MOST_BITS / bits || all.len() > 8 * lanes.len() {
        return None;
    }
    let source = gather(builder, &all, bits, element.vector(count));
    let moved = |lane: &Lane| match starts.get(&lane.source) {
        Some(start) => Lane { source, index: start + lane.index },
        None => *lane,
    };
    Some(lanes.iter().map(moved).collect())
}

fn runs(lanes: &[Lane], bits: u32) -> Vec<Run> {
    let mut sources: Vec<(Value, Vec<(u32, u32)>)> = Vec::new();
    let mut numbers = FxHashMap::default();
    for (lane, place) in lanes.iter().zip(0..).filter(|(lane, _)| !is_listed(**lane, bits)) {
        let number = *numbers.entry(lane.source).or_insert_with(|| {
            sources.push((lane.source, Vec::new()));
            sources.len() - 1
        });
        sources[number].1.push((lane.index, place));
    }
    let mut all = Vec::new();
    for (source, mut copies) in sources {
        let by_place = progressions(source, &copies);
        copies.sort_unstable();
        let by_index = progressions(source, &copies);
        let is_dense = by_index.iter().all(|run| run.to.stride <= LONGEST_STRIDE);
        all.extend(if is_dense && by_index.len() < by_place.len() { by_index } else { by_place });
    }
    all
}

/// Each copy has its index in the source, and its place in the result.
fn progressions(source: Value, mut copies: &[(u32, u32)]) -> Vec<Run> {
    let step = |pair: &[(u32, u32)]| {
        (i64::from(pair[1].0) - i64::from(pair[0].0), i64::from(pair[1].1) - i64::from(pair[0].1))
    };
    let mut runs = Vec::new();
    while let Some(&(index, place)) = copies.first() {
        let first = copies.get(..2).map(step).filter(|&(read, write)| read >= 0 && write > 0);
        let count = 1 + copies.windows(2).take_while(|pair| Some(step(pair)) == first).count();
        let (read, write) = first.unwrap_or((1, 1));
        let from = Region::strided(index, count as u32, read);
        runs.push(Run { source, from, to: Region::strided(place, count as u32, write) });
        copies = &copies[count..];
    }
    runs
}
