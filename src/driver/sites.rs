//! Finds, in one walk over a function, every instruction that some stage may care for.

use crate::decode::callee::{Callee, Callees, RegionKind};
use crate::ir::{Function, Value};
use crate::target::intrinsics::Intrinsic;

/// Each list is in layout order.
#[derive(Default)]
pub struct Sites {
    pub messages: Vec<(Value, &'static Intrinsic)>,
    pub regions: Vec<(Value, RegionKind)>,
    pub portable: Vec<Value>,
    pub views: Vec<Value>,
    pub ballots: Vec<Value>,
    /// shufflevector, insertelement and extractelement.
    pub shuffles: Vec<Value>,
    /// insertvalue and extractvalue.
    pub aggregates: Vec<Value>,
}

impl Sites {
    pub fn is_empty(&self) -> bool {
        let Sites { messages, regions, portable, views, ballots, shuffles, aggregates } = self;
        messages.is_empty()
            && regions.is_empty()
            && [portable, views, ballots, shuffles, aggregates].iter().all(|list| list.is_empty())
    }

    pub fn of(function: Function, callees: &mut Callees) -> Sites {
        let mut sites = Sites::default();
        for (at, callee) in function.calls_and_moves() {
            match callee.map(|callee| callees.classify(callee)) {
                Some(Callee::Message(intrinsic)) => sites.messages.push((at, intrinsic)),
                Some(Callee::Region(kind)) => sites.regions.push((at, kind)),
                Some(Callee::Portable) => sites.portable.push(at),
                Some(Callee::View) => sites.views.push(at),
                Some(Callee::Ballot) => sites.ballots.push(at),
                Some(Callee::Other) => {}
                None if at.aggregate_indices().is_some() => sites.aggregates.push(at),
                None => sites.shuffles.push(at),
            }
        }
        sites
    }
}
