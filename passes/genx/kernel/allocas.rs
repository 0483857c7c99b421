//! Keeps the back end from turning private arrays into registers.

use crate::driver::Session;
use crate::ir::contents::holds_struct;
use crate::ir::{Definition, Instruction, Opcode};
use crate::rules::layout::same_bytes;

/// Avoids `Fault::PromotedArray`: the back end leaves an array in memory once its address is used.
pub fn keep_in_memory(session: &mut Session, kernel: Definition) {
    // ESIMD's `vload` and `vstore` name a variable that must become registers.
    let is_register = |user: Instruction| {
        user.callee().is_some_and(|callee| callee.name().starts_with("llvm.genx.v"))
    };
    let allocas = kernel
        .instructions()
        .filter(|at| at.is(Opcode::LLVMAlloca) && !at.users().any(is_register));
    for alloca in allocas.collect::<Vec<Instruction>>() {
        session.begin(alloca.block().terminator());
        let builder = &session.builder;
        builder.dummy_move(alloca.value());
        // `Fault::SplitStruct`
        let (ty, _) = alloca.allocation().expect("an alloca");
        if holds_struct(ty) {
            alloca.replace_allocated_type(same_bytes(session.module, ty));
        }
    }
}
