//! ```text
//! %one = insertelement undef, %x, 0
//! %all = shufflevector %one, undef, zeroinitializer    =>    rdregion (bitcast %x to <1 x T>), stride 0
//! ```

use super::{fits_regions, from_registers, to_registers};
use crate::driver::{Session, Sites};
use crate::ir::{Builder, Instruction, IntPredicate, Opcode, Type, Value};
use crate::plan::region::Region;
use rustc_hash::FxHashMap;

pub fn run(session: &mut Session, sites: &Sites) {
    // One read serves a block. Sharing it further would keep its registers live for longer.
    let mut made = FxHashMap::default();
    for &at in &sites.shuffles {
        let Some(scalar) = broadcast_scalar(at) else { continue };
        if !fits_regions(session.module, at) {
            continue;
        }
        if comparison(scalar, at.ty()).is_none() {
            choose_by_scalar(at, scalar);
        }
        if at.is_unused() {
            session.erase(at);
            continue;
        }
        let (ty, key) = (at.ty(), (at.block(), scalar, at.ty()));
        session.begin(at);
        let all = made.get(&key).copied().unwrap_or_else(|| spread(&session.builder, scalar, ty));
        if session.commit_one(at, all) {
            made.insert(key, all);
        }
    }
}

fn spread(builder: &Builder, scalar: Value, ty: Type) -> Value {
    let lanes = ty.count();
    if scalar.is_constant() {
        return Value::constant_vector(&vec![scalar; lanes as usize]);
    }
    if let Some(predicate) = comparison(scalar, ty) {
        let [left, right] = [0, 1].map(|at| builder.broadcast(scalar.operand(at), lanes));
        return builder.compare(predicate, left, right);
    }
    let one = builder.as_vector(to_registers(builder, scalar));
    let (region, start) = (Region::strided(0, lanes, 0), builder.int(16, 0));
    from_registers(builder, builder.rdregion(one.ty().vector(lanes), one, region, start), ty)
}

/// A comparison that, made in every lane, fills the flags in one instruction.
fn comparison(scalar: Value, ty: Type) -> Option<IntPredicate> {
    let predicate = scalar.int_predicate()?;
    let is_narrow = matches!(scalar.operand(0).ty().int_bits(), Some(16 | 32));
    (is_narrow && ty.count() <= 32).then_some(predicate)
}

/// A select needs no broadcast of its condition, and is shorter without, but that of a call may
/// meet `Fault::ScalarSelect`.
fn choose_by_scalar(all: Instruction, scalar: Value) {
    let only_chooses = |user: &Instruction| {
        let is_plain = |arm: Value| arm != all && arm.operator() != Some(Opcode::LLVMCall);
        user.is(Opcode::LLVMSelect) && user.operands().skip(1).all(is_plain)
    };
    for select in all.users().filter(only_chooses).collect::<Vec<Instruction>>() {
        select.set_operand(0, scalar);
    }
}

/// The scalar that is in every defined lane of an insertelement or of a shuffle of one.
fn broadcast_scalar(at: Instruction) -> Option<Value> {
    if at.is(Opcode::LLVMShuffleVector) {
        return at.spread_scalar();
    }
    // A shuffle of a one-lane vector is the broadcast, and the insert only a part of it.
    let is_spread = at.users().all(|user| user.is(Opcode::LLVMShuffleVector));
    if at.ty().lanes() == Some(1) && !is_spread { at.inserted_at(0) } else { None }
}
