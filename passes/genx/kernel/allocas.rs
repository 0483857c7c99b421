//! GenX has a stack frame of a fixed size, so every alloca goes to the start of its function.

use super::calls_backwards;
use crate::driver::Session;
use crate::ir::contents::holds_struct;
use crate::ir::{Definition, Function, Instruction, Opcode};
use crate::rules::layout::same_bytes;

pub fn check(session: &mut Session, function: Function) {
    for alloca in function.instructions().filter(|at| at.is(Opcode::LLVMAlloca)) {
        if alloca.operand(0).as_unsigned().is_none() {
            session.refuse(alloca, "a kernel's private memory must have a constant size".into());
        }
    }
}

fn is_in_entry(at: Instruction) -> bool {
    at.function().blocks().next() == Some(at.block())
}

pub fn hoist(session: &mut Session, function: Function) {
    let first = function.instructions().next().expect("a function with a body");
    let is_late = |at: &Instruction| at.is(Opcode::LLVMAlloca) && !is_in_entry(*at);
    for alloca in function.instructions().filter(is_late).collect::<Vec<Instruction>>() {
        alloca.move_before(first);
    }
    for call in calls_backwards(function) {
        let name = call.callee().name();
        if name.starts_with("llvm.stacksave") || name.starts_with("llvm.stackrestore") {
            session.erase(call.instruction());
        }
    }
}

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
        builder.dummy_move(builder.zext_or_trunc(builder.to_bits(alloca.value()), 16));
        // `Fault::SplitStruct`
        let (ty, _) = alloca.allocation().expect("an alloca");
        if holds_struct(ty) {
            alloca.replace_allocated_type(same_bytes(session.module, ty));
        }
    }
}
