//! Before SPIR-V 1.4, a selection of vectors needs a condition for each lane, and llc passes on a
//! single one.
//!
//! Needed for LLVM 22: test/spirv/llc/select-conditions.ll

use crate::ir::walk::{edit_each, with_opcode};
use crate::ir::{Builder, Definition, Opcode};
use crate::rules::lanes::spread;

pub fn run(builder: &Builder, function: Definition) {
    edit_each(builder, with_opcode(function, Opcode::LLVMSelect), |select| {
        if select.operand(0).ty().is_int(1) {
            select.set_operand(0, spread(builder, select.operand(0), select.ty().lanes()));
        }
    });
}
