//! Turns each alloca of a type that SPIR-V lacks into a flat array of the same bytes.

use crate::driver::Session;
use crate::ir::walk::with_opcode;
use crate::ir::{Definition, Opcode};
use crate::passes::spirv::analysis::layout::{as_flattened, same_bytes};

pub fn run(session: &mut Session, function: Definition) {
    let (builder, flavour) = (&session.builder, session.flavour());
    let allocas = with_opcode(function, Opcode::LLVMAlloca);
    for variable in allocas.filter_map(|alloca| as_flattened(flavour, alloca.value())) {
        let (element, count) = same_bytes(builder.module(), variable.held_type());
        variable.make_array(element, count);
    }
}
