//! The work-item calls that a shader cannot keep as they are.

use crate::decode::Refusal;
use crate::decode::callee::Callee;
use crate::decode::work_item::{Quantity, SubGroup, SubGroupQuery, WorkItem};
use crate::ir::Call;

/// `None` for any other call, and for one of LLVM's intrinsics that llc gets right.
pub fn to_map(call: Call) -> Option<Result<WorkItem, Refusal>> {
    use Quantity::*;
    let item = WorkItem::decode(call)?;
    let is_intrinsic = call.callee().name().starts_with("llvm.spv.");
    let is_native = match item {
        _ if matches!(Callee::of(call.callee()), Callee::Ballot) => true,
        Ok(WorkItem::Coordinate { quantity: LocalSize | GlobalSize | GlobalOffset, .. })
        | Ok(WorkItem::SubGroup(SubGroup::Query(SubGroupQuery::MaxSize))) => false,
        Ok(WorkItem::Coordinate { dimension, .. }) => {
            is_intrinsic && call.ty().is_int(32) && matches!(dimension.as_unsigned(), Some(0..3))
        }
        _ => is_intrinsic,
    };
    match item {
        _ if is_native => None,
        Ok(WorkItem::SubGroup(SubGroup::Other)) => {
            Some(Err("of the sub-group functions, a shader has queries, shuffles, ballots and \
                barriers"
                .into()))
        }
        item => Some(item),
    }
}
