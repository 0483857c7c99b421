//! llc writes a kernel's `fence` without a storage class, so it orders no memory, and an atomic
//! orders only the memory that it works on. In LLVM both order all memory.
//!
//! ```text
//! fence release  =>  @__spirv_MemoryBarrier(scope, Release | WorkgroupMemory | CrossWorkgroupMemory)
//! ```
//!
//! Needed for LLVM 22: test/spirv/llc/fences.ll

use crate::decode::call_graph::definitions;
use crate::driver::Session;
use crate::ir::AtomicOrder::*;
use crate::ir::{AtomicOrder, Builder, Instruction, Scope};
use crate::passes::spirv::support::built_ins::call_mangled;
use crate::target::space::{GENERIC, LOCAL};
use rspirv::spirv::MemorySemantics as Semantics;

pub fn run(session: &mut Session) {
    let (module, builder) = (session.module, &session.builder);
    let parameters = module.functions().flat_map(|function| function.parameters());
    let has_local_memory = parameters
        .chain(module.globals().map(|of| of.value()))
        .any(|of| of.ty().address_space() == Some(LOCAL));
    let all = Vec::from_iter(
        definitions(module).into_iter().flat_map(|function| function.instructions()),
    );
    for (at, how) in all.into_iter().filter_map(|at| Some((at, at.atomicity()?))) {
        let other_memory = match at
            .atomic_pointer()
            .and_then(|position| at.operand(position).ty().address_space())
        {
            // A fence has no pointer.
            None => {
                fence(
                    builder,
                    at,
                    how.scope,
                    how.order,
                    Semantics::WORKGROUP_MEMORY | Semantics::CROSS_WORKGROUP_MEMORY,
                );
                at.erase();
                continue;
            }
            _ if !has_local_memory => continue,
            Some(LOCAL) => Semantics::CROSS_WORKGROUP_MEMORY,
            Some(GENERIC) => Semantics::WORKGROUP_MEMORY | Semantics::CROSS_WORKGROUP_MEMORY,
            Some(_) => Semantics::WORKGROUP_MEMORY,
        };
        if how.releases() {
            fence(builder, at, how.scope, LLVMAtomicOrderingRelease, other_memory);
        }
        if how.acquires() {
            let next = at.next().expect("a block has a terminator");
            fence(builder, next, how.scope, LLVMAtomicOrderingAcquire, other_memory);
        }
    }
}

fn fence(
    builder: &Builder,
    before: Instruction,
    scope: Scope,
    order: AtomicOrder,
    memory: Semantics,
) {
    let order = match order {
        LLVMAtomicOrderingAcquire => Semantics::ACQUIRE,
        LLVMAtomicOrderingRelease => Semantics::RELEASE,
        LLVMAtomicOrderingAcquireRelease => Semantics::ACQUIRE_RELEASE,
        _ => Semantics::SEQUENTIALLY_CONSISTENT,
    };
    builder.before(before);
    let words =
        [scope.in_spirv(), (order | memory).bits()].map(|word| builder.int(32, word.into()));
    call_mangled(builder, "__spirv_MemoryBarrier", "ii", builder.module().context().void(), &words);
}
