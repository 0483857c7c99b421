//! llc crashes on a shader's cmpxchg. An exchange stands for it, with a mark for `emit`.
//! No later step may copy the exchange, since the copy would have no mark.
//!
//! ```text
//! cmpxchg %p, %expected, %new  =>  only.if.equal(atomicrmw xchg %p, %new; %expected)
//! ```
//!
//! Needed for LLVM 22: test/spirv/llc/compare-exchanges.ll

use crate::ir::AtomicOperation::LLVMAtomicRMWBinOpXchg;
use crate::ir::walk::{memory_accesses, replace_each};
use crate::ir::{Builder, Definition, IntPredicate, Opcode};
use crate::passes::spirv::analysis::placeholders::Placeholder;

pub fn run(builder: &Builder, function: Definition) {
    let work =
        Vec::from_iter(memory_accesses(function).filter(|at| at.is(Opcode::LLVMAtomicCmpXchg)));
    replace_each(builder, work.iter().copied(), |access| {
        let expected = access.operand(1);
        let exchange = builder.atomic_update(
            LLVMAtomicRMWBinOpXchg,
            access.pointer(),
            access.operand(2),
            access.atomicity()?,
        );
        let old = Placeholder::OnlyIfEqual.call(builder, &[exchange, expected]);
        let has_stored = builder.compare(IntPredicate::LLVMIntEQ, old, expected);
        Some(builder.insert_value(builder.insert_value(access.ty().undef(), old, 0), has_stored, 1))
    });
}
