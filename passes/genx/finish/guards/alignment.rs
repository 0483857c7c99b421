//! Avoids `Fault::UnalignedElements`: no element of a load or a store is wider than its alignment.

use super::seals::{Seals, Strength, is_data};
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::contents::is_aggregate;
use crate::ir::{Function, Instruction, Type, Value};
use crate::rules::layout::{access_members, accessed_type};

/// A message for bytes takes two of them from any address.
const FREE_BYTES: u64 = 2;
const WIDEST_BYTES: u64 = 8;

pub fn rewrite(session: &mut Session, function: Function) {
    for at in Vec::from_iter(function.instructions()) {
        if let Some(ty) = accessed_type(at)
            .filter(|&ty| is_aggregate(ty) && u64::from(at.alignment()) < WIDEST_BYTES)
        {
            access_members(session, at, ty);
        } else {
            expand_short_copy(session, at);
        }
    }
    for at in Vec::from_iter(function.instructions().filter(|at| at.atomic_pointer().is_none())) {
        if let Some(ty) = accessed_type(at)
            .filter(|&ty| element_bytes(at, ty) > u64::from(at.alignment()).max(FREE_BYTES))
        {
            access_narrow_elements(session, at, ty);
        }
    }
}

/// LLVM would move a bitcast into the access beside it, also through logic or a select.
pub fn guard(seals: &mut Seals, function: Function) {
    let is_loose = |at: Value| {
        let is_access = at.is(LLVMLoad) || at.is(LLVMStore);
        matches!(at.opcode(), Some(LLVMPHI | LLVMBitCast | LLVMSelect | LLVMAnd | LLVMOr | LLVMXor))
            || is_access
                && at.as_instruction().is_some_and(|at| u64::from(at.alignment()) < WIDEST_BYTES)
    };
    for at in function.instructions().filter(|&at| may_become_one_integer(at)) {
        match at.is(LLVMStore) {
            true => seals.operand(at, 0, Strength::Soft),
            false => seals.result(at, Strength::Soft),
        }
    }
    for cast in function.instructions().filter(|at| at.is(LLVMBitCast)) {
        let [from, to] = [cast.operand(0).ty(), cast.ty()].map(|ty| element_bytes(cast, ty));
        if from.min(to) == 0 || from.max(to) <= FREE_BYTES {
            continue;
        }
        if from < to && is_loose(cast.operand(0)) {
            seals.operand(cast, 0, Strength::Soft);
        } else if from > to && cast.users().any(|user| is_loose(user.value())) {
            seals.result(cast, Strength::Soft);
        }
    }
}

/// LLVM hands a stored value on to a load of a part of it as one integer, and casts that.
fn may_become_one_integer(access: Instruction) -> bool {
    let Some(ty) = accessed_type(access) else { return false };
    let bytes = u64::from(ty.count()) * element_bytes(access, ty);
    let value = if access.is(LLVMStore) { access.operand(0) } else { access.value() };
    is_data(value) && matches!(bytes, 4 | 8) && u64::from(access.alignment()) < bytes
}

/// Zero for masks and aggregates.
fn element_bytes(at: Instruction, ty: Type) -> u64 {
    at.function().module().scalar_bits(ty).map_or(0, |bits| u64::from(bits / 8))
}

fn access_narrow_elements(session: &mut Session, at: Instruction, ty: Type) {
    session.begin(at);
    let (builder, bytes) = (&session.builder, u64::from(at.alignment()).max(FREE_BYTES));
    let count = u64::from(ty.count()) * element_bytes(at, ty) / bytes;
    let narrow = builder.int_type(8 * bytes as u32).vector(count as u32);
    if at.is(LLVMStore) {
        at.set_operand(0, builder.bitcast_unfolded(builder.to_bits(at.operand(0)), narrow));
        at.set_operand(1, builder.point_to(at.operand(1), narrow));
        return;
    }
    let load = builder.clone_as(at, narrow, &[builder.point_to(at.operand(0), narrow)]);
    load.drop_metadata();
    let bits = builder.bitcast(load.value(), builder.to_bits(ty.zero()).ty());
    session.replace(at, builder.from_bits(bits, ty));
}

/// LLVM would make an access of one integer of it.
fn expand_short_copy(session: &mut Session, at: Instruction) {
    let stem = at.callee().and_then(Function::intrinsic_stem).unwrap_or_default();
    let is_copy = ["memcpy", "memmove", "memcpy.inline"].contains(&&stem[..]);
    if !is_copy && stem != "memset" {
        return;
    }
    let Some(length @ (4 | 8)) = at.operand(2).as_unsigned() else { return };
    session.begin(at);
    let (builder, call) = (&session.builder, at.as_call().expect("it has a callee"));
    let alignment = |position| call.argument_alignment(position).unwrap_or(1) as u32;
    let bytes = if is_copy {
        builder.load(builder.int_type(8).vector(length as u32), at.operand(1), alignment(1)).value()
    } else {
        builder.broadcast(at.operand(1), length as u32)
    };
    builder.store(bytes, at.operand(0), alignment(0));
    session.erase(at);
}
