//! Refuses what llc alone would write as an invalid module, and only `emit` can mend.

use crate::decode::call_graph::{SUBGROUP_SIZE, definitions, is_shader};
use crate::decode::work_item::WorkItem;
use crate::driver::Session;
use crate::ir::contents::is_aggregate;
use crate::ir::{Call, Definition, Instruction, Opcode, Value};
use crate::passes::spirv::analysis::layout::targets;
use crate::passes::spirv::analysis::placeholders::Placeholder;
use crate::target::spirv::Flavour;

const CURE: &str = "use genx-lower --emit spirv, or Lowering::emit";

pub fn run(session: &mut Session) {
    match session.flavour() {
        Flavour::Kernel => check_tables(session),
        Flavour::Shader => {
            definitions(session.module).into_iter().for_each(|of| check_shader(session, of))
        }
    }
}

fn check_tables(session: &mut Session) {
    let is_table = |content: Value| {
        content.operator() == Some(Opcode::LLVMAdd)
            || is_aggregate(content.ty()) && !targets(content).is_empty()
    };
    for table in session.module.globals().filter(|of| of.initializer().is_some_and(is_table)) {
        let name = table.value().name();
        session.refuse_module(format!(
            "variable {name:?}: llc writes no valid table of addresses, or address with an offset; {CURE}"
        ));
    }
}

fn check_shader(session: &mut Session, function: Definition) {
    if function.metadata_number(SUBGROUP_SIZE, 0).is_some() && is_shader(function) {
        let rule = format!("llc states a sub-group size in a way that Vulkan forbids; {CURE}");
        session.refuse(function.value(), rule);
    }
    let synchronizes = |at: &Instruction| {
        let is_barrier = |call: Call| {
            Placeholder::named(&call.callee().name()).is_some()
                || matches!(WorkItem::decode(call), Some(Ok(WorkItem::Barrier { .. })))
        };
        at.as_atomic_update().is_some() || at.as_call().is_some_and(is_barrier)
    };
    if let Some(at) = function.instructions().find(synchronizes) {
        let rule = "llc writes no valid barriers, fences or atomics for a shader, which also needs \
            atomics to store a part of a word";
        session.refuse(at, format!("{rule}; {CURE}"));
    }
}
