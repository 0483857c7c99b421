//! Maps ids, sizes, barriers and fences to GenX intrinsics. A work-item is one hardware thread.

use super::fences;
use crate::decode::Refusal;
use crate::decode::callee::Callee;
use crate::decode::work_item::{Quantity, Scalar, WorkItem};
use crate::driver::Session;
use crate::ir::walk::calls;
use crate::ir::{Builder, Call, Definition, Effects, Value};
use crate::rules::grid::Grid;

pub const ONE_LANE: &str = "this is code for one lane a work-item, and on GenX a work-item holds whole vectors; use vector operations, or `--target opencl`";
const NO_DIMENSIONS: &str = "a GenX kernel is not told how many dimensions its grid has";

pub fn expect_mappable(item: WorkItem) -> Result<(), Refusal> {
    match item {
        WorkItem::SubGroup(_) => Err(ONE_LANE.into()),
        WorkItem::Scalar(Scalar::Dimensions) => Err(NO_DIMENSIONS.into()),
        _ => Ok(()),
    }
}

/// For a source that runs on the host, where a grid has three dimensions.
pub fn check(session: &mut Session, function: Definition) {
    for call in calls(function) {
        if !is_ballot_of_lanes(call)
            && let Some(item) = WorkItem::decode(call)
        {
            let judged = item.and_then(|item| match item {
                WorkItem::SubGroup(_) => Err("the host has no sub-groups".into()),
                _ => Ok(()),
            });
            session.accept(call, judged);
        }
    }
}

pub fn is_ballot_of_lanes(call: Call) -> bool {
    matches!(Callee::of(call.callee()), Callee::Ballot)
        && call.arguments().any(|argument| argument.ty().lanes().is_some())
}

pub fn map(session: &mut Session, kernel: Definition) {
    for call in calls(kernel) {
        if matches!(session.callees.of(call), Callee::Ballot) {
            continue;
        }
        let Some(item) = WorkItem::decode(call) else { continue };
        session.begin(call);
        let builder = &session.builder;
        let grid = Grid { builder, bits: 64, ask: &|quantity, axis| ask(builder, quantity, axis) };
        let number = match item.expect("checked") {
            WorkItem::Coordinate { quantity, dimension } => {
                Some(grid.coordinate(quantity, dimension))
            }
            WorkItem::Scalar(scalar) => Some(grid.scalar(scalar)),
            WorkItem::Barrier { fenced } => {
                fences::alone(builder, session.cpu, fenced);
                builder.genx_command("barrier", &[]).set_flag("convergent");
                None
            }
            WorkItem::Fence { fenced } => {
                fences::alone(builder, session.cpu, fenced);
                None
            }
            WorkItem::SubGroup(_) => unreachable!("refused before"),
        };
        match number {
            Some(number) => {
                let number =
                    builder.zext_or_trunc(number, call.ty().int_bits().expect("an integer"));
                session.replace(call, number);
            }
            None => session.erase(call.instruction()),
        }
    }
}

/// The back end has no access to the offset of a launch.
fn ask(builder: &Builder, quantity: Quantity, axis: u32) -> Option<Value> {
    let (dword, three) = (builder.int_type(32), builder.int_type(32).vector(3));
    let name = match quantity {
        Quantity::LocalId => "local.id",
        Quantity::LocalSize => "local.size",
        Quantity::GroupCount => "group.count",
        Quantity::GroupId => {
            let name = ["group.id.x", "group.id.y", "group.id.z"][axis as usize];
            return Some(builder.call_genx(name, Effects::None, &[], dword, &[]).value());
        }
        _ => return None,
    };
    let all = builder.call_genx(name, Effects::None, &[three], three, &[]).value();
    Some(builder.extract_element(all, builder.int(32, axis.into())))
}
