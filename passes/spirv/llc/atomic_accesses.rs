//! llc writes an atomic load or store as a plain one, so each becomes a read-modify-write.
//!
//! ```text
//! load atomic i32, %p        =>  atomicrmw or %p, 0
//! store atomic i32 %x, %p    =>  atomicrmw xchg %p, %x
//! ```
//!
//! Needed for LLVM 22: test/llvm22/spirv/llc/atomic-accesses.ll

use crate::ir::{Builder, Definition, Opcode};
use crate::passes::spirv::analysis::accesses::needs_atomic;
use crate::passes::spirv::support::rewrite::{memory_accesses, replace_each};
use crate::target::spirv::Flavour;

pub fn run(builder: &Builder, _: Flavour, function: Definition) {
    let atomic = memory_accesses(function).filter(|&access| needs_atomic(access));
    replace_each(builder, atomic, |access| match access.opcode()? {
        Opcode::LLVMLoad => {
            let zero = builder.int(builder.module().scalar_bits(access.ty())?, 0);
            Some(builder.from_bits(builder.update_like(access, zero), access.ty()))
        }
        Opcode::LLVMStore => Some(builder.update_like(access, builder.to_bits(access.operand(0)))),
        _ => None,
    });
}
