//! Avoids `Fault::UnplacedVariable` and `Fault::CastVariable`: each variable in local memory becomes its
//! offset, and its kernels ask for the bytes.

use super::generic_accesses::casts_local_pointer;
use crate::decode::launch::{LOCAL_BYTES, addressed_bytes, local_requests};
use crate::driver::Session;
use crate::ir::{Function, Global};
use crate::target::faults::Fault;
use crate::target::space::LOCAL;
use rustc_hash::{FxHashMap, FxHashSet};

pub fn place(session: &mut Session) {
    let module = session.module;
    let is_local = |variable: &Global| variable.value().ty().address_space() == Some(LOCAL);
    let (mut ends, mut casts) = (FxHashMap::default(), FxHashMap::default());
    for variable in Vec::from_iter(module.globals().filter(is_local)) {
        let kernels = kernels_of(session, variable);
        let is_affected = |&kernel: &Function| {
            session.choose_cpu(kernel);
            Fault::UnplacedVariable.affects(session.cpu)
                || *casts.entry(kernel).or_insert_with(|| casts_local_pointer(kernel))
        };
        if !kernels.iter().any(is_affected) {
            continue;
        }
        let end_of =
            |&kernel: &Function| *ends.entry(kernel).or_insert_with(|| addressed_bytes(kernel));
        // No variable may lie at null.
        let free = kernels.iter().map(end_of).fold(1, u64::max);
        let start = free.next_multiple_of(variable.alignment().into());
        let end = start + module.allocation_bytes(variable.held_type());
        ends.extend(kernels.into_iter().map(|kernel| (kernel, end)));
        let offset = session.builder.int(module.pointer_bits(LOCAL), start as i64);
        variable
            .value()
            .replace_uses_with(session.builder.from_bits(offset, variable.value().ty()));
        variable.erase();
    }
    for (kernel, end) in ends {
        kernel.set_attribute(LOCAL_BYTES, &end.to_string());
        for request in local_requests(kernel) {
            request.set_operand(0, request.operand(0).ty().constant(end as i64));
        }
    }
}

/// Any kernel may read a table that holds the address.
fn kernels_of(session: &Session, variable: Global) -> FxHashSet<Function> {
    let (mut kernels, mut seen) = (FxHashSet::default(), FxHashSet::default());
    let mut pending = vec![variable.value()];
    while let Some(value) = pending.pop() {
        for user in value.all_users().filter(|&user| seen.insert(user)) {
            match user.as_instruction() {
                Some(at) => kernels.extend([at.function()]),
                None if user.is_global() => kernels.extend(session.module.defined_functions()),
                None => pending.push(user),
            }
        }
    }
    kernels
}
