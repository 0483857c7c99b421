//! llc gives a variable the type of a pointer that a getelementptr steps over, so such an address
//! is computed in bytes.
//!
//! Needed for LLVM 22: test/spirv/llc/pointer-strides.ll

use crate::ir::contents::holds;
use crate::ir::walk::{replace_each, with_opcode};
use crate::ir::{Builder, Definition, Opcode, Type};
use crate::passes::spirv::support::address::in_bytes;

pub fn run(builder: &Builder, function: Definition) {
    replace_each(builder, with_opcode(function, Opcode::LLVMGetElementPtr), |at| {
        holds(at.gep_source_type()?, Type::is_pointer).then(|| in_bytes(builder, at))
    });
}
