//! Reads a region from where its elements were before they were moved.
//!
//!     %j0 = wrregion undef, %piece0, lanes 0..16
//!     %j1 = wrregion %j0, %piece1, lanes 16..32
//!     %in = rdregion %j1, lanes 0..16               =>   %piece0

use crate::decode::callee::{Callee, RegionKind};
use crate::decode::region::{AnyRegion, RegionCall};
use crate::driver::{Session, Sites};
use crate::ir::{Call, Value};
use crate::plan::region::Region;
use crate::plan::trace::{Overlap, compose, overlap};

/// The moves that one read is traced through, which keeps the time linear. The join of 1,024
/// lanes of four channels has this many.
const MOST_STEPS: usize = 256;

pub fn run(session: &mut Session, sites: &Sites) {
    for &(call, kind) in &sites.regions {
        if matches!(kind, RegionKind::Read { .. })
            && matches!(session.callees.of(call.operand(0)), Callee::Region(_))
            && let Some(read) = direct_region(session, call.value())
            && let Some((vector, region)) = trace(session, call, read)
        {
            session.begin(call);
            let builder = &session.builder;
            let new = match call.ty().lanes() {
                Some(_) => builder.read_region(builder.as_vector(vector), region),
                None if vector.ty().lanes().is_none() => vector,
                None => builder.rdregion(
                    call.ty(),
                    vector,
                    region,
                    builder.region_index(vector.ty(), region),
                ),
            };
            session.commit_one(call, new);
        }
    }
}

fn direct_region(session: &mut Session, value: Value) -> Option<RegionCall> {
    let call = value.as_call()?;
    let Callee::Region(kind) = session.callees.of(call) else { return None };
    match AnyRegion::decode(session.module, call, kind) {
        Ok(AnyRegion::Data(region)) if region.indirect.is_none() => Some(region),
        _ => None,
    }
}

/// The earliest vector that holds all of a read as one region, if that is not the one read now.
fn trace(session: &mut Session, call: Call, read: RegionCall) -> Option<(Value, Region)> {
    let (mut vector, mut region) = (read.vector, read.region);
    for _ in 0..MOST_STEPS {
        let Some(step) = direct_region(session, vector) else { break };
        let earlier = match step.new.map(|new| (new, overlap(region, step.region))) {
            None => compose(step.region, region).map(|region| (step.vector, region)),
            Some((_, Overlap::None)) => Some((step.vector, region)),
            Some((new, Overlap::Within(region))) if step.mask.is_none() => Some((new, region)),
            Some(_) => None,
        };
        match earlier {
            // Unreachable code may move lanes in a circle.
            Some((from, _)) if from == call => return None,
            Some(found) => (vector, region) = found,
            None => break,
        }
    }
    (vector != read.vector).then_some((vector, region))
}
