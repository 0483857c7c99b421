//! Avoids `Fault::LocalAccess`: local memory is read and written only as plain whole numbers, and no
//! memory as an `i1`.

use super::seals::{Seals, Strength, is_sealable, seal};
use crate::driver::Session;
use crate::ir::Opcode::{LLVMLoad, LLVMStore, LLVMTrunc};
use crate::ir::contents::{holds, is_aggregate};
use crate::ir::{Function, Instruction, Type};
use crate::rules::layout::{access_members, accessed_type};
use crate::target::space::{GENERIC, LOCAL};

pub fn rewrite(session: &mut Session, function: Function) {
    let accesses = || {
        Vec::from_iter(function.instructions().filter_map(|at| {
            let ty = accessed_type(at)?;
            (may_be_local(at) || holds(ty, |leaf| leaf.is_int(1))).then_some((at, ty))
        }))
    };
    for (at, ty) in accesses().into_iter().filter(|&(_, ty)| is_aggregate(ty)) {
        access_members(session, at, ty);
    }
    for (at, ty) in accesses() {
        if ty.scalar().float_bits() == Some(16) || ty.is_int(1) {
            access_integers(session, at, ty);
        } else if at.atomic_pointer().is_some() {
            access_as_volatile(session, at, ty);
        }
    }
}

/// `Fault::SelectedLocalLoad`. The back end also makes selects of masked writes and of some arithmetic.
pub fn guard(seals: &mut Seals, function: Function) {
    for load in function.instructions().filter(|&at| at.is(LLVMLoad) && may_be_local(at)) {
        if load.ty().lanes().is_some() && is_sealable(load.value()) {
            seals.result(load, Strength::Soft);
        }
    }
}

fn may_be_local(access: Instruction) -> bool {
    let pointer = access.operand(usize::from(access.is(LLVMStore)));
    matches!(pointer.ty().address_space(), Some(LOCAL | GENERIC))
}

/// Without the seals, LLVM would move the casts back into the access.
fn access_integers(session: &mut Session, at: Instruction, ty: Type) {
    session.begin(at);
    let builder = &session.builder;
    let bits = if ty.is_int(1) { 8 } else { 16 };
    let integers = ty.with_scalar(builder.int_type(bits));
    if at.is(LLVMStore) {
        let stored = builder.zext_or_trunc(builder.to_bits(at.operand(0)), bits);
        at.set_operand(0, seal(builder, stored, Strength::Soft));
        at.set_operand(1, builder.point_to(at.operand(1), integers));
        return;
    }
    let load = builder.clone_as(at, integers, &[builder.point_to(at.operand(0), integers)]);
    load.drop_metadata();
    let sealed = seal(builder, load.value(), Strength::Soft);
    let value = if ty.is_int(1) {
        builder.cast(LLVMTrunc, sealed, ty)
    } else {
        builder.from_bits(sealed, ty)
    };
    session.replace(at, value);
}

/// The access is relaxed by now, and one message is atomic.
fn access_as_volatile(session: &mut Session, at: Instruction, ty: Type) {
    session.begin(at);
    let (builder, alignment) = (&session.builder, at.alignment());
    if at.is(LLVMStore) {
        builder.store(at.operand(0), at.operand(1), alignment).make_volatile();
        return session.erase(at);
    }
    let load = builder.load(ty, at.operand(0), alignment);
    load.make_volatile();
    session.replace(at, load.value());
}
