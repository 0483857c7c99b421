//! Finds, in one walk over a function, every instruction that some stage may care for.

use crate::decode::callee::{Callee, Callees, RegionKind};
use crate::ir::{Call, Function, Instruction};
use crate::target::intrinsics::Intrinsic;

/// Each list is in layout order.
pub struct Sites {
    pub function: Function,
    pub messages: Vec<(Call, &'static Intrinsic)>,
    pub regions: Vec<(Call, RegionKind)>,
    pub other_genx: Vec<Call>,
    pub portable: Vec<Call>,
    pub across_lanes: Vec<Call>,
    pub views: Vec<Call>,
    pub ballots: Vec<Call>,
    /// shufflevector, insertelement and extractelement.
    pub shuffles: Vec<Instruction>,
    /// insertvalue and extractvalue.
    pub aggregates: Vec<Instruction>,
}

impl Sites {
    pub fn is_empty(&self) -> bool {
        let Sites {
            messages,
            regions,
            other_genx,
            portable,
            views,
            ballots,
            shuffles,
            aggregates,
            ..
        } = self;
        messages.is_empty()
            && regions.is_empty()
            && [other_genx, portable, views, ballots].iter().all(|list| list.is_empty())
            && shuffles.is_empty()
            && aggregates.is_empty()
            && self.across_lanes.is_empty()
            && self.function.packed_bits().is_empty()
    }

    pub fn of(function: Function, callees: &mut Callees) -> Sites {
        let (calls, moves) = function.calls_and_moves();
        let (aggregates, shuffles) =
            moves.into_iter().partition(|at| at.aggregate_indices().is_some());
        let mut sites = Sites {
            function,
            messages: Vec::new(),
            regions: Vec::new(),
            other_genx: Vec::new(),
            portable: Vec::new(),
            across_lanes: Vec::new(),
            views: Vec::new(),
            ballots: Vec::new(),
            shuffles,
            aggregates,
        };
        for (call, callee) in calls {
            match callees.classify(callee) {
                Callee::Message(intrinsic) => sites.messages.push((call, intrinsic)),
                Callee::Region(kind) => sites.regions.push((call, kind)),
                Callee::OtherGenx => sites.other_genx.push(call),
                Callee::Portable => sites.portable.push(call),
                Callee::AcrossLanes => sites.across_lanes.push(call),
                Callee::View => sites.views.push(call),
                Callee::Ballot => sites.ballots.push(call),
                Callee::Other => {}
            }
        }

        sites
    }
}
