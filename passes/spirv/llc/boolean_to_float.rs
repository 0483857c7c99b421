//! llc converts a signed true to 1.0, and not to -1.0, so the boolean is widened first.
//!
//! Needed for LLVM 22: test/llvm22/spirv/llc/boolean-to-float.ll

use crate::ir::walk::{replace_each, with_opcode};
use crate::ir::{Builder, Definition, Opcode};
use crate::rules::booleans;

pub fn run(builder: &Builder, function: Definition) {
    replace_each(builder, with_opcode(function, Opcode::LLVMSIToFP), |at| {
        booleans::to_float(builder, at)
    });
}
