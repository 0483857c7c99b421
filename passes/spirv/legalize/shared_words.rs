//! Turns a variable of the workgroup into words, if atomics must reach it: those of the input, or
//! those by which `places` stores a part of an element.

use crate::decode::call_graph::definitions;
use crate::driver::Session;
use crate::ir::Global;
use crate::ir::contents::element_in_memory;
use crate::passes::spirv::analysis::reach::{atomic_unit, reached_from};
use crate::target::space::LOCAL;

pub fn run(session: &mut Session) {
    let module = session.module;
    definitions(module).into_iter().for_each(|function| function.expand_constants());
    let is_shared = |global: &Global| global.value().ty().address_space() == Some(LOCAL);
    for global in module.globals().filter(is_shared) {
        let Some(variable) = global.value().as_defined_variable() else { continue };
        let Some(element) = element_in_memory(variable.held_type()) else { continue };
        let reached = reached_from(module, global.value(), 8);
        let unit = atomic_unit(module, &reached);
        if element != unit && reached.iter().any(|access| access.needs_atomics(module, element)) {
            let count = module
                .allocation_bytes(variable.held_type())
                .div_ceil(module.allocation_bytes(unit));
            variable.make_array(unit, count as u32);
        }
    }
}
