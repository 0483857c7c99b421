//! Rust writes every variable as an array of bytes. One that only an invocation's own code reaches,
//! and never by the byte, gets wider elements, so that the device needs no `Int8`.

use crate::decode::call_graph::definitions;
use crate::driver::Session;
use crate::ir::contents::element_in_memory;
use crate::passes::spirv::analysis::reach::{element_for, reached_from};
use crate::target::space::PRIVATE;

pub fn run(session: &mut Session) {
    let module = session.module;
    let allocas = definitions(module).into_iter().flat_map(|function| function.instructions());
    let values = allocas.map(|at| at.value()).chain(module.globals().map(|global| global.value()));
    for variable in values.filter_map(|value| value.as_defined_variable()) {
        let ty = variable.held_type();
        let holds_bytes = element_in_memory(ty).is_some_and(|element| element.is_int(8));
        if !holds_bytes || variable.ty().address_space() != Some(PRIVATE) {
            continue;
        }
        let reached = reached_from(module, *variable, 8);
        let element = element_for(module, &reached);
        let size = module.allocation_bytes(element);
        if size > 1 && !reached.is_empty() {
            variable.make_array(element, module.allocation_bytes(ty).div_ceil(size) as u32);
        }
    }
}
