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
    let functions = needed(session.module, session.target);
    let traced = match session.flavour() {
        Flavour::Kernel => of_kernels(&functions),
        Flavour::Shader if functions.iter().copied().any(is_entry) => {
            functions.iter().copied().filter(|&function| is_entry(function)).collect()
        }
        Flavour::Shader => functions.iter().copied().collect(),
    };
    session.flattened = functions.into_iter().filter(|one| traced.contains(one)).collect();
}

fn of_kernels(functions: &[Definition]) -> FxHashSet<Definition> {
    let mut traced =
        FxHashSet::from_iter(functions.iter().copied().filter(|&one| has_flat_pointers(one)));
    // Only an entry point sees all the places that such a pointer goes to.
    let leaking =
        with_callers(traced.iter().copied().filter(|&one| hands_on_pointers(one)).collect());
    traced.extend(leaking.into_iter().filter(|&one| is_entry(one)));
    traced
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
    constant.has_constant_part(&|part| part.operator() == Some(LLVMAddrSpaceCast))
}
