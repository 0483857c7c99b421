//! Registers have no type, so a front end may spell a message's data with other elements, or with
//! more of them. The splitter works on the canonical spelling, with these conversions around it.

use super::wide::Wide;
use crate::decode::message::Message;
use crate::ir::{Builder, Type, Value};
use crate::plan::region::Region;
use crate::target::intrinsics::Role;

/// `message` with canonical operands.
pub fn canonical(builder: &Builder, message: &Message) -> Wide {
    let mut wide = Wide::of(message);
    if let Some(base) = wide.get(Role::Base) {
        wide = wide.with(Role::Base, builder.zext_or_trunc(base, wide.intrinsic.address_bits()));
    }
    for &role in message.spare_sources() {
        wide = wide.with(role, None);
    }
    if message.has_canonical_data() {
        return wide;
    }
    wide.element = Some(builder.int_type(8 * message.shape.element_bytes));
    let ty = wide.data().expect("only data has spellings");
    for role in [Role::Data, Role::Old, Role::Source0, Role::Source1] {
        wide = wide.with(role, wide.get(role).map(|value| leading_bytes(builder, value, ty)));
    }
    wide
}

/// The canonical `result` in the type of `message`. Bytes past it keep the old value.
pub fn as_spelled(builder: &Builder, message: &Message, result: Value) -> Value {
    let ty = message.call.ty();
    if message.has_canonical_data() {
        return builder.bitcast(result, ty);
    }
    let old = builder.to_bits(message.get(Role::Old).unwrap_or_else(|| ty.undef()));
    let unit = common_unit(builder, old.ty(), result.ty());
    let (whole, part) = (in_units(builder, old, unit), in_units(builder, result, unit));
    let joined = builder.write_region(whole, part, Region::contiguous(0, part.ty().count()));
    builder.from_bits(builder.bitcast(joined, old.ty()), ty)
}

/// The first bytes of `value`, as the vector of integers `ty`.
fn leading_bytes(builder: &Builder, value: Value, ty: Type) -> Value {
    let bits = builder.to_bits(value);
    let unit = common_unit(builder, bits.ty(), ty);
    let count = ty.count() * element_bits(builder, ty) / unit;
    let leading = builder.read_region(in_units(builder, bits, unit), Region::contiguous(0, count));
    builder.bitcast(leading, ty)
}

fn element_bits(builder: &Builder, ty: Type) -> u32 {
    builder.module().scalar_bits(ty).expect("a decoded element")
}

fn common_unit(builder: &Builder, one: Type, other: Type) -> u32 {
    element_bits(builder, one).min(element_bits(builder, other))
}

fn in_units(builder: &Builder, integers: Value, unit: u32) -> Value {
    let ty = integers.ty();
    let count = ty.count() * element_bits(builder, ty) / unit;
    builder.bitcast(integers, builder.int_type(unit).vector(count))
}
