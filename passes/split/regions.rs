//! Rewrites the regions of the input that the back end would get wrong.

use crate::decode::callee::RegionKind;
use crate::decode::region::{AnyRegion, PredicateRegion, RegionCall};
use crate::driver::{Session, Sites};
use crate::ir::predicate::{from_words, to_words};
use crate::ir::{Builder, Call, Value};
use crate::plan::region::Region;
use crate::target::legality::{Action, action};

/// Gives the regions that remain. This comes before the split, so that no piece takes a region of
/// what turns into a constant later.
pub fn fold_constant_predicates(session: &mut Session, sites: &Sites) -> Vec<(Call, RegionKind)> {
    let mut remaining = Vec::new();
    for &(call, kind) in &sites.regions {
        if call.arguments().all(Value::is_constant)
            && let Ok(AnyRegion::Predicate(region)) = AnyRegion::decode(session.module, call, kind)
        {
            move_as_words(session, call, &region);
        } else {
            remaining.push((call, kind));
        }
    }
    remaining
}

pub fn make_legal(session: &mut Session, call: Call, kind: RegionKind) {
    let Ok(region) = AnyRegion::decode(session.module, call, kind) else { return };
    let Some(form) = region.form(session.module, call, &mut session.callees) else { return };
    if action(session.cpu, form) == Action::Legal {
        return;
    }
    match region {
        AnyRegion::Predicate(region) => move_as_words(session, call, &region),
        AnyRegion::Data(write) => {
            session.begin(call);
            let written = write_one_by_one(&session.builder, &write);
            session.remark(call, c"Unstrided", || "wrote the 64-bit elements one by one".into());
            session.commit_one(call, written);
        }
    }
}

/// Moves the lanes of a predicate region as words, which folds if they are constant.
fn move_as_words(session: &mut Session, call: Call, region: &PredicateRegion) {
    session.begin(call);
    let builder = &session.builder;
    let (words, lanes) =
        (to_words(builder, region.predicate), Region::contiguous(region.first, region.lanes));
    let moved = match region.new {
        Some(new) => builder.write_region(words, to_words(builder, new), lanes),
        None => builder.read_region(words, lanes),
    };
    let repaired = from_words(builder, moved);
    session.remark(call, c"Realigned", || match repaired.is_constant() {
        true => "folded, since its lanes are constant".into(),
        false => "moved the lanes as i16, since the predicate region is illegal".into(),
    });
    session.commit_one(call, repaired);
}

/// ```text
/// wrregion %old, <2 x i64> %new, stride 4   =>   %one = wrregion %old, (lane 0 of %new), element 0
///                                                wrregion %one, (lane 1 of %new), element 4
/// ```
pub fn write_one_by_one(builder: &Builder, write: &RegionCall) -> Value {
    let (region, new) = (write.region, write.new.expect("a write"));
    let lane = |vector: Value, at: u32| builder.read_region(vector, Region::contiguous(at, 1));
    let words = write.mask.filter(|mask| mask.ty().lanes().is_some()).map(|m| to_words(builder, m));
    let mut all = write.vector;
    for element in 0..region.count {
        let mask = words.map(|words| from_words(builder, lane(words, element))).or(write.mask);
        let value = lane(new, element);
        let Some(index) = write.indirect else {
            let place = Region::contiguous(region.index(element) as u32, 1);
            all = match mask {
                Some(_) => builder.write_region_where(all, value, place, mask),
                None => builder.write_region(all, value, place),
            };
            continue;
        };
        // A vector of indices has one for each row.
        let (start, elements) = match index.ty().lanes() {
            Some(_) => (lane(index, element / region.width), region.index(element % region.width)),
            None => (index, region.index(element)),
        };
        let index = builder.add(start, start.ty().constant(8 * elements));
        all = builder.wrregion(all, value, Region::contiguous(0, 1), index, mask);
    }
    all
}
