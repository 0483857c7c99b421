//! Finds, in one walk over a function, every instruction that some stage may care for.

use crate::decode::callee::{Callee, Callees, RegionKind};
use crate::ir::{Call, Function, Instruction};
use crate::target::intrinsics::Intrinsic;

/// Each list is in layout order.
#[derive(Default)]
pub struct Sites {
    pub messages: Vec<(Call, &'static Intrinsic)>,
    pub regions: Vec<(Call, RegionKind)>,
    pub portable: Vec<Call>,
    pub views: Vec<Call>,
    pub ballots: Vec<Call>,
    /// shufflevector, insertelement and extractelement.
    pub shuffles: Vec<Instruction>,
    /// insertvalue and extractvalue.
    pub aggregates: Vec<Instruction>,
}

impl Sites {
    pub fn is_empty(&self) -> bool {
        let Sites { messages, regions, portable, views, ballots, shuffles, aggregates } = self;
        messages.is_empty()
            && regions.is_empty()
            && [portable, views, ballots].iter().all(|list| list.is_empty())
            && shuffles.is_empty()
            && aggregates.is_empty()
    }

    pub fn of(function: Function, callees: &mut Callees) -> Sites {
        let mut sites = Sites::default();
        let (calls, moves) = function.calls_and_moves();
        for (call, callee) in calls {
            match callees.classify(callee) {
                Callee::Message(intrinsic) => sites.messages.push((call, intrinsic)),
                Callee::Region(kind) => sites.regions.push((call, kind)),
                Callee::Portable => sites.portable.push(call),
                Callee::View => sites.views.push(call),
                Callee::Ballot => sites.ballots.push(call),
                Callee::Other => {}
            }
        }
        (sites.aggregates, sites.shuffles) =
            moves.into_iter().partition(|at| at.aggregate_indices().is_some());
        sites
    }
}
