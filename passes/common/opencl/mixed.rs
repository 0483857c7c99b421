//! The functions whose parameters differ in type: shuffles and `upsample`.

use super::BuiltIn;
use crate::ir::Opcode::*;
use crate::ir::Value;
use crate::rules::formulas::{by_constant, width};

pub fn build(on: &BuiltIn) -> Option<Value> {
    match (on.name, on.given) {
        ("shuffle", &[x, mask]) => shuffle(on, x, mask),
        ("shuffle2", &[x, y, mask]) if x.ty() == y.ty() => {
            let both = Vec::from_iter(0..2 * x.ty().lanes()? as i32);
            shuffle(on, on.builder.shuffle(x, y, &both), mask)
        }
        ("upsample", &[high, low]) if high.ty() == low.ty() => upsample(on, high, low),
        _ => None,
    }
}

/// Only the low bits of an index count.
fn shuffle(on: &BuiltIn, source: Value, mask: Value) -> Option<Value> {
    let (builder, result) = (on.builder, on.call.ty());
    let (choices, lanes) = (source.ty().lanes()?, mask.ty().lanes()?);
    mask.ty().scalar().int_bits()?;
    if result != source.ty().scalar().vector(lanes) || !choices.is_power_of_two() {
        return None;
    }
    let indices = by_constant(builder, LLVMAnd, mask, (choices - 1).into());
    Some((0..lanes).fold(result.undef(), |done, lane| {
        let lane = builder.int(32, lane.into());
        let index = builder.zext_or_trunc(builder.extract_element(indices, lane), 32);
        builder.insert_element(done, builder.extract_element(source, index), lane)
    }))
}

fn upsample(on: &BuiltIn, high: Value, low: Value) -> Option<Value> {
    high.ty().scalar().int_bits()?;
    let (builder, bits) = (on.builder, width(high));
    let [high, low] = [high, low].map(|half| builder.zext_or_trunc(half, 2 * bits));
    let whole = builder.binary(LLVMOr, by_constant(builder, LLVMShl, high, bits.into()), low);
    (whole.ty() == on.call.ty()).then_some(whole)
}
