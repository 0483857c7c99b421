//! llc writes a shader's barriers and atomics with semantics that Vulkan forbids, and lacks some of
//! them. Unless the binary is mended, this step says so.

use crate::decode::work_item::{SubGroup, WorkItem};
use crate::driver::Session;
use crate::ir::{Definition, Instruction, Opcode};
use crate::passes::ballot::{Ballot, Scope};
use crate::passes::spirv::analysis::accesses::needs_atomic;
use crate::passes::spirv::analysis::ballots::ballot_calls;
use crate::passes::spirv::analysis::call_graph::{SUBGROUP_SIZE, is_shader};
use crate::passes::spirv::analysis::placeholders::NEEDS_MENDING;
use crate::target::spirv::Flavour;

pub fn run(session: &mut Session, _: Flavour, function: Definition) {
    if session.options.is_mended {
        return;
    }
    if function.metadata_number(SUBGROUP_SIZE, 0).is_some() && is_shader(function) {
        let rule = "llc states a shader's sub-group size in a way that Vulkan forbids; \
            genx-lower --emit spirv writes it into the layout";
        session.refuse(function.value(), rule.into());
    }
    let item = |at: Instruction| WorkItem::decode(at.as_call()?)?.ok();
    for at in function.instructions() {
        let is_lacking = match item(at) {
            Some(WorkItem::Barrier { fenced }) => fenced.global,
            Some(WorkItem::Fence { .. } | WorkItem::SubGroup(SubGroup::Barrier)) => true,
            _ => at.is(Opcode::LLVMAtomicCmpXchg) || at.is(Opcode::LLVMFence),
        };
        if is_lacking {
            session.refuse(at, NEEDS_MENDING.into());
        }
    }
    let is_ordering = |&at: &Instruction| {
        matches!(item(at), Some(WorkItem::Barrier { .. }))
            || at.as_memory_access().is_some_and(needs_atomic)
    };
    let is_for_group =
        |&call: &_| Ballot::decode(call).is_ok_and(|of| matches!(of.scope, Scope::Workgroup));
    let ballot = ballot_calls(function).into_iter().find(is_for_group);
    let first = function.instructions().find(is_ordering).or(ballot.map(Instruction::from));
    if let Some(at) = first
        && session.error_count() == 0
    {
        let doubt = "llc gives a shader's barriers and atomics semantics that Vulkan forbids; \
            genx-lower --emit spirv mends them";
        session.warn(at, c"Semantics", doubt.into());
    }
}
