//! Rewrites the regions of the input that the back end would get wrong.

use crate::decode::callee::RegionKind;
use crate::decode::region::{AnyRegion, PredicateRegion, RegionCall};
use crate::driver::{Session, Sites};
use crate::ir::predicate::{from_words, spread, to_words};
use crate::ir::{Builder, Call, Type, Value};
use crate::plan::region::Region;
use crate::target::cpu::Cpu;
use crate::target::faults::Fault;
use crate::target::legality::{Action, action, broken_rule};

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
    let (cpu, form) = (session.cpu, region.form(session.module, call, &mut session.callees));
    if action(cpu, form) == Action::Legal {
        return;
    }
    match region {
        AnyRegion::Predicate(region) => move_as_words(session, call, &region),
        AnyRegion::Data(region) => {
            session.begin(call);
            let legal = legal_region(&session.builder, cpu, call.ty(), region);
            session.remark(call, c"Rewritten", || {
                format!("rewritten, since {}", broken_rule(cpu, form).unwrap_or_default())
            });
            session.commit_one(call, legal);
        }
    }
}

/// Builds a region call with the result type `ty`, and mends one fault of its form at a time.
fn legal_region(builder: &Builder, cpu: &Cpu, ty: Type, call: RegionCall) -> Value {
    let RegionCall { vector, new, region, indirect, mask } = call;
    match action(cpu, call.form(builder.module())) {
        Action::Rewrite(Fault::PointerRegion | Fault::BfloatRegion) => {
            let (vector, new) = (builder.to_bits(vector), new.map(|new| builder.to_bits(new)));
            let bits = ty.with_scalar(vector.ty().scalar());
            builder
                .from_bits(legal_region(builder, cpu, bits, RegionCall { vector, new, ..call }), ty)
        }
        Action::Rewrite(Fault::ScalarMask) => {
            let mask = mask.map(|bit| spread(builder, bit, region.count));
            legal_region(builder, cpu, ty, RegionCall { mask, ..call })
        }
        Action::Rewrite(Fault::RepeatedQwordRead) => read_in_halves(builder, &call),
        Action::Rewrite(_) if new.is_none() => read_run_by_run(builder, ty, &call),
        Action::Rewrite(_) => write_run_by_run(builder, &call),
        _ => {
            let index = indirect.unwrap_or_else(|| builder.region_index(vector.ty(), region));
            match new {
                Some(new) => builder.wrregion(vector, new, region, index, mask),
                None => builder.rdregion(ty, vector, region, index),
            }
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

/// Reads the low and the high dwords of 64-bit elements apart, and interleaves them.
fn read_in_halves(builder: &Builder, read: &RegionCall) -> Value {
    let (Region { start, vstride, stride, count, .. }, whole) = (read.region, read.vector.ty());
    let dwords = builder.int_type(32).vector(2 * whole.count());
    let source = builder.bitcast(read.vector, dwords);
    let mut halves = dwords.vector(2 * count).undef();
    for half in 0..2 {
        let region = Region {
            start: 2 * start + i64::from(half),
            vstride: 2 * vstride,
            stride: 2 * stride,
            ..read.region
        };
        let index = match read.indirect {
            Some(index) => builder.add(index, index.ty().constant(4 * i64::from(half))),
            None => builder.region_index(dwords, region),
        };
        let taken = builder.rdregion(dwords.vector(count), source, region, index);
        halves = builder.write_region(halves, taken, Region::strided(half, count, 2));
    }
    builder.bitcast(halves, whole.vector(count))
}

/// ```text
/// wrregion %old, <2 x i64> %new, stride 4   =>   %one = wrregion %old, (lane 0 of %new), element 0
///                                                wrregion %one, (lane 1 of %new), element 4
/// ```
pub fn write_run_by_run(builder: &Builder, write: &RegionCall) -> Value {
    let (region, new) = (write.region, write.new.expect("a write"));
    let length = region.run_length();
    let lane_mask = write.mask.filter(|mask| mask.ty().lanes().is_some());
    let words = lane_mask.map(|mask| to_words(builder, mask));
    let mut all = write.vector;
    for first in (0..region.count).step_by(length as usize) {
        let run = |vector: Value| builder.read_region(vector, Region::contiguous(first, length));
        let mask = words.map(|words| from_words(builder, run(words))).or(write.mask);
        let Some(index) = run_index(builder, write, first) else {
            let place = Region::contiguous(region.index(first) as u32, length);
            all = match mask {
                Some(_) => builder.write_region_where(all, run(new), place, mask),
                None => builder.write_region(all, run(new), place),
            };
            continue;
        };
        all = builder.wrregion(all, run(new), Region::contiguous(0, length), index, mask);
    }
    all
}

fn read_run_by_run(builder: &Builder, ty: Type, read: &RegionCall) -> Value {
    let (region, length) = (read.region, read.region.run_length());
    let mut all = ty.undef();
    for first in (0..region.count).step_by(length as usize) {
        let run = match run_index(builder, read, first) {
            Some(index) => {
                let whole_run = Region::contiguous(0, length);
                builder.rdregion(ty.scalar().vector(length), read.vector, whole_run, index)
            }
            None => builder
                .read_region(read.vector, Region::contiguous(region.index(first) as u32, length)),
        };
        all = builder.write_region(all, run, Region::contiguous(first, length));
    }
    all
}

/// The byte index of the element `first` of a region that has no constant one.
fn run_index(builder: &Builder, call: &RegionCall, first: u32) -> Option<Value> {
    let (region, index) = (call.region, call.indirect?);
    let bytes = builder.module().scalar_bits(call.vector.ty()).expect("a decoded element") / 8;
    // A vector of indices has one for each row.
    let (row, column) = (first / region.width, first % region.width);
    let (start, elements) = match index.ty().lanes() {
        Some(_) => (builder.read_region(index, Region::contiguous(row, 1)), region.index(column)),
        None => (index, region.index(first)),
    };
    Some(builder.add(start, start.ty().constant(elements * i64::from(bytes))))
}
