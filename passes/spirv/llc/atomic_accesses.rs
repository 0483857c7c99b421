//! llc writes an atomic load or store as a plain one, so each becomes a read-modify-write.
//!
//! ```text
//! load atomic i32, %p        =>  atomicrmw or %p, 0
//! store atomic i32 %x, %p    =>  atomicrmw xchg %p, %x
//! ```
//!
//! Needed for LLVM 22: test/spirv/llc/atomic-accesses.ll

use crate::ir::AtomicOperation::{LLVMAtomicRMWBinOpOr, LLVMAtomicRMWBinOpXchg};
use crate::ir::walk::{memory_accesses, replace_each};
use crate::ir::{Builder, Definition, Opcode};
use crate::passes::spirv::analysis::accesses::needs_atomic;

pub fn run(builder: &Builder, function: Definition) {
    let atomic = memory_accesses(function).filter(|&access| needs_atomic(access));
    replace_each(builder, atomic, |access| {
        let how = access.atomicity()?;
        let update = |operation, operand| {
            builder.atomic_update(operation, access.pointer(), builder.to_bits(operand), how)
        };
        match access.opcode()? {
            Opcode::LLVMLoad => Some(
                builder.from_bits(update(LLVMAtomicRMWBinOpOr, access.ty().zero()), access.ty()),
            ),
            Opcode::LLVMStore => Some(update(LLVMAtomicRMWBinOpXchg, access.operand(0))),
            _ => None,
        }
    });
}
