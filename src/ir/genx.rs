//! Building calls of GenX intrinsics.

use super::{Builder, Call, Effects, Function, Type, Value};
use crate::plan::region::Region;
use crate::target::intrinsics::{Access, Intrinsic, Role};
use crate::target::lsc;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// The position of a wrregion's mask among its operands.
pub const WRITE_MASK: usize = 7;

const READ: [&str; 2] = ["rdregioni", "rdregionf"];
const WRITE: [&str; 2] = ["wrregioni", "wrregionf"];
const CONSTANT: &str = "constanti";
const DUMMY_MOVE: &str = "dummy.mov";
const HOLD: &str = "output.1";
const READ_PREDICATE: &str = "rdpredregion";

fn for_element(names: &[&'static str; 2], ty: Type) -> &'static str {
    names[usize::from(ty.scalar().float_bits().is_some())]
}

/// For a region and the types of its vector, new value and mask: the callee and the arguments of an
/// earlier call. Looking up their types and constants would take longer than making the call.
pub(super) type Templates =
    FxHashMap<(Region, [Option<Type>; 3]), (Function, SmallVec<[Value; 8]>)>;

impl Builder {
    /// Calls a region intrinsic on `values`: the vector, and for a write the new value and the mask.
    fn region_call(
        &self,
        region: Region,
        values: [Option<Value>; 3],
        first_call: impl FnOnce() -> Value,
    ) -> Value {
        let key = (region, values.map(|value| value.map(Value::ty)));
        if let Some((callee, arguments)) = self.templates.borrow_mut().get_mut(&key) {
            for (at, value) in [0, 1, WRITE_MASK].into_iter().zip(values) {
                if let Some(value) = value {
                    arguments[at] = value;
                }
            }
            return self.call(*callee, arguments).value();
        }
        let call = first_call();
        let model = call.as_call().expect("a region is a call");
        let template = (model.callee(), model.arguments().collect());
        self.templates.borrow_mut().insert(key, template);
        call
    }

    /// The byte index of a region's start in a vector of type `ty`.
    pub fn region_index(&self, ty: Type, region: Region) -> Value {
        let bits = self.module().scalar_bits(ty).filter(|bits| *bits >= 8);
        let index = region.start * i64::from(bits.expect("a region element has whole bytes") / 8);
        assert!(i16::try_from(index).is_ok(), "region index {index} is past i16");
        self.int(16, index)
    }

    fn region_operands(&self, region: Region, index: Value) -> [Value; 5] {
        [
            self.int(32, region.vstride),
            self.int(32, region.width.into()),
            self.int(32, region.stride),
            index,
            self.int_type(32).undef(),
        ]
    }

    /// An rdregion that starts at the byte `index` (an i16, or one for each row) in place of the
    /// region's own start. `result` may be a scalar type.
    pub fn rdregion(&self, result: Type, vector: Value, region: Region, index: Value) -> Value {
        let [vstride, width, stride, index, parent] = self.region_operands(region, index);
        let overloads = [result, vector.ty(), index.ty()];
        let arguments = [vector, vstride, width, stride, index, parent];
        self.call_genx(for_element(&READ, result), Effects::None, &overloads, result, &arguments)
            .value()
    }

    /// The wrregion twin of `rdregion`; without a mask, every element is written.
    pub fn wrregion(
        &self,
        old: Value,
        new: Value,
        region: Region,
        index: Value,
        mask: Option<Value>,
    ) -> Value {
        let [vstride, width, stride, index, parent] = self.region_operands(region, index);
        let (ty, mask) = (old.ty(), mask.unwrap_or_else(|| self.int(1, 1)));
        let overloads = [ty, new.ty(), index.ty(), mask.ty()];
        let arguments = [old, new, vstride, width, stride, index, parent, mask];
        self.call_genx(for_element(&WRITE, ty), Effects::None, &overloads, ty, &arguments).value()
    }

    /// Reads a region as a vector. Reads of a constant, or of a whole vector, need no call.
    pub fn read_region(&self, vector: Value, region: Region) -> Value {
        let ty = vector.ty();
        if region.is_whole(ty.count()) {
            return vector;
        }
        if vector.is_constant() {
            let lanes = region.indices().map(|at| vector.element(at as u32));
            if let Some(lanes) = lanes.collect::<Option<Vec<Value>>>() {
                return Value::constant_vector(&lanes);
            }
        }
        self.region_call(region, [Some(vector), None, None], || {
            self.rdregion(ty.vector(region.count), vector, region, self.region_index(ty, region))
        })
    }

    /// Writes a region. Writes among constants, or of a whole vector, need no call.
    pub fn write_region(&self, old: Value, new: Value, region: Region) -> Value {
        let ty = old.ty();
        if new.ty() == ty && region.is_whole(ty.count()) {
            return new;
        }
        if new.is_constant()
            && let (Some(mut lanes), Some(written)) = (old.elements(), new.elements())
        {
            for (at, lane) in region.indices().zip(written) {
                lanes[at as usize] = lane;
            }
            return Value::constant_vector(&lanes);
        }
        self.write_region_where(old, new, region, None)
    }

    /// Writes the elements of a region that `mask` enables.
    pub fn write_region_where(
        &self,
        old: Value,
        new: Value,
        region: Region,
        mask: Option<Value>,
    ) -> Value {
        self.region_call(region, [Some(old), Some(new), mask], || {
            self.wrregion(old, new, region, self.region_index(old.ty(), region), mask)
        })
    }

    /// A scalar in each of `lanes` lanes, as one stride-0 read.
    pub fn broadcast(&self, scalar: Value, lanes: u32) -> Value {
        self.read_region(self.as_vector(scalar), Region::strided(0, lanes, 0))
    }

    /// A scalar as a vector of one lane; a vector as it is.
    pub fn as_vector(&self, value: Value) -> Value {
        match value.ty().lanes() {
            Some(_) => value,
            None if value.is_constant() => Value::constant_vector(&[value]),
            None => self.bitcast(value, value.ty().vector(1)),
        }
    }

    pub fn rdpredregion(&self, predicate: Value, first: u32, lanes: u32) -> Value {
        self.region_call(Region::contiguous(first, lanes), [Some(predicate), None, None], || {
            let result = predicate.ty().vector(lanes);
            let arguments = [predicate, self.int(32, first.into())];
            self.call_genx(
                READ_PREDICATE,
                Effects::None,
                &[result, predicate.ty()],
                result,
                &arguments,
            )
            .value()
        })
    }

    /// An integer constant that no optimizer sees through.
    pub fn opaque_constant(&self, constant: Value) -> Value {
        let ty = constant.ty();
        self.call_genx(CONSTANT, Effects::None, &[ty], ty, &[constant]).value()
    }

    /// Keeps a scalar in use, at the cost of one machine instruction.
    pub fn dummy_move(&self, scalar: Value) {
        let word = self.zext_or_trunc(self.to_bits(scalar), 16);
        self.call_genx(DUMMY_MOVE, Effects::Writes, &[], self.module().context().void(), &[word]);
    }

    /// Keeps all of a value in use, in one run of registers. It becomes no machine instruction.
    pub fn hold(&self, value: Value) {
        let void = self.module().context().void();
        self.call_genx(HOLD, Effects::Writes, &[value.ty()], void, &[value]);
    }

    /// Calls a memory intrinsic. `operand` is asked for each role; where it has no answer, data is
    /// undefined and a scalar has its neutral value.
    pub fn message(
        &self,
        intrinsic: &'static Intrinsic,
        result: Type,
        mut operand: impl FnMut(Role) -> Option<Value>,
    ) -> Call {
        let neutral = |role: Role| {
            let value = match role {
                Role::Scale => intrinsic.is_lsc().into(),
                Role::SubOpcode => intrinsic.sub_opcode.expect("an atomic names its operation"),
                Role::VectorSize => 1,
                Role::Order => lsc::SCATTERED,
                _ => 0,
            };
            intrinsic.bits(role).map_or_else(|| result.undef(), |bits| self.int(bits, value as i64))
        };
        let roles = intrinsic.operands.iter();
        let arguments: SmallVec<[Value; 16]> =
            roles.map(|&role| operand(role).unwrap_or_else(|| neutral(role))).collect();
        let type_of =
            |&role: &Role| intrinsic.position(role).map_or(result, |at| arguments[at].ty());
        let overloads: SmallVec<[Type; 4]> = intrinsic.suffix.iter().map(type_of).collect();
        let effects = match intrinsic.access {
            Access::Load => Effects::Reads,
            _ => Effects::Writes,
        };
        self.call_genx(&intrinsic.name, effects, &overloads, result, &arguments)
    }
}
