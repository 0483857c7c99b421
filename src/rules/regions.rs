//! Region intrinsics as plain IR. A direct region is a shuffle or two; an indirect one goes element
//! by element.

use crate::decode::region::{AnyRegion, RegionCall};
use crate::ir::{Builder, IntPredicate, Opcode, Type, Value};

/// Emits the value of a region call whose type is `result`. An indirect read outside its vector
/// gives `undefined(element type)`, and such a write is dropped.
pub fn to_plain_ir(
    builder: &Builder,
    result: Type,
    region: AnyRegion,
    undefined: impl Fn(Type) -> Value,
) -> Value {
    let value = match region {
        AnyRegion::Predicate(region) => {
            let places: Vec<i32> = (region.first as i32..).take(region.lanes as usize).collect();
            match region.new {
                None => read(builder, region.predicate, &places),
                Some(new) => write(builder, region.predicate, new, &places),
            }
        }
        AnyRegion::Data(call) => data_region(builder, &call, undefined),
    };
    match result.lanes() {
        Some(_) => value,
        None => builder.extract_element(value, builder.int(32, 0)),
    }
}

fn data_region(builder: &Builder, call: &RegionCall, undefined: impl Fn(Type) -> Value) -> Value {
    let vector = as_vector(builder, call.vector);
    let region = call.region;
    // With an index for each row, the vertical stride is ignored.
    let has_row_indices = call.indirect.is_some_and(|index| index.ty().lanes().is_some());
    let vstride = if has_row_indices { 0 } else { region.vstride };
    let place = |element: u32| {
        let (row, column) = (element / region.width, element % region.width);
        region.start + i64::from(row) * vstride + i64::from(column) * region.stride
    };
    let places = (0..region.count).map(place);

    let new = call.new.map(|new| as_vector(builder, new));
    if call.indirect.is_none() {
        let places: Vec<i32> = places.clone().map(|place| place as i32).collect();
        match (new, call.mask) {
            (None, _) => return read(builder, vector, &places),
            (Some(new), None) => return write(builder, vector, new, &places),
            (Some(new), Some(mask)) if are_distinct(&places) => {
                let merged = builder.select(mask, new, read(builder, vector, &places));
                return write(builder, vector, merged, &places);
            }
            _ => {}
        }
    }

    let starts = row_starts(builder, call);
    let places = places.enumerate().map(|(element, place)| {
        builder.add(starts[element / region.width as usize], builder.int(32, place))
    });
    match new {
        None => read_each(builder, vector, places, undefined(vector.ty().scalar())),
        Some(new) => write_each(builder, vector, new, places, call.mask),
    }
}

fn as_vector(builder: &Builder, value: Value) -> Value {
    match value.ty().lanes() {
        Some(_) => value,
        None => builder.insert_element(value.ty().vector(1).undef(), value, builder.int(32, 0)),
    }
}

fn are_distinct(places: &[i32]) -> bool {
    let mut sorted = places.to_vec();
    sorted.sort_unstable();
    sorted.windows(2).all(|pair| pair[0] != pair[1])
}

fn read(builder: &Builder, vector: Value, places: &[i32]) -> Value {
    builder.shuffle(vector, vector.ty().undef(), places)
}

/// Of several elements with one place, the last is written.
fn write(builder: &Builder, old: Value, new: Value, places: &[i32]) -> Value {
    let count = old.ty().count() as i32;
    let (mut spread, mut blend) = (vec![-1; count as usize], Vec::from_iter(0..count));
    for (element, &place) in places.iter().enumerate() {
        (spread[place as usize], blend[place as usize]) = (element as i32, count + place);
    }
    builder.shuffle(old, read(builder, new, &spread), &blend)
}

/// What the run-time index adds to the places of each row, in elements.
fn row_starts(builder: &Builder, call: &RegionCall) -> Vec<Value> {
    let rows = call.region.count / call.region.width;
    let Some(index) = call.indirect else { return vec![builder.int(32, 0); rows as usize] };
    let bytes = builder.module().scalar_bits(call.vector.ty()).expect("a checked element") / 8;
    let in_elements = |index: Value| {
        let shift = builder.int(32, bytes.ilog2().into());
        builder.binary(Opcode::LLVMAShr, builder.sext_or_trunc(index, 32), shift)
    };
    match index.ty().lanes() {
        None => vec![in_elements(index); rows as usize],
        Some(_) => (0..rows)
            .map(|row| in_elements(builder.extract_element(index, builder.int(32, row.into()))))
            .collect(),
    }
}

/// Whether `place` is in `vector`, and a place that always is.
fn clamp(builder: &Builder, vector: Value, place: Value) -> (Value, Value) {
    let count = builder.int(32, vector.ty().count().into());
    let is_inside = builder.compare(IntPredicate::LLVMIntULT, place, count);
    (is_inside, builder.select(is_inside, place, builder.int(32, 0)))
}

fn read_each(
    builder: &Builder,
    vector: Value,
    places: impl ExactSizeIterator<Item = Value>,
    outside: Value,
) -> Value {
    let empty = vector.ty().vector(places.len() as u32).undef();
    places.zip(0..).fold(empty, |result, (place, element)| {
        let (is_inside, place) = clamp(builder, vector, place);
        let value = builder.select(is_inside, builder.extract_element(vector, place), outside);
        builder.insert_element(result, value, builder.int(32, element))
    })
}

fn write_each(
    builder: &Builder,
    old: Value,
    new: Value,
    places: impl Iterator<Item = Value>,
    mask: Option<Value>,
) -> Value {
    places.zip(0..).fold(old, |result, (place, element)| {
        let element = builder.int(32, element);
        let (mut is_written, place) = clamp(builder, old, place);
        if let Some(mask) = mask {
            let is_on = mask.ty().lanes().map_or(mask, |_| builder.extract_element(mask, element));
            is_written = builder.select(is_on, is_written, builder.int(1, 0));
        }
        let kept = builder.extract_element(result, place);
        let value = builder.select(is_written, builder.extract_element(new, element), kept);
        builder.insert_element(result, value, place)
    })
}
