//! llc converts a signed true to 1.0, and not to -1.0, so the boolean is widened first.
//!
//! Needed for LLVM 22: test/llvm22/spirv/llc/boolean-to-float.ll

use crate::ir::{Builder, Definition, Opcode};
use crate::passes::spirv::support::rewrite::{replace_each, with_opcode};
use crate::target::spirv::Flavour;

pub fn run(builder: &Builder, _: Flavour, function: Definition) {
    replace_each(builder, with_opcode(function, Opcode::LLVMSIToFP), |at| {
        let is_boolean = at.operand(0).ty().scalar().is_int(1);
        is_boolean.then(|| {
            builder.cast(Opcode::LLVMSIToFP, builder.sext_or_trunc(at.operand(0), 32), at.ty())
        })
    });
}
