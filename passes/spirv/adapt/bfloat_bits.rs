//! SPIR-V has bfloat only by an extension, so the values that are only moved become i16.

use crate::decode::call_graph::definitions;
use crate::driver::Session;
use crate::ir::contents::holds;
use crate::ir::{Instruction, Opcode, Type, Value};

/// How the names of the intrinsics and operations start that take lanes of any type.
const MOVES: [&str; 6] =
    ["llvm.masked.", "llvm.vp.", "llvm.genx.", "llvm.experimental.vp.", "llvm.spv.", "memref."];

pub fn run(session: &mut Session) {
    let (module, functions) = (session.module, definitions(session.module));
    let has_bfloat = |ty: Type| holds(ty, Type::holds_bfloat);
    let names_bfloat = |at: &Instruction| {
        let named = at.gep_source_type().into_iter().chain(at.variable_type());
        at.operands().map(Value::ty).chain([at.ty()]).chain(named).any(has_bfloat)
    };
    let users = Vec::from_iter(
        functions.iter().flat_map(|function| function.instructions()).filter(names_bfloat),
    );
    let is_used = !users.is_empty()
        || module.globals().any(|global| has_bfloat(global.held_type()))
        || functions
            .iter()
            .any(|function| function.parameters().any(|parameter| has_bfloat(parameter.ty())));
    for at in users.into_iter().filter(|&at| !only_moves(at)) {
        session.refuse(at, "this operation is not lowered for bfloat; use float".into());
    }
    if is_used && session.error_count() == 0 {
        module.bfloat_to_bits();
    }
}

fn only_moves(at: Instruction) -> bool {
    match at.callee() {
        _ if at.operands().map(Value::ty).chain([at.ty()]).any(Type::is_scalable) => false,
        Some(callee) if callee.is_declaration() => {
            MOVES.iter().any(|prefix| callee.name().starts_with(prefix))
        }
        _ => !at.is(Opcode::LLVMFPTrunc),
    }
}
