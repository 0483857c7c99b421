//! A value as the bytes that memory would hold, which is the way of every load, store and bitcast.

use super::is_odd;
use super::number::{Number, limb_bits, limb_count};
use crate::ir::{Builder, Opcode, Type, Value};

fn element_bits(builder: &Builder, ty: Type) -> u32 {
    builder.module().scalar_bits(ty).expect("numbers")
}

pub fn byte_count(builder: &Builder, ty: Type) -> u32 {
    (ty.count() * element_bits(builder, ty)).div_ceil(8)
}

/// The lanes of the flag registers that hold a mask.
fn flag_lanes(lanes: u32) -> u32 {
    if lanes > 32 { lanes.next_multiple_of(32) } else { lanes.next_power_of_two().max(8) }
}

/// The first `lanes` of a vector, followed by zeros if it has fewer.
pub fn with_lanes(builder: &Builder, vector: Value, lanes: u32) -> Value {
    let own = vector.ty().count();
    if own == lanes {
        return vector;
    }
    let kept: Vec<i32> = (0..lanes).map(|lane| lane.min(own) as i32).collect();
    builder.shuffle(vector, vector.ty().zero(), &kept)
}

/// The limbs of a `ty` as its bytes, which zeros may follow.
pub fn to_bytes(builder: &Builder, ty: Type, limbs: &[Value]) -> Value {
    let whole = if ty.scalar().is_int(1) {
        with_lanes(builder, limbs[0], flag_lanes(ty.count()))
    } else if is_odd(ty) && ty.lanes().is_some() {
        return regroup(builder, limbs[0], element_bits(builder, ty), 8, byte_count(builder, ty));
    } else if let &[limb] = limbs {
        limb
    } else {
        let empty = limbs[0].ty().vector(limbs.len() as u32).undef();
        let insert = |all, (at, &limb)| builder.insert_element(all, limb, builder.int(32, at));
        (0..).zip(limbs).fold(empty, insert)
    };
    builder.bitcast_unfolded(whole, builder.int_type(8).vector(byte_count(builder, whole.ty())))
}

/// The limbs of the `ty` that `bytes` start with.
pub fn from_bytes(builder: &Builder, bytes: Value, ty: Type) -> Vec<Value> {
    let read = |whole: Type| {
        builder.bitcast_unfolded(with_lanes(builder, bytes, byte_count(builder, whole)), whole)
    };
    let bits = element_bits(builder, ty);
    if ty.scalar().is_int(1) {
        return vec![with_lanes(builder, read(ty.vector(flag_lanes(ty.count()))), ty.count())];
    }
    let limb = builder.int_type(limb_bits(bits));
    let limbs = match (ty.lanes(), limb_count(bits)) {
        _ if !is_odd(ty) => return vec![read(ty)],
        (Some(lanes), _) => vec![regroup(builder, bytes, 8, bits, lanes)],
        (None, 1) => vec![read(limb)],
        (None, count) => {
            let all = read(limb.vector(count));
            (0..count).map(|at| builder.extract_element(all, builder.int(32, at.into()))).collect()
        }
    };
    Number::cut(builder, bits, limbs).limbs
}

/// Cuts the bits of lanes of `from` bits into `count` lanes of `to` bits, in which further bits may
/// follow. Each round brings every new lane one of the old lanes that it overlaps.
fn regroup(builder: &Builder, vector: Value, from: u32, to: u32, count: u32) -> Value {
    let length = vector.ty().count();
    let shift = |opcode, value: Value, counts: Vec<i64>| match counts.iter().all(|&by| by == 0) {
        true => value,
        false => builder.binary(opcode, value, value.ty().constants(counts)),
    };
    let round = |round: u32| {
        let (mut sources, mut down, mut up) = (Vec::new(), Vec::new(), Vec::new());
        for lane in 0..count {
            let source = lane * to / from + round;
            let distance = i64::from(source * from) - i64::from(lane * to);
            let overlaps = source < length && distance < to.into();
            sources.push(if overlaps { source } else { length } as i32);
            down.push((-distance).max(0));
            up.push(if overlaps { distance.max(0) } else { 0 });
        }
        sources.iter().any(|&source| source < length as i32).then(|| {
            // Widened last, since the back end misreads strides over widened bytes on XeLP.
            let picked = builder.shuffle(vector, vector.ty().zero(), &sources);
            let picked = builder.zext_or_trunc(picked, limb_bits(from.max(to)));
            shift(Opcode::LLVMShl, shift(Opcode::LLVMLShr, picked, down), up)
        })
    };
    let joined =
        (0..).map_while(round).reduce(|all, more| builder.binary(Opcode::LLVMOr, all, more));
    builder.zext_or_trunc(joined.expect("a lane"), limb_bits(to))
}
