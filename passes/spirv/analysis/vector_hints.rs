//! OpenCL C's `vec_type_hint`, under which Intel's runtime for CPUs runs work-items one by one.

use crate::decode::call_graph::SUBGROUP_SIZE;
use crate::decode::call_graph::with_callers;
use crate::decode::work_item::WorkItem;
use crate::ir::walk::calls;
use crate::ir::{Call, Definition};
use rustc_hash::FxHashSet;

pub fn hint_vector_code(kernel: Definition) {
    let context = kernel.module().context();
    let (ty, is_signed) = (context.float(32).vector(16), context.int(32).zero());
    kernel.set_metadata(c"vec_type_hint", &[ty.poison(), is_signed]);
}

/// The hint may change the size of a sub-group, so it is not for these.
pub fn users_of_sub_groups(functions: &[Definition]) -> FxHashSet<Definition> {
    let is_user = |&of: &Definition| {
        of.metadata_number(SUBGROUP_SIZE, 0).is_some() || calls(of).any(may_involve_sub_group)
    };
    with_callers(functions.iter().copied().filter(is_user).collect())
}

fn may_involve_sub_group(call: Call) -> bool {
    match WorkItem::decode(call) {
        Some(item) => matches!(item, Ok(WorkItem::SubGroup(_)) | Err(_)),
        None => {
            call.callee().is_declaration() && call.callee().name().to_lowercase().contains("group")
        }
    }
}
