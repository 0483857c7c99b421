//! llc gives any variable the type of a pointer that is loaded from its start, and has no atomic
//! operation on pointers. So pointers go to and from memory as integers.
//!
//! Needed for LLVM 22: test/spirv/llc/stored-pointers.ll

use crate::ir::walk::{memory_accesses, replace_each};
use crate::ir::{Builder, Definition, Opcode};

pub fn run(builder: &Builder, function: Definition) {
    let accesses = memory_accesses(function).filter(|access| access.moved_type().is_pointer());
    replace_each(builder, accesses, |access| {
        let (ty, mut operands) = (access.moved_type(), Vec::from_iter(access.operands()));
        match access.opcode()? {
            Opcode::LLVMStore => {
                access.set_operand(0, builder.to_bits(operands[0]));
                return None;
            }
            Opcode::LLVMAtomicRMW => operands[1] = builder.to_bits(operands[1]),
            _ => {}
        }
        let bits = builder.int_type(builder.module().scalar_bits(ty)?);
        let moved = builder.clone_as(*access, bits, &operands);
        moved.drop_metadata();
        Some(builder.from_bits(moved.value(), ty))
    });
}
