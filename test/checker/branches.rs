//! What the blocks around a second version and around a collision test must look like.

use crate::diff::parse;
use genx_lower::check::{Verdict, branches};
use genx_lower::ir::{Instruction, Module};
use inkwell::context::Context;

const VERSIONS: &str = "
    before:
      br i1 %condition, label %full, label %part
    full:
      %v.new = load i32, ptr %p
      %w.new = add i32 %v.new, 1
      br label %after ; from full
    part:
      %v = load i32, ptr %p
      %w = add i32 %v, 1
      br label %after ; from part
    after:
      %joined = phi i32 [ %w.new, %full ], [ %w, %part ]
      ret void";

const BYPASS: &str = "
    before:
      br i1 %condition, label %test, label %after
    test:
      %tested = and i32 %mask, 5
      br label %after ; from test
    after:
      %w.new = phi i32 [ %tested, %test ], [ %mask, %before ]
      %w = select i1 %condition, i32 %anything, i32 %mask
      ret void";

/// Judges each `%x` with its `%x.new`.
fn judge(body: &str, check: fn(&[(Instruction, Instruction)]) -> Verdict) -> Verdict {
    let context = Context::create();
    let head = "define void @f(i1 %condition, i1 %other, ptr %p, i32 %mask, i32 %anything)";
    let owner = parse(&context, &format!("{head} {{{body}\n}}"));
    Module::lend(&owner, |module| {
        let all = Vec::from_iter(module.function("f").unwrap().instructions());
        let with_twin = |&old: &Instruction| {
            let name = format!("{}.new", old.name());
            all.iter().find(|new| new.name() == name).map(|&new| (old, new))
        };
        check(&Vec::from_iter(all.iter().filter_map(with_twin)))
    })
}

fn versions(body: &str) -> Verdict {
    judge(body, |pairs| {
        let condition = pairs[0].0.function().parameters().next().unwrap();
        branches::check_versions(condition, pairs)
    })
}

/// The select reads the tested value from a block that no longer dominates it, so no text can say that.
fn bypass(body: &str) -> Verdict {
    judge(body, |pairs| {
        let (select, phi) = pairs[0];
        let tested = select.function().instructions().find(|at| at.name() == "tested").unwrap();
        select.set_operand(1, tested.value());
        branches::check_bypass(&[(select, phi.as_phi().unwrap())])
    })
}

#[track_caller]
fn is_refuted(verdict: Verdict, part: &str) {
    assert!(matches!(&verdict, Verdict::Refuted(why) if why.contains(part)), "{verdict:?}");
}

#[test]
fn the_right_shapes_are_proved() {
    assert_eq!(versions(VERSIONS), Verdict::Proved);
    assert_eq!(bypass(BYPASS), Verdict::Proved);
}

#[test]
fn a_branch_follows_its_condition() {
    for wrong in [
        versions(&VERSIONS.replace("br i1 %condition", "br i1 %other")),
        versions(&VERSIONS.replace("%full, label %part", "%part, label %full")),
        bypass(&BYPASS.replace("br i1 %condition", "br i1 %other")),
        bypass(&BYPASS.replace("%test, label %after", "%after, label %test")),
    ] {
        is_refuted(wrong, "does not follow its condition");
    }
}

#[test]
fn a_phi_joins_the_values_that_belong_together() {
    for wrong in [
        versions(&VERSIONS.replace("[ %w.new,", "[ %v.new,")),
        versions(&VERSIONS.replace("[ %w,", "[ %mask,")),
        bypass(&BYPASS.replace("[ %tested,", "[ %mask,")),
        bypass(&BYPASS.replace("[ %mask,", "[ 0,")),
    ] {
        is_refuted(wrong, "another value");
    }
}

#[test]
fn no_other_effect_depends_on_the_way() {
    let with_store = |body: &str, way: &str| {
        let end = format!("br label %after ; from {way}");
        body.replace(&end, &format!("store i32 0, ptr %p\n{end}"))
    };
    for wrong in [
        versions(&with_store(VERSIONS, "full")),
        versions(&with_store(VERSIONS, "part")),
        bypass(&with_store(BYPASS, "test")),
    ] {
        is_refuted(wrong, "an effect on one of its ways only");
    }
}

#[test]
fn only_one_version_runs() {
    let both = VERSIONS
        .replace("br label %after ; from full", "br label %part")
        .replace("[ %w.new, %full ], ", "");
    is_refuted(versions(&both), "two ways that meet again");
}
