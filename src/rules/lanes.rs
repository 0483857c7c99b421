//! Moving lanes between vectors. Throughout, a scalar stands for a piece of one lane.

use crate::ir::walk::replace;
use crate::ir::{Builder, Instruction, Opcode, Type, Value};
use std::ops::Range;

/// A lane of a vector, or a scalar and 0. `None` is undefined.
pub type Lane = Option<(Value, u32)>;

pub fn piece_type(scalar: Type, width: usize) -> Type {
    if width == 1 { scalar.scalar() } else { scalar.vector(width as u32) }
}

pub fn spread(builder: &Builder, scalar: Value, lanes: Option<u32>) -> Value {
    match lanes {
        Some(lanes) if scalar.is_constant() => {
            Value::constant_vector(&vec![scalar; lanes as usize])
        }
        Some(lanes) => builder.splat(scalar, lanes),
        None => scalar,
    }
}

pub fn lanes_of(pieces: &[Value]) -> Vec<Lane> {
    let lanes = |&piece: &Value| (0..piece.ty().count()).map(move |lane| Some((piece, lane)));
    pieces.iter().flat_map(lanes).collect()
}

pub fn lane(builder: &Builder, piece: Value, lane: u32) -> Value {
    match piece.ty().lanes() {
        Some(_) => builder.extract_element(piece, builder.int(32, lane.into())),
        None => piece,
    }
}

/// Some neighbouring lanes of a vector, as a piece.
pub fn slice(builder: &Builder, vector: Value, range: Range<u32>) -> Value {
    let lanes: Vec<Lane> = range.map(|lane| Some((vector, lane))).collect();
    pick(builder, vector.ty(), &lanes)
}

/// The vector of type `ty` that starts with the lanes of `pieces`. The two halves are joined
/// first, so that the masks of the shuffles hold N log N lanes in all.
pub fn join(builder: &Builder, ty: Type, pieces: &[Value]) -> Value {
    fn halves(builder: &Builder, scalar: Type, pieces: &[Value]) -> Vec<Lane> {
        if pieces.len() <= 2 {
            return lanes_of(pieces);
        }
        let (low, high) = pieces.split_at(pieces.len().next_power_of_two() / 2);
        lanes_of(&[low, high].map(|half| pick(builder, scalar, &halves(builder, scalar, half))))
    }
    let mut lanes = halves(builder, ty, pieces);
    lanes.resize(ty.count() as usize, None);
    match pick(builder, ty, &lanes) {
        scalar if scalar.ty() != ty => spread(builder, scalar, Some(1)),
        whole => whole,
    }
}

/// Builds one piece from lanes of any others, two sources a shuffle where their types allow.
pub fn pick(builder: &Builder, scalar: Type, lanes: &[Lane]) -> Value {
    let ty = piece_type(scalar, lanes.len());
    if let [only] = *lanes {
        return only.map_or(ty.undef(), |(piece, at)| lane(builder, piece, at));
    }
    let mut sources: Vec<Value> = Vec::new();
    for &(source, _) in lanes.iter().flatten() {
        if !sources.contains(&source) && !source.is_undef() {
            sources.push(source);
        }
    }
    let (mut vectors, scalars): (Vec<Value>, Vec<Value>) =
        sources.into_iter().partition(|source| source.ty().lanes().is_some());
    let mask = |from: &[Value]| -> Vec<i32> {
        let index = |&lane: &Lane| {
            let (source, at) = lane?;
            let operand = from.iter().position(|&other| other == source)? as u32;
            Some((operand * source.ty().count() + at) as i32)
        };
        lanes.iter().map(|lane| index(lane).unwrap_or(-1)).collect()
    };

    let mut result: Option<Value> = None;
    while let Some(first) = vectors.pop() {
        let (taken, mask) = if result.is_some() && first.ty() == ty {
            (first, mask(&[first]))
        } else {
            let twin = vectors.iter().position(|other| other.ty() == first.ty());
            let second = twin.map_or(first.ty().undef(), |twin| vectors.remove(twin));
            let mask = mask(&[first, second][..1 + usize::from(twin.is_some())]);
            let in_place: Vec<i32> =
                (0..).zip(&mask).map(|(at, &from)| if from < 0 { -1 } else { at }).collect();
            let is_in_place = first.ty() == ty && mask == in_place;
            (if is_in_place { first } else { builder.shuffle(first, second, &mask) }, in_place)
        };
        let width = lanes.len() as i32;
        let blend = (0..).zip(mask).map(|(at, from)| if from < 0 { at } else { width + from });
        let blend: Vec<i32> = blend.collect();
        result = Some(result.map_or(taken, |so_far| builder.shuffle(so_far, taken, &blend)));
    }
    if let (None, &[only]) = (result, &scalars[..]) {
        return builder.splat(only, lanes.len() as u32);
    }
    let inserted = (0..).zip(lanes).filter_map(|(at, &lane)| Some((at, lane?.0)));
    inserted
        .filter(|(_, source)| scalars.contains(source))
        .fold(result.unwrap_or(ty.undef()), |piece, (at, scalar)| {
            builder.insert_element(piece, scalar, builder.int(32, at))
        })
}

/// `count` neighbouring lanes from `first`, as a vector even if it is one.
pub fn neighbours(builder: &Builder, vector: Value, first: u32, count: u32) -> Value {
    if count == vector.ty().count() {
        return vector;
    }
    let lanes: Vec<i32> = (first as i32..).take(count as usize).collect();
    builder.shuffle(vector, vector.ty().undef(), &lanes)
}

/// Spells a scalar access as a masked one, which is what the checker reads.
pub fn as_one_lane(builder: &Builder, at: Instruction) -> Instruction {
    builder.before(at);
    let access = at.as_memory_access().expect("a load or a store");
    let (pointer, align) = (access.pointer(), at.alignment());
    let (none, on) =
        (access.moved_type().vector(1).undef(), builder.int_type(1).vector(1).constant(1));
    let (masked, result) = if at.is(Opcode::LLVMStore) {
        let data = builder.insert_element(none, at.operand(0), builder.int(32, 0));
        (builder.masked_write(pointer, align, on, data), at.value())
    } else {
        let load = builder.masked_read(pointer, align, on, none);
        (load, lane(builder, load.value(), 0))
    };
    masked.copy_access_metadata(at);
    replace(at, result);
    masked
}
