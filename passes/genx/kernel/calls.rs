//! The calls of functions that the module does not define. The back end would build an unknown one
//! without complaint, and leave an undefined symbol.

use super::work_items;
use crate::decode::Refusal;
use crate::decode::atomic::Atomic;
use crate::decode::callee::Callee;
use crate::decode::heap::Heap;
use crate::decode::mangling::plain_name;
use crate::decode::maths::Maths;
use crate::decode::opencl;
use crate::decode::work_item::WorkItem;
use crate::driver::Session;
use crate::ir::{Call, Function};

const OTHER_TARGETS: [&str; 2] = ["llvm.spv.", "llvm.dx."];

/// Reductions, votes, broadcasts and copies over a work-group.
const COLLECTIVES: [&str; 4] =
    ["work_group_", "async_work_group_", "wait_group_events", "__spirv_Group"];

pub fn check(session: &mut Session, function: Function) {
    for at in function.instructions() {
        if at.is_indirect_call() {
            session.refuse(
                at,
                "a kernel can call only a function that it names, and no assembly".into(),
            );
        } else if let Some(call) = at.as_call().filter(|call| call.callee().is_declaration()) {
            session.accept(call, expect_known(call));
        }
    }
}

fn expect_known(call: Call) -> Result<(), Refusal> {
    let (callee, name) = (call.callee(), call.callee().name());
    // `printing` leaves a call only for the emulator.
    if work_items::is_ballot_of_lanes(call) || name == "printf" {
        return Ok(());
    }
    if let Some(decoded) = WorkItem::decode(call) {
        return decoded.and_then(work_items::expect_mappable);
    }
    if name.contains("__esimd_") {
        return Err(
            "ESIMD's own calls must be lowered first, by `sycl-post-link -lower-esimd`".into()
        );
    }
    if OTHER_TARGETS.iter().any(|prefix| name.starts_with(prefix)) {
        return Err("this intrinsic belongs to another target".into());
    }
    if COLLECTIVES.iter().any(|prefix| plain_name(&name).starts_with(prefix)) {
        return Err(work_items::ONE_LANE.into());
    }
    let is_known = name.starts_with("llvm.")
        || plain_name(&name).starts_with("__spirv_")
        || !matches!(Callee::of(callee), Callee::Other)
        // The translator knows the functions of OpenCL C, in a module of that language.
        || opencl::is_built_in(callee)
        || Atomic::decode(call).is_some()
        || Maths::of(call).is_some()
        || Heap::of(call).is_some();
    if is_known {
        Ok(())
    } else {
        Err("the module does not define this function, and GenX has none by its name; link its definition in".into())
    }
}
