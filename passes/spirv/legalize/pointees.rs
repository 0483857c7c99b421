//! `byval`, `byref` and `sret` name the type behind a pointer. One that SPIR-V lacks becomes a flat
//! array of the same bytes.

use crate::decode::call_graph::definitions;
use crate::driver::Session;
use crate::ir::walk::calls;
use crate::passes::spirv::analysis::layout::same_bytes;
use crate::passes::spirv::support::types::is_legal_in_memory;
use crate::rules::layout::places::alignment_at;
use crate::target::spirv::MAX_ALIGNMENT;

pub fn run(session: &mut Session) {
    let flavour = session.flavour();
    let module = session.module;
    let retype = |ty| {
        if is_legal_in_memory(flavour, ty) {
            return None;
        }
        let (element, count) = same_bytes(module, ty);
        let flat = element.array(count);
        Some((
            // OpenCL passes a struct by value, but no array.
            if ty.fields().is_some() { ty.context().structure(&[flat]) } else { flat },
            alignment_at(MAX_ALIGNMENT.into(), module.allocation_bytes(ty)),
        ))
    };
    for call in definitions(module).into_iter().flat_map(calls) {
        call.retype_pointees(retype);
    }
    module.functions().for_each(|function| function.retype_pointees(retype));
}
