//! Tells a driver that a kernel is vector code already, as OpenCL C's `vec_type_hint` does. Intel's
//! runtime for CPUs would otherwise take the vectors apart, to run several work-items at once.

use crate::decode::call_graph::with_callers;
use crate::decode::call_graph::{SUBGROUP_SIZE, definitions};
use crate::decode::portable::Portable;
use crate::decode::work_item::WorkItem;
use crate::driver::Session;
use crate::ir::Call;
use crate::ir::walk::calls;
use crate::passes::spirv::analysis::vector_hints::hint_vector_code;

/// Narrower vectors leave room in a processor's registers for more work-items.
const FEWEST_LANES: u32 = 8;

pub fn run(session: &mut Session) {
    let module = session.module;
    let is_wide = |call| matches!(Portable::decode(module, call), Some(Ok(access)) if access.lanes >= FEWEST_LANES);
    let functions = definitions(module);
    let with_callers_of = |is_wanted: &dyn Fn(Call) -> bool| {
        with_callers(functions.iter().copied().filter(|&of| calls(of).any(is_wanted)).collect())
    };
    let wide = with_callers_of(&is_wide);
    if wide.is_empty() {
        return;
    }
    let in_groups = with_callers_of(&may_involve_others);
    for kernel in wide.difference(&in_groups).filter(|of| of.is_spir_kernel()) {
        if !kernel.has_metadata("vec_type_hint")
            && kernel.metadata_number(SUBGROUP_SIZE, 0).is_none()
        {
            hint_vector_code(*kernel);
        }
    }
}

/// The hint may change the size of a sub-group, so it is only for work-items that work alone.
fn may_involve_others(call: Call) -> bool {
    let callee = call.callee();
    match WorkItem::decode(call) {
        Some(item) => !matches!(item, Ok(WorkItem::Coordinate { .. } | WorkItem::Scalar(_))),
        None => callee.is_declaration() && (call.is_convergent() || !callee.is_known_intrinsic()),
    }
}
