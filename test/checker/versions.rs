//! What the condition of a version for full masks must ensure.

use crate::diff::Diff;
use genx_lower::check::Verdict;

const PARAMETERS: &str = "ptr %p, ptr %q, i32 %n, i32 %k, <4 x i1> %any";

/// `out = in + 1` under `%m`, with `test` computing `%m` and `%condition`.
fn version(test: &str) -> Diff {
    let body = format!(
        "%n1 = insertelement <4 x i32> poison, i32 %n, i32 0
         %ns = shufflevector <4 x i32> %n1, <4 x i32> poison, <4 x i32> zeroinitializer
         {test}
         - %v = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr align 4 %p, <4 x i1> %m, <4 x i32> poison)
         - %w = add <4 x i32> %v, splat (i32 1)
         - call void @llvm.masked.store.v4i32.p0(<4 x i32> %w, ptr align 4 %q, <4 x i1> %m)
         + %v.new = load <4 x i32>, ptr %p, align 4
         + %w.new = add <4 x i32> %v.new, splat (i32 1)
         + store <4 x i32> %w.new, ptr %q, align 4"
    );
    Diff::new(PARAMETERS, &body)
}

fn prefix() -> Diff {
    version(
        "%m = icmp slt <4 x i32> <i32 0, i32 1, i32 2, i32 3>, %ns
         %condition = icmp slt i32 3, %n",
    )
}

#[track_caller]
fn is_proved(diff: &Diff) {
    assert_eq!(diff.version_verdict(), Verdict::Proved);
}

#[track_caller]
fn is_refuted(diff: &Diff, part: &str) {
    let verdict = diff.version_verdict();
    assert!(matches!(&verdict, Verdict::Refuted(why) if why.contains(part)), "{verdict:?}");
}

const DISABLED: &str = "runs although a lane may be disabled";

#[test]
fn a_prefix_is_full_only_if_its_last_lane_is_on() {
    is_proved(&prefix());
    is_refuted(&prefix().with("slt i32 3", "slt i32 2"), DISABLED);
    is_refuted(&prefix().with("slt i32 3", "sle i32 3"), DISABLED);
    is_refuted(&prefix().with("slt i32 3", "ult i32 3"), DISABLED);
    is_refuted(&prefix().with("i32 3, %n", "i32 3, %k"), DISABLED);
}

#[test]
fn a_prefix_from_a_counter_must_not_wrap() {
    let counted = version(
        "%k1 = insertelement <4 x i32> poison, i32 %k, i32 0
         %ks = shufflevector <4 x i32> %k1, <4 x i32> poison, <4 x i32> zeroinitializer
         %lanes = add <4 x i32> %ks, <i32 0, i32 1, i32 2, i32 3>
         %m = icmp slt <4 x i32> %lanes, %ns
         %starts = icmp slt i32 %k, %n
         %left = sub i32 %n, %k
         %fits = icmp ult i32 3, %left
         %condition = and i1 %starts, %fits",
    );
    is_proved(&counted);
    is_refuted(&counted.with("and i1 %starts,", "and i1 %fits,"), DISABLED);
    is_refuted(&counted.with("and i1", "or i1"), DISABLED);
    is_refuted(&counted.with("sub i32 %n, %k", "sub i32 %k, %n"), DISABLED);
}

#[test]
fn any_other_mask_needs_all_its_bits() {
    let bits = version(
        "%m = freeze <4 x i1> %any
         %bits = bitcast <4 x i1> %m to i4
         %condition = icmp eq i4 %bits, -1",
    );
    is_proved(&bits);
    is_refuted(&bits.with("%bits, -1", "%bits, 7"), DISABLED);
    is_refuted(&bits.with("icmp eq", "icmp ne"), DISABLED);
}

#[test]
fn a_greater_alignment_needs_a_test_of_that_address() {
    let aligned = prefix().with("%p, align 4", "%p, align 16");
    is_refuted(&aligned, "states an alignment that nothing ensures");
    let tested = aligned.with(
        "%condition = icmp slt i32 3, %n",
        "%full = icmp slt i32 3, %n
         %address = ptrtoint ptr %p to i32
         %low = and i32 %address, 15
         %even = icmp eq i32 %low, 0
         %condition = and i1 %full, %even",
    );
    is_proved(&tested);
    is_refuted(&tested.with("%address, 15", "%address, 14"), "alignment");
    is_refuted(&tested.with("ptrtoint ptr %p", "ptrtoint ptr %q"), "alignment");
}

#[test]
fn a_twin_has_the_operands_of_its_model() {
    is_refuted(&prefix().with("%w.new, ptr %q", "%w.new, ptr %p"), "another address or other data");
    is_refuted(&prefix().with("%w.new, ptr", "%v.new, ptr"), "another address or other data");
    is_refuted(&prefix().with("%w.new = add", "%w.new = sub"), "instruction 2");
}
