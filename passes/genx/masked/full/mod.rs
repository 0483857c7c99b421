//! `opt -passes='genx-full<cpu=Xe2;optimize>'`: gives consecutive accesses a second version for the
//! case that their masks are full and their addresses aligned, in which they become blocks.
//!
//!     %on = icmp slt <0, ..., 63>, splat %n            br (63 < %n), %full, %part
//!     %v  = masked.load %p, %on                 full:  %v = masked.load %p, all; masked.store %v, %q, all
//!     masked.store %v, %q, %on             =>   part:  the three instructions on the left

mod condition;
mod run;
mod stretch;

use super::{decode, has_simd_control_flow};
use crate::check::{Verdict, branches, cases};
use crate::driver::{Session, Sites, Stage};
use crate::ir::{Detour, Instruction, Value};
use run::Run;
use rustc_hash::{FxHashMap, FxHashSet};
use stretch::Stretch;

pub const STAGE: Stage = Stage { check: super::STAGE.check, run };

fn run(session: &mut Session, sites: &Sites) {
    if !session.options.optimize || has_simd_control_flow(sites) {
        return;
    }
    let accesses = decode(session, sites).0;
    let masked = accesses.iter().filter_map(|access| Run::of_masked(session, access));
    let plain = sites.wide_accesses.iter().filter_map(|&at| Run::of_plain(session, at));
    let (mut guarded, mut sure) = (FxHashMap::default(), Vec::new());
    for run in masked.chain(plain) {
        if run.needs_test() {
            guarded.insert(run.at, run);
        } else {
            sure.push(run);
        }
    }
    for run in sure {
        replace_plain(session, &run, run.block_alignment());
    }
    if !guarded.is_empty() {
        let stretches = stretch::find(session, sites.function, &guarded);
        let doubled = stretches.iter().flat_map(|stretch| &stretch.doubled).copied().collect();
        for stretch in stretches.iter().rev() {
            add_full_version(session, stretch, &guarded, &doubled);
        }
    }
}

/// Hands a plain access to the next stage, as a masked one.
fn replace_plain(session: &mut Session, run: &Run, align: u64) {
    session.begin(run.at);
    let whole = run.build_whole(&session.builder, align, &|value| value);
    let always = session.builder.int(1, 1);
    if session.judge(run.at, || cases::check(always, &[(run.at, whole)])) {
        session.replace(run.at, whole.value());
    }
}

fn add_full_version(
    session: &mut Session,
    stretch: &Stretch,
    runs: &FxHashMap<Instruction, Run>,
    doubled: &FxHashSet<Instruction>,
) {
    let (first, last) = (stretch.doubled[0], stretch.doubled[stretch.doubled.len() - 1]);
    let own = Vec::from_iter(stretch.doubled.iter().filter_map(|at| runs.get(at)));
    stretch.hoisted.iter().for_each(|at| at.move_before(first));
    session.begin(first);
    let builder = &session.builder;
    let is_full = condition::build(builder, session.lacks(), &own);
    let detour = Detour::cut(first, last.next().expect("an access ends no block"));
    let full = detour.add_other_way();
    detour.choose(builder, is_full, full, detour.stretch);

    let masks = Vec::from_iter(own.iter().filter_map(|run| run.mask()));
    let mut twins: FxHashMap<Value, Value> =
        masks.iter().map(|&mask| (mask, mask.ty().constant(1))).collect();
    let mut pairs = Vec::new();
    for &old in &stretch.doubled {
        builder.before(old);
        builder.at_end(full);
        let twin_of = |value: Value| twins.get(&value).copied().unwrap_or(value);
        let twin = match runs.get(&old) {
            Some(run) => run.build_whole(builder, run.block_alignment(), &twin_of),
            None => builder.clone_as(old, old.ty(), &Vec::from_iter(old.operands().map(twin_of))),
        };
        twins.insert(old.value(), twin.value());
        pairs.push((old, twin));
    }
    builder.branch(detour.after);

    let join = detour.after.instructions().next().expect("a block has an end");
    builder.before(join);
    for &(old, twin) in &pairs {
        let later = Vec::from_iter(old.users().filter(|user| user.block() != detour.stretch));
        if !later.is_empty() {
            let phi = builder.phi(old.ty());
            later.iter().for_each(|user| replace_operand(*user, old.value(), phi.value()));
            phi.add_incoming(twin.value(), full);
            phi.add_incoming(old.value(), detour.stretch);
        }
    }
    masks.iter().for_each(|&mask| sink(session, mask, &detour, doubled));
    let check = || match cases::check(is_full, &pairs) {
        Verdict::Proved => branches::check_versions(is_full, &pairs),
        doubt => doubt,
    };
    if session.judge(first, check) {
        let text = || match own.len() {
            1 => "has a version in blocks, behind a test".into(),
            count => format!("{count} accesses have a version in blocks, behind one test"),
        };
        session.remark(first, c"Full", text);
    }
    // Left as they are, they would get another version in every later run.
    for run in own.into_iter().filter(|run| run.is_plain()) {
        replace_plain(session, run, run.align);
    }
}

fn replace_operand(user: Instruction, old: Value, new: Value) {
    for index in (0..user.operand_count()).filter(|&index| user.operand(index) == old) {
        user.set_operand(index, new);
    }
}

/// Moves the computation of a mask into the version that still needs it, unless an earlier stretch holds it.
fn sink(session: &mut Session, mask: Value, detour: &Detour, doubled: &FxHashSet<Instruction>) {
    let mut pending = vec![mask];
    while let Some(value) = pending.pop() {
        if let Some(at) = value.as_instruction()
            && at.block() == detour.before
            && at.ty().lanes().is_some()
            && !doubled.contains(&at)
            && session.is_pure(at)
            && at.users().all(|user| user.block() == detour.stretch)
        {
            at.move_before(detour.stretch.instructions().next().expect("a block has an end"));
            pending.extend(at.operands());
        }
    }
}
