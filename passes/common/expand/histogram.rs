//! `llvm.experimental.vector.histogram.*`: a gather, the update, and a scatter, 16 lanes at a time.
//! Each lane applies the update once for every enabled lane that has its address, so lanes that
//! collide all write the final value.

use super::{Decoded, expect_types, find, mask_for, vector_operand};
use crate::decode::{Refusal, element_bytes, expect_known_space, expect_lanes_within_limit};
use crate::driver::Session;
use crate::ir::IntPredicate::*;
use crate::ir::predicate::without_undefined_lanes;
use crate::ir::{Builder, Call, Module, Opcode, Value};
use crate::plan::region::Region;
use crate::rules::lanes::neighbours;
use crate::rules::reductions::Combiner;
use crate::target::lacks::Lacks;

/// The compares grow with the square of the lanes that go together.
const GROUP: u32 = 16;

#[derive(Clone, Copy)]
pub enum Update {
    Add,
    SaturatingAdd,
    /// Twice does no more than once.
    Extreme(Combiner),
}

const NAMES: [(&str, Update); 4] = [
    ("add", Update::Add),
    ("uadd.sat", Update::SaturatingAdd),
    ("umax", Update::Extreme(Combiner::Extreme(LLVMIntUGT))),
    ("umin", Update::Extreme(Combiner::Extreme(LLVMIntULT))),
];

pub fn decode(module: Module, call: Call, name: &str) -> Decoded<Update> {
    let (_, update) = find(&NAMES, name.strip_prefix("vector.histogram.")?)?;
    Some(check(module, call).map(|()| update))
}

fn check(module: Module, call: Call) -> Result<(), Refusal> {
    let (pointers, context) = (vector_operand(call, 3, 0)?, module.context());
    let space = pointers.address_space().ok_or("the buckets must be a vector of pointers")?;
    let amount = context.int(8 * element_bytes(module, call.operand(1).ty())?);
    expect_types(call, context.void(), &[pointers, amount, mask_for(pointers)])?;
    expect_lanes_within_limit(pointers.count())?;
    expect_known_space(module, space)
}

pub fn lower(session: &mut Session, call: Call, update: Update) {
    let (builder, lacks, amount) = (&session.builder, session.lacks(), call.operand(1));
    let (pointers, mask) = (call.operand(0), without_undefined_lanes(call.operand(2)));
    let align = session.module.alignment_of(amount.ty()) as u32;
    let lanes = pointers.ty().count();
    let group = if matches!(update, Update::Extreme(_)) { lanes } else { GROUP };
    for first in (0..lanes).step_by(group as usize) {
        let count = group.min(lanes - first);
        let [pointers, mask] = [pointers, mask].map(|all| neighbours(builder, all, first, count));
        let amounts = builder.splat(amount, count);
        let old = builder.masked_read(pointers, align, mask, amounts.ty().undef());
        let new = match update {
            Update::Extreme(extreme) => extreme.apply(builder, old.value(), amounts),
            _ => once_for_each_collision(builder, lacks, pointers, mask, old.value(), |counts| {
                update.add(builder, counts, amounts)
            }),
        };
        for access in [old, builder.masked_write(pointers, align, mask, new)] {
            access.copy_access_metadata(call);
        }
    }
    session.erase(call.instruction());
}

impl Update {
    fn add(self, builder: &Builder, mut counts: Value, amounts: Value) -> Value {
        if matches!(self, Update::SaturatingAdd) {
            let room = builder.binary(Opcode::LLVMXor, amounts, amounts.ty().constant(-1));
            counts = Combiner::Extreme(LLVMIntULT).apply(builder, counts, room);
        }
        builder.add(counts, amounts)
    }
}

fn once_for_each_collision(
    builder: &Builder,
    lacks: Lacks,
    pointers: Value,
    mask: Value,
    old: Value,
    update: impl Fn(Value) -> Value,
) -> Value {
    let lanes = mask.ty().count();
    if lacks.addresses {
        return (0..lanes as i32).fold(old, |counts, lane| {
            let own =
                |all: Value| builder.shuffle(all, all.ty().undef(), &vec![lane; lanes as usize]);
            let collides = builder.select(
                own(mask),
                builder.compare(LLVMIntEQ, pointers, own(pointers)),
                mask.ty().zero(),
            );
            builder.select(collides, update(counts), counts)
        });
    }
    let addresses = builder.to_bits(pointers);
    // No object holds the last address, since its end would wrap.
    let keys = builder.select(mask, addresses, addresses.ty().constant(-1));
    (0..lanes).fold(old, |counts, lane| {
        let own = builder.read_region(keys, Region::strided(lane, lanes, 0));
        builder.select(builder.compare(LLVMIntEQ, keys, own), update(counts), counts)
    })
}
