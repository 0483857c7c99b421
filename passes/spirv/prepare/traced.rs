//! Chooses the functions whose pointers must be followed to their roots, and so have all calls inlined.

use crate::decode::call_graph::{is_entry, needed, with_callers};
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::contents::holds;
use crate::ir::{Definition, Type, Value};
use crate::passes::spirv::analysis::roots::has_flat_pointers;
use crate::target::space::PRIVATE;
use crate::target::spirv::Flavour;
use rustc_hash::FxHashSet;

pub fn run(session: &mut Session) {
    let (functions, flavour) = (needed(session.module, session.target), session.flavour());
    let has_entry = functions.iter().copied().any(is_entry);
    // Only an entry point sees all the places that such a pointer goes to.
    let leaks = |&function: &Definition| has_flat_pointers(function) && hands_on_pointers(function);
    let leaking = with_callers(functions.iter().copied().filter(leaks).collect());
    let is_traced = |&function: &Definition| match flavour {
        Flavour::Kernel => {
            has_flat_pointers(function) || is_entry(function) && leaking.contains(&function)
        }
        Flavour::Shader => is_entry(function) || !has_entry,
    };
    session.flattened = functions.into_iter().filter(is_traced).collect();
}

/// Whether it stores or returns a pointer that is cast to space 0, or loads a pointer through one.
fn hands_on_pointers(function: Definition) -> bool {
    let is_flat = |ty: Type| holds(ty, |leaf| leaf.address_space() == Some(PRIVATE));
    let mut cast = FxHashSet::default();
    let mut pending = Vec::from_iter(function.instructions().filter(|at| {
        is_flat(at.ty()) && (at.is(LLVMAddrSpaceCast) || at.operands().any(holds_cast))
    }));
    while let Some(at) = pending.pop() {
        if cast.insert(at.value()) {
            pending.extend(at.users().filter(|user| is_flat(user.ty())));
        }
    }
    let is_cast = |of: Value| is_flat(of.ty()) && (cast.contains(&of) || holds_cast(of));
    function.instructions().any(|at| match at.opcode() {
        Some(LLVMRet | LLVMStore) => at.operands().next().is_some_and(is_cast),
        Some(LLVMLoad) => is_cast(at.value()),
        _ => false,
    })
}

fn holds_cast(constant: Value) -> bool {
    constant.is_constant()
        && !constant.is_global()
        && (constant.operator() == Some(LLVMAddrSpaceCast) || constant.operands().any(holds_cast))
}
