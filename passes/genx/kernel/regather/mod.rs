//! For a cpu without gathers, a front end loads or stores a vector lane by lane. Under `optimize`, that
//! becomes one access again: a gather at the first load, or a scatter at the last store.
//!
//! ```text
//! %a = load (%base + extractelement %indices, 0)
//! %b = load (%base + extractelement %indices, 1) ...   =>   %v = masked.gather (%base + %indices)
//! %v = insertelement (insertelement poison, %a, 0), %b, 1 ...
//! ```

mod addresses;
mod groups;
mod motion;

use crate::check::Checker;
use crate::driver::Session;
use crate::ir::dead_code::erase_dead_code;
use crate::ir::{Aliases, Definition, Instruction, Value};
use crate::rules::lanes::{as_one_lane, neighbours};
use addresses::Addresses;
use groups::Group;
use rustc_hash::FxHashSet;

pub fn run(session: &mut Session, kernel: Definition) {
    if !session.options.optimize {
        return;
    }
    // A load that rises and a store that sinks could pass each other unseen, so they take turns.
    for find in [groups::of_loads, groups::of_stores] {
        let plans = plan(session, kernel, find(session.module, kernel));
        if plans.is_empty() {
            continue;
        }
        let wholes = Vec::from_iter(plans.iter().map(|(group, at)| join(session, group, at)));
        // Until now, one group's vector may have served another as its indices.
        for ((group, _), whole) in plans.iter().zip(wholes) {
            if let (Some(built), Some(whole)) = (group.vector.as_instruction(), whole)
                && !whole.ty().is_void()
            {
                session.begin(built);
                session.commit_one(built, whole);
            }
        }
        session.erase_orphans();
        erase_dead_code(kernel);
    }
}

/// The groups that can be joined.
fn plan(session: &mut Session, kernel: Definition, groups: Vec<Group>) -> Vec<(Group, Addresses)> {
    if groups.is_empty() {
        return Vec::new();
    }
    let aliases = Aliases::new(*kernel);
    let erased = FxHashSet::from_iter(groups.iter().flat_map(|of| &of.lanes).map(|at| at.value()));
    let mut plans = Vec::new();
    for group in groups {
        let place = group.place();
        let is_at_hand = |value: Value| {
            let is_later = |at: Instruction| at.block() == place.block() && place.comes_before(at);
            !erased.contains(&value) && !value.as_instruction().is_some_and(is_later)
        };
        let pointers = Vec::from_iter(group.lanes.iter().map(|access| access.pointer()));
        if let Some(addresses) = Addresses::of(session.module, &pointers)
            && addresses.operands().all(is_at_hand)
            && motion::is_safe(&group, &aliases, &mut session.callees)
        {
            plans.push((group, addresses));
        }
    }
    if session.options.validate {
        let moved = Vec::from_iter(plans.iter().map(|(group, _)| group.in_order.clone()));
        let mut verdicts = Checker::default().check_motion(&moved).into_iter();
        plans.retain(|(group, _)| {
            let verdict = verdicts.next().expect("one for each group");
            session.judge(group.place(), || verdict)
        });
    }
    plans
}

/// Gives the gather or the scatter, unless the checker refutes it.
fn join(session: &mut Session, group: &Group, addresses: &Addresses) -> Option<Value> {
    let align = group.lanes.iter().map(|access| access.alignment()).min().expect("lanes");
    let lane_of = |at: &Instruction| group.lanes.iter().position(|own| own.instruction() == *at);
    let numbers = Vec::from_iter(group.in_order.iter().filter_map(lane_of));
    let is_store = group.is_store();
    let old = Vec::from_iter(group.in_order.iter().map(|&at| as_one_lane(&session.builder, at)));

    session.begin(if is_store { old[old.len() - 1] } else { old[0] });
    let (builder, ty) = (&session.builder, group.vector.ty());
    let (pointers, all) =
        (addresses.build(builder), ty.with_scalar(builder.int_type(1)).constant(1));
    let whole = match is_store {
        true => builder.masked_write(pointers, align, all, group.vector),
        false => builder.masked_read(pointers, align, all, ty.undef()),
    };
    whole.copy_access_metadata(old[0]);
    old.iter().for_each(|&access| whole.keep_shared_metadata(access));
    let result = |(&load, number)| (load, neighbours(builder, whole.value(), number as u32, 1));
    let results = Vec::from_iter(old.iter().zip(numbers).filter(|_| !is_store).map(result));
    session.remark(whole, c"Merged", || format!("is made of {} scalar accesses", old.len()));
    session.commit(&old, &results).then_some(whole.value())
}
