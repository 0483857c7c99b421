//! A value as the bytes or the dwords that memory would hold, which is the way of every load, store
//! and bitcast.

use super::number::Number;
use super::widths::Widths;
use crate::ir::{Builder, Opcode, Type, Value};

/// A vector of integers of `bits` bits.
#[derive(Clone, Copy)]
pub struct Units<'a> {
    widths: &'a Widths<'a>,
    bits: u32,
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

/// All limbs of the first lane, then all of the second, and so on.
fn interleave(builder: &Builder, limbs: &[Value]) -> Value {
    let count = limbs.len() as u32;
    let length = limbs[0].ty().count() * count;
    let mut whole = limbs[0].ty().scalar().vector(length).zero();
    for (number, &limb) in (0..).zip(limbs) {
        let source = |at: u32| if at % count == number { length + at / count } else { at };
        let order = Vec::from_iter((0..length).map(|at| source(at) as i32));
        whole = builder.shuffle(whole, with_lanes(builder, limb, length), &order);
    }
    whole
}

impl<'a> Units<'a> {
    /// As wide as the narrowest limb, unless one of `exact` must fill them and does not.
    pub fn serving(widths: &'a Widths, exact: impl IntoIterator<Item = Type>) -> Units<'a> {
        let bytes = Units { widths, bits: 8 };
        let fills = |ty| (8 * bytes.count(ty)).is_multiple_of(widths.narrowest());
        if exact.into_iter().all(fills) {
            Units { widths, bits: widths.narrowest() }
        } else {
            bytes
        }
    }

    fn lane_bits(self, ty: Type) -> u32 {
        self.widths.builder.module().scalar_bits(ty).expect("numbers")
    }

    fn count(self, ty: Type) -> u32 {
        (ty.count() * self.lane_bits(ty)).div_ceil(self.bits)
    }

    pub fn holding(self, ty: Type) -> Type {
        self.widths.builder.int_type(self.bits).vector(self.count(ty))
    }

    /// The lanes of the flag registers that hold a mask.
    fn flag_lanes(self, lanes: u32) -> u32 {
        if lanes > 32 {
            lanes.next_multiple_of(32)
        } else {
            lanes.next_power_of_two().max(self.bits)
        }
    }

    /// The limbs of a `ty` as its units, which zeros may follow.
    pub fn pack(self, ty: Type, limbs: &[Value]) -> Value {
        let builder = self.widths.builder;
        let whole = if ty.scalar().is_int(1) {
            with_lanes(builder, limbs[0], self.flag_lanes(ty.count()))
        } else if ty.lanes().is_some() && limbs.len() > 1 {
            interleave(builder, limbs)
        } else if self.widths.is_odd(ty) && ty.lanes().is_some() {
            return self.regroup(limbs[0], self.lane_bits(ty), self.bits, self.count(ty));
        } else if let &[limb] = limbs {
            limb
        } else {
            let empty = limbs[0].ty().vector(limbs.len() as u32).undef();
            let insert = |all, (at, &limb)| builder.insert_element(all, limb, builder.int(32, at));
            (0..).zip(limbs).fold(empty, insert)
        };
        builder.bitcast_unfolded(whole, self.holding(whole.ty()))
    }

    /// The limbs of the `ty` that `units` start with.
    pub fn unpack(self, units: Value, ty: Type) -> Vec<Value> {
        let (widths, builder, bits) = (self.widths, self.widths.builder, self.lane_bits(ty));
        let read = |whole: Type| {
            builder.bitcast_unfolded(with_lanes(builder, units, self.count(whole)), whole)
        };
        if ty.scalar().is_int(1) {
            return vec![with_lanes(
                builder,
                read(ty.vector(self.flag_lanes(ty.count()))),
                ty.count(),
            )];
        }
        let limb = builder.int_type(widths.limb_bits(bits));
        let limbs = match (ty.lanes(), widths.limb_count(bits)) {
            _ if !widths.is_odd(ty) => return vec![read(ty)],
            (Some(lanes), 1) => vec![self.regroup(units, self.bits, bits, lanes)],
            (Some(lanes), count) => {
                let all = read(limb.vector(lanes * count));
                let of_each_lane =
                    |at| Vec::from_iter((0..lanes).map(|lane| (lane * count + at) as i32));
                (0..count)
                    .map(|at| builder.shuffle(all, all.ty().zero(), &of_each_lane(at)))
                    .collect()
            }
            (None, 1) => vec![read(limb)],
            (None, count) => {
                let all = read(limb.vector(count));
                (0..count)
                    .map(|at| builder.extract_element(all, builder.int(32, at.into())))
                    .collect()
            }
        };
        Number::cut(widths, bits, limbs).limbs
    }

    /// Cuts the bits of lanes of `from` bits into `count` lanes of `to` bits, in which further bits may
    /// follow. Each round brings every new lane one of the old lanes that it overlaps.
    fn regroup(self, vector: Value, from: u32, to: u32, count: u32) -> Value {
        let (builder, length) = (self.widths.builder, vector.ty().count());
        let shift = |opcode, value: Value, counts: Vec<i64>| match counts.iter().all(|&by| by == 0)
        {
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
                // Widened last, since Intel's back end misreads strides over widened bytes on XeLP.
                let picked = builder.shuffle(vector, vector.ty().zero(), &sources);
                let picked = builder.zext_or_trunc(
                    picked,
                    self.widths.limb_bits(from).max(self.widths.limb_bits(to)),
                );
                shift(Opcode::LLVMShl, shift(Opcode::LLVMLShr, picked, down), up)
            })
        };
        let joined =
            (0..).map_while(round).reduce(|all, more| builder.binary(Opcode::LLVMOr, all, more));
        builder.zext_or_trunc(joined.expect("a lane"), self.widths.limb_bits(to))
    }
}
