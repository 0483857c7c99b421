//! Turns each alloca of a type that SPIR-V lacks into a flat array of the same bytes.

use crate::ir::{Builder, Definition, Opcode};
use crate::passes::spirv::analysis::layout::{as_flattened, same_bytes};
use crate::passes::spirv::support::rewrite::with_opcode;
use crate::target::spirv::Flavour;

pub fn run(builder: &Builder, flavour: Flavour, function: Definition) {
    let allocas = with_opcode(function, Opcode::LLVMAlloca);
    for variable in allocas.filter_map(|alloca| as_flattened(flavour, alloca.value())) {
        let (element, count) = same_bytes(builder.module(), variable.held_type());
        variable.make_array(element, count);
    }
}
