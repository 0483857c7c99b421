//! The statements that cross lanes.

use super::program::Program;
use crate::types::{BOOL, INTS, Scalar};
use crate::writer::Value;

impl Program<'_> {
    pub fn lane(&mut self, lanes: usize) -> String {
        if self.one_in(3) {
            self.index(1, lanes).to_string()
        } else {
            format!("i32 {}", self.random.usize(..lanes))
        }
    }

    pub fn some_lane(&mut self, vector: &Value) -> Value {
        let lane = self.lane(vector.ty.lanes);
        self.writer.value(vector.ty.scalar.lanes(1), format!("extractelement {vector}, {lane}"))
    }

    pub fn with_lane(&mut self, vector: &Value, element: &Value) -> Value {
        let lane = self.lane(vector.ty.lanes);
        self.writer.value(vector.ty, format!("insertelement {vector}, {element}, {lane}"))
    }

    pub fn broadcast(&mut self, element: &Value, lanes: usize) -> Value {
        let ty = element.ty.scalar.lanes(lanes);
        let first = self.writer.value(ty, format!("insertelement {ty} poison, {element}, i32 0"));
        self.shuffled(&first, &Value { ty, name: "poison".into() }, &vec![0; lanes])
    }

    pub fn splat_or_insert(&mut self) -> Vec<Value> {
        let ty = self.any_type().scalar.lanes(self.width());
        let element = self.pick(ty.scalar.lanes(1));
        if self.random.bool() {
            let vector = self.pick(ty);
            return vec![self.with_lane(&vector, &element)];
        }
        vec![self.broadcast(&element, ty.lanes)]
    }

    pub fn extract_or_reduce(&mut self) -> Vec<Value> {
        let vector = self.vector(|_| true);
        let (ty, one) = (vector.ty, vector.ty.scalar.lanes(1));
        if self.one_in(3) {
            return vec![self.some_lane(&vector)];
        }
        if ty.scalar == BOOL && self.random.bool() {
            return vec![self.use_as_bits(&vector)];
        }
        let mut arguments = vec![vector];
        let name = if ty.scalar.is_float() {
            arguments.insert(0, self.pick(one));
            "fadd"
        } else {
            self.random
                .choice(["or", "and", "xor", "add", "mul", "smin", "smax", "umin", "umax"])
                .unwrap()
        };
        let typed =
            Vec::from_iter(arguments.iter().map(|value| (value.ty.to_string(), &value.name[..])));
        let call = self.writer.intrinsic(
            &one.to_string(),
            &format!("vector.reduce.{name}.{}", ty.suffix()),
            &typed,
        );
        let result = self.writer.value(one, call);
        arguments.iter().chain([&result]).for_each(|value| self.writer.watch_for_subnormals(value));
        vec![result]
    }

    fn use_as_bits(&mut self, mask: &Value) -> Value {
        let bits = self.packed(mask);
        if self.one_in(3) {
            return self.resized(bits, self.scalars[0].lanes(1));
        }
        let (test, with) = (self.random.choice(["eq", "ne"]).unwrap(), self.random.i8(-1..=0));
        self.writer.value(BOOL.lanes(1), format!("icmp {test} {bits}, {with}"))
    }

    /// The same bits as other integers: a vector, a number, or a mask.
    pub fn recast(&mut self) -> Vec<Value> {
        let scalar =
            if self.one_in(4) { self.scalars[0] } else { self.random.choice(INTS).unwrap() };
        let ty = if self.one_in(3) {
            scalar.lanes(1)
        } else {
            self.vector(|own| INTS.contains(&own)).ty
        };
        let (bits, most_lanes) = (8 * ty.bytes(), self.most_lanes());
        let fits = |other: &Scalar| {
            let own = other.bits() as usize;
            *other != ty.scalar && bits.is_multiple_of(own) && bits / own <= most_lanes
        };
        let others = Vec::from_iter(INTS.into_iter().chain([BOOL]).filter(fits));
        let Some(other) = self.random.choice(others) else { return Vec::new() };
        let (source, ty) = (self.pick(ty), other.lanes(bits / other.bits() as usize));
        vec![self.writer.value(ty, format!("bitcast {source} to {ty}"))]
    }

    pub fn select_whole(&mut self) -> Vec<Value> {
        let on = self.vector(|_| true);
        let (condition, off) = (self.pick(BOOL.lanes(1)), self.pick(on.ty));
        vec![self.writer.value(on.ty, format!("select {condition}, {on}, {off}"))]
    }
}
