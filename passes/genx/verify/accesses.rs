//! The rules for LLVM's own loads, stores and atomics.

use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Definition, Instruction, Value};
use crate::passes::genx::masked::PointerSpaces;
use crate::target::atomics::expect_long_local_atomics;
use crate::target::faults::Fault;
use crate::target::space::{GENERIC, LOCAL};

pub fn check(session: &mut Session, function: Definition) {
    if let Err(rule) = expect_long_local_atomics(session.cpu) {
        refuse_long_local_updates(session, function, &rule);
    }
    if Fault::GenericAccess.affects(session.cpu) {
        refuse_partly_local(session, function);
    }
}

fn is_local(pointer: Value) -> bool {
    pointer.ty().address_space() == Some(LOCAL)
}

fn refuse_long_local_updates(session: &mut Session, function: Definition, rule: &str) {
    for at in function.instructions().filter(|at| at.is(LLVMAtomicRMW)) {
        if at.ty().is_int(64) && is_local(at.operand(0)) {
            session.refuse(at, rule.into());
        }
    }
}

fn refuse_partly_local(session: &mut Session, function: Definition) {
    let accesses =
        Vec::from_iter(function.instructions().filter_map(|at| Some((at, generic_pointer(at)?))));
    if accesses.is_empty() {
        return;
    }
    let has_local_casts =
        function.instructions().any(|at| at.is(LLVMAddrSpaceCast) && is_local(at.operand(0)));
    let spaces =
        PointerSpaces::trace_values(accesses.iter().map(|&(_, pointer)| pointer).collect());
    for (at, pointer) in accesses {
        if spaces.is_partly_local(pointer, has_local_casts) {
            let cpu = session.cpu.name;
            session.refuse(at, format!("on {cpu}, a generic pointer must lead to local memory always or never; access each space through a pointer of its own"));
        }
    }
}

fn generic_pointer(at: Instruction) -> Option<Value> {
    let position = match at.opcode()? {
        LLVMLoad | LLVMAtomicRMW => 0,
        LLVMStore => 1,
        _ => return None,
    };
    Some(at.operand(position)).filter(|pointer| pointer.ty().address_space() == Some(GENERIC))
}
