//! Avoids `Fault::LocalHalves`: halves move to and from local memory as words.

use super::seals::{Strength, seal};
use crate::driver::Session;
use crate::ir::Function;
use crate::ir::Opcode::LLVMStore;
use crate::passes::common::layout::{access_members, accessed_type, contents::is_aggregate};
use crate::target::space::{GENERIC, LOCAL};

pub fn rewrite(session: &mut Session, function: Function) {
    let accesses = || {
        Vec::from_iter(function.instructions().filter_map(|at| {
            let ty = accessed_type(at)?;
            let pointer = at.operand(usize::from(at.is(LLVMStore)));
            matches!(pointer.ty().address_space(), Some(LOCAL | GENERIC)).then_some((at, ty))
        }))
    };
    for (at, ty) in accesses().into_iter().filter(|&(_, ty)| is_aggregate(ty)) {
        access_members(session, at, ty);
    }
    for (at, ty) in accesses().into_iter().filter(|(_, ty)| ty.scalar().float_bits() == Some(16)) {
        session.begin(at);
        let builder = &session.builder;
        let words = ty.with_scalar(builder.int_type(16));
        // Without the seals, LLVM would move the casts back into the access.
        if at.is(LLVMStore) {
            at.set_operand(0, seal(builder, builder.to_bits(at.operand(0)), Strength::Soft));
            at.set_operand(1, builder.point_to(at.operand(1), words));
            session.note_change();
        } else {
            let load = builder.clone_as(at, words, &[builder.point_to(at.operand(0), words)]);
            load.drop_metadata();
            session.replace(at, builder.from_bits(seal(builder, load.value(), Strength::Soft), ty));
        }
    }
}
