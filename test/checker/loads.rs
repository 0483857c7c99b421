//! Right rewrites of loads are proved, and each wrong one beside them is refuted.

use crate::diff::Diff;
use genx_lower::check::Verdict;

/// Six lanes of channels R and B, as a piece of four and a piece of two that is padded to four.
fn split_gather() -> Diff {
    Diff::new(
        "<6 x i1> %p, <6 x i32> %a, <12 x i32> %old, i32 %s, ptr %other",
        "
+ %p0 = call <4 x i1> @llvm.genx.rdpredregion(<6 x i1> %p, i32 0)
+ %a0 = shufflevector <6 x i32> %a, <6 x i32> undef, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
+ %o0 = call <8 x i32> @llvm.genx.rdregioni.v8(<12 x i32> %old, i32 6, i32 4, i32 1, i16 0, i32 undef)
+ %g0 = call <8 x i32> @llvm.genx.gather4.scaled.v8(<4 x i1> %p0, i32 5, i16 0, i32 %s, i32 64, <4 x i32> %a0, <8 x i32> %o0)
+ %j = call <12 x i32> @llvm.genx.wrregioni.v8(<12 x i32> undef, <8 x i32> %g0, i32 6, i32 4, i32 1, i16 0, i32 undef, i1 true)
+ %w = zext <6 x i1> %p to <6 x i16>
+ %w1 = shufflevector <6 x i16> %w, <6 x i16> zeroinitializer, <4 x i32> <i32 4, i32 5, i32 6, i32 6>
+ %p1 = icmp ne <4 x i16> %w1, zeroinitializer
+ %a1 = shufflevector <6 x i32> %a, <6 x i32> undef, <4 x i32> <i32 4, i32 5, i32 undef, i32 undef>
+ %o1 = shufflevector <12 x i32> %old, <12 x i32> undef, <8 x i32> <i32 4, i32 5, i32 undef, i32 undef, i32 10, i32 11, i32 undef, i32 undef>
+ %g1 = call <8 x i32> @llvm.genx.gather4.scaled.v8(<4 x i1> %p1, i32 5, i16 0, i32 %s, i32 64, <4 x i32> %a1, <8 x i32> %o1)
+ %t = call <4 x i32> @llvm.genx.rdregioni.v4(<8 x i32> %g1, i32 4, i32 2, i32 1, i16 0, i32 undef)
+ %r.new = call <12 x i32> @llvm.genx.wrregioni.v4(<12 x i32> %j, <4 x i32> %t, i32 6, i32 2, i32 1, i16 16, i32 undef, i1 true)
- %r = call <12 x i32> @llvm.genx.gather4.scaled.v12(<6 x i1> %p, i32 5, i16 0, i32 %s, i32 64, <6 x i32> %a, <12 x i32> %old)
store <12 x i32> %r, ptr %other",
    )
}

#[test]
fn a_split_gather_is_proved() {
    split_gather().is_proved();
}

#[test]
fn a_shifted_offset_is_refuted() {
    let why = "lane 0 of new message 2 makes an access that the source does not";
    split_gather().with("i32 64, <4 x i32> %a1", "i32 68, <4 x i32> %a1").is_refuted(why);
    split_gather()
        .with("<i32 0, i32 1, i32 2, i32 3>", "<i32 0, i32 1, i32 3, i32 3>")
        .is_refuted("lane 2 of new message 1 is enabled where lane 3 of the old message is not");
}

#[test]
fn swapped_channels_are_refuted() {
    split_gather()
        .with("%g1, i32 4, i32 2, i32 1, i16 0", "%g1, i32 -4, i32 2, i32 1, i16 16")
        .is_refuted("lane 4 has another value, in element 4 of the result");
    split_gather()
        .with("%p0, i32 5", "%p0, i32 3")
        .is_refuted("lane 0 (at byte 4) of new message 1 makes an access that the source does not");
}

#[test]
fn a_lost_predicate_is_refuted() {
    split_gather()
        .with("(<4 x i1> %p0,", "(<4 x i1> splat (i1 true),")
        .is_refuted("lane 0 of new message 1 is enabled where lane 0 of the old message is not");
    split_gather()
        .with("%p, i32 0)", "%p, i32 2)")
        .is_refuted("lane 0 of new message 1 is enabled where lane 0 of the old message is not");
}

#[test]
fn an_enabled_padding_lane_is_refuted() {
    for lane in ["5", "undef"] {
        split_gather()
            .with("i32 6, i32 6>", &format!("i32 6, i32 {lane}>"))
            .is_refuted("lane 3 of new message 2 makes an access that the source does not");
    }
}

#[test]
fn a_dropped_pass_through_is_refuted() {
    for value in ["undef", "zeroinitializer"] {
        split_gather()
            .with("<8 x i32> %o1)", &format!("<8 x i32> {value})"))
            .is_refuted("lane 4 has another value, in element 4 of the result");
    }
}

#[test]
fn a_dropped_lane_is_refuted() {
    split_gather()
        .with("<i32 4, i32 5, i32 6, i32 6>", "<i32 4, i32 6, i32 6, i32 6>")
        .is_refuted("lane 5 has another value, in element 5 of the result");
}

#[test]
fn a_repeated_lane_is_refuted() {
    split_gather()
        .with("i32 6, i32 6>", "i32 3, i32 6>")
        .with("<4 x i32> <i32 4, i32 5, i32 undef,", "<4 x i32> <i32 4, i32 5, i32 3,")
        .is_refuted("lane 3 of the old message is accessed twice, once by lane 3 of new message 1");
}

#[test]
fn another_surface_is_refuted() {
    split_gather()
        .with("%p1, i32 5, i16 0, i32 %s", "%p1, i32 5, i16 0, i32 254")
        .is_refuted("lane 0 of new message 2 makes an access that the source does not");
}

#[test]
fn a_result_without_a_replacement_is_refuted() {
    let verdict = split_gather().with("%r.new", "%unused").verdict();
    assert!(matches!(&verdict, Verdict::Refuted(why) if why.ends_with("is erased but still used")));
}

#[test]
fn a_load_may_not_move_past_a_store() {
    let moved = |between: &str| split_gather().with("- %r =", &format!("{between}\n- %r ="));
    moved("%x = load i32, ptr %other").is_proved();
    moved("store i32 0, ptr %other").is_unknown("moves past `store i32 0");
}

#[test]
fn a_remembered_proof_does_not_cover_a_rewrite_that_differs() {
    let right = split_gather();
    let wrong = [
        right.with("i32 64, <4 x i32> %a1", "i32 68, <4 x i32> %a1"),
        right.with("i32 6, i32 6>", "i32 6, i32 5>"),
        right.with("icmp ne", "icmp eq"),
        right.with("<4 x i32> %a1,", "<4 x i32> %a0,"),
    ];
    for wrong in &wrong {
        let verdicts = Diff::verdicts(&[&right, wrong, &right, wrong]);
        assert!(
            matches!(
                verdicts[..],
                [Verdict::Proved, Verdict::Refuted(_), Verdict::Proved, Verdict::Refuted(_)]
            ),
            "{verdicts:?}"
        );
    }
}

#[test]
fn only_surface_254_is_local_memory() {
    let translated = Diff::new(
        "<2 x i1> %p, <2 x i32> %a",
        "
+ %r.new = call <2 x i32> @llvm.genx.lsc.load.slm(<2 x i1> %p, i8 0, i8 0, i8 0, i16 1, i32 0, i8 6, i8 1, i8 1, i8 0, <2 x i32> %a, i32 254)
- %r = call <2 x i32> @llvm.genx.gather.masked.scaled2(i32 1, i16 0, i32 254, i32 0, <2 x i32> %a, <2 x i1> %p)",
    );
    let why = "lane 0 of the new message makes an access that the source does not";
    translated.is_proved();
    translated.with("i32 254, i32 0,", "i32 7, i32 0,").is_refuted(why);
    translated.with("load.slm", "load.bti").is_refuted(why);
    translated
        .with("i8 6", "i8 5")
        .is_refuted("lane 0 has another value, in element 0 of the result");
    translated.with("i8 6", "i8 3").is_refuted(
        "lane 0 (at byte 2) of the new message makes an access that the source does not",
    );
}

#[test]
fn a_block_may_not_read_past_a_masked_load() {
    let block = Diff::new(
        "ptr addrspace(1) %p, <4 x i32> %old, <4 x i1> %m",
        "
+ %a = ptrtoint ptr addrspace(1) %p to i64
+ %r.new = call <4 x i32> @llvm.genx.svm.block.ld.unaligned(i64 %a)
- %r = call <4 x i32> @llvm.masked.load.v4i32.p1(ptr addrspace(1) align 4 %p, <4 x i1> splat (i1 true), <4 x i32> %old)",
    );
    block.is_proved();
    block.with("splat (i1 true)", "<i1 1, i1 1, i1 1, i1 0>").is_refuted(
        "lane 0 (at byte 12) of the new message makes an access that the source does not",
    );
    block
        .with("splat (i1 true)", "%m")
        .is_refuted("lane 0 of the new message is enabled where lane 0 of the old message is not");
}

/// Two fields through one narrow index, as one message with 32-bit offsets.
fn merged_gathers() -> Diff {
    Diff::new(
        "ptr addrspace(1) %p, <2 x i32> %i, <2 x i1> %m, <2 x i1> %n",
        "
%small = and <2 x i32> %i, splat (i32 1023)
%x = mul <2 x i32> %small, splat (i32 3)
%y = add <2 x i32> %x, splat (i32 2)
%px = getelementptr i32, ptr addrspace(1) %p, <2 x i32> %x
%py = getelementptr i32, ptr addrspace(1) %p, <2 x i32> %y
+ %base = ptrtoint ptr addrspace(1) %p to i64
+ %bytes = mul <2 x i32> %small, splat (i32 12)
+ %wide = zext <2 x i32> %bytes to <2 x i64>
+ %g = call <4 x i32> @llvm.genx.svm.gather4.scaled(<2 x i1> %m, i32 5, i16 0, i64 %base, <2 x i64> %wide, <4 x i32> zeroinitializer)
+ %gx.new = call <2 x i32> @llvm.genx.rdregioni(<4 x i32> %g, i32 0, i32 2, i32 1, i16 0, i32 undef)
+ %gy.new = call <2 x i32> @llvm.genx.rdregioni(<4 x i32> %g, i32 0, i32 2, i32 1, i16 8, i32 undef)
- %gx = call <2 x i32> @llvm.masked.gather.v2i32.v2p1(<2 x ptr addrspace(1)> align 4 %px, <2 x i1> %m, <2 x i32> zeroinitializer)
- %gy = call <2 x i32> @llvm.masked.gather.v2i32.v2p1(<2 x ptr addrspace(1)> align 4 %py, <2 x i1> %m, <2 x i32> zeroinitializer)",
    )
}

#[test]
fn a_merge_needs_one_mask_and_offsets_that_fit() {
    merged_gathers().is_proved();
    merged_gathers().with("%py, <2 x i1> %m", "%py, <2 x i1> %n").is_refuted(
        "lane 0 (at byte 8) of the new message is enabled where lane 0 of old message 2 is not",
    );
    merged_gathers()
        .with("i32 1023", "i32 1073741823")
        .is_refuted("lane 0 of the new message makes an access that the source does not");
}

#[test]
fn an_extension_commutes_only_with_a_sum_that_cannot_wrap() {
    let moved = Diff::new(
        "ptr addrspace(1) %p, <2 x i8> %i, <2 x i1> %m",
        "
%next = add nsw <2 x i8> %i, splat (i8 100)
%q = getelementptr i32, ptr addrspace(1) %p, <2 x i8> %next
+ %from = getelementptr i32, ptr addrspace(1) %p, <2 x i8> %i
+ %a = ptrtoint <2 x ptr addrspace(1)> %from to <2 x i64>
+ %r.new = call <2 x i32> @llvm.genx.svm.gather4.scaled(<2 x i1> %m, i32 1, i16 0, i64 400, <2 x i64> %a, <2 x i32> undef)
- %r = call <2 x i32> @llvm.masked.gather.v2i32.v2p1(<2 x ptr addrspace(1)> align 4 %q, <2 x i1> %m, <2 x i32> poison)",
    );
    moved.is_proved();
    for flag in ["add", "add nuw"] {
        moved
            .with("add nsw", flag)
            .is_refuted("lane 0 of the new message makes an access that the source does not");
    }
}

#[test]
fn a_generic_pointer_needs_a_test_unless_it_is_traced() {
    let flat = Diff::new(
        "<2 x ptr addrspace(1)> %g, <2 x ptr addrspace(3)> %l, <2 x ptr addrspace(4)> %any, <2 x i1> %m",
        "
%global = addrspacecast <2 x ptr addrspace(1)> %g to <2 x ptr addrspace(4)>
%local = addrspacecast <2 x ptr addrspace(3)> %l to <2 x ptr addrspace(4)>
%q = select <2 x i1> %m, <2 x ptr addrspace(4)> %global, <2 x ptr addrspace(4)> zeroinitializer
+ %a = ptrtoint <2 x ptr addrspace(4)> %q to <2 x i64>
+ %r.new = call <2 x i32> @llvm.genx.svm.gather(<2 x i1> %m, i32 0, <2 x i64> %a, <2 x i32> undef)
- %r = call <2 x i32> @llvm.masked.gather.v2i32.v2p4(<2 x ptr addrspace(4)> align 4 %q, <2 x i1> %m, <2 x i32> poison)",
    );
    flat.is_proved();
    for other in ["%local", "%any"] {
        let why = "lane 0 of the new message is enabled where lane 0 of the old message is not";
        flat.with("zeroinitializer", other).is_refuted(why);
    }
}

#[test]
fn an_expanding_load_counts_the_lanes_before_each() {
    let packed = Diff::new(
        "ptr %p, <3 x i1> %m, <3 x i32> %old",
        "
+ %on = zext <3 x i1> %m to <3 x i16>
+ %by1 = shufflevector <3 x i16> %on, <3 x i16> zeroinitializer, <3 x i32> <i32 3, i32 0, i32 1>
+ %by2 = shufflevector <3 x i16> %on, <3 x i16> zeroinitializer, <3 x i32> <i32 3, i32 3, i32 0>
+ %rank = add <3 x i16> %by1, %by2
+ %q = getelementptr i32, ptr %p, <3 x i16> %rank
+ %a = ptrtoint <3 x ptr> %q to <3 x i64>
+ %r.new = call <3 x i32> @llvm.genx.svm.gather(<3 x i1> %m, i32 0, <3 x i64> %a, <3 x i32> %old)
- %r = call <3 x i32> @llvm.masked.expandload.v3i32(ptr align 4 %p, <3 x i1> %m, <3 x i32> %old)",
    );
    packed.is_proved();
    packed
        .with("<i32 3, i32 3, i32 0>", "<i32 3, i32 3, i32 2>")
        .is_refuted("lane 2 of the new message makes an access that the source does not");
}

#[test]
fn a_view_has_its_own_offset_and_strides() {
    let view = Diff::new(
        "{ptr, ptr, i32, [1 x i32], [1 x i32]} %v, [1 x <2 x i32>] %i, <2 x i1> %m",
        "
+ %p = extractvalue {ptr, ptr, i32, [1 x i32], [1 x i32]} %v, 1
+ %offset = extractvalue {ptr, ptr, i32, [1 x i32], [1 x i32]} %v, 2
+ %stride = extractvalue {ptr, ptr, i32, [1 x i32], [1 x i32]} %v, 4, 0
+ %index = extractvalue [1 x <2 x i32>] %i, 0
+ %strides = call <2 x i32> @llvm.genx.rdregioni(i32 %stride, i32 0, i32 2, i32 0, i16 0, i32 undef)
+ %x = sext <2 x i32> %index to <2 x i64>
+ %y = sext <2 x i32> %strides to <2 x i64>
+ %steps = mul <2 x i64> %x, %y
+ %first = getelementptr i16, ptr %p, i32 %offset
+ %q = getelementptr i16, ptr %first, <2 x i64> %steps
+ %r.new = call <2 x i16> @llvm.masked.gather.v2i16.v2p0(<2 x ptr> align 2 %q, <2 x i1> %m, <2 x i16> poison)
- %r = call <2 x i16> @memref.gather({ptr, ptr, i32, [1 x i32], [1 x i32]} %v, [1 x <2 x i32>] %i, <2 x i1> %m, <2 x i16> poison)",
    );
    view.is_proved();
    let narrow = "mul <2 x i32> %index, %strides\n+ %steps = sext <2 x i32> %y to <2 x i64>";
    for (from, to) in [
        ("%v, 1", "%v, 0"),
        ("%v, 4, 0", "%v, 3, 0"),
        ("%x = sext", "%x = zext"),
        ("sext <2 x i32> %strides to <2 x i64>\n+ %steps = mul <2 x i64> %x, %y", narrow),
    ] {
        view.with(from, to)
            .is_refuted("lane 0 of the new message makes an access that the source does not");
    }
}

#[test]
fn an_address_that_is_added_in_halves_needs_its_carry() {
    let halves = Diff::new(
        "i64 %base, i32 %x, i1 %m",
        "
+ %pair = bitcast i64 %base to <2 x i32>
+ %base.low = extractelement <2 x i32> %pair, i32 0
+ %base.high = extractelement <2 x i32> %pair, i32 1
+ %low = add i32 %x, %base.low
+ %wraps = icmp ult i32 %low, %x
+ %carry = zext i1 %wraps to i32
+ %high = add i32 %carry, %base.high
+ %half = insertelement <2 x i32> undef, i32 %low, i32 0
+ %both = insertelement <2 x i32> %half, i32 %high, i32 1
+ %a = bitcast <2 x i32> %both to i64
+ %r.new = call i32 @llvm.genx.svm.gather(i1 %m, i32 0, i64 %a, i32 undef)
- %wide = zext i32 %x to i64
- %r = call i32 @llvm.genx.svm.gather4.scaled(i1 %m, i32 1, i16 0, i64 %base, i64 %wide, i32 undef)",
    );
    halves.is_proved();
    for (from, to) in
        [("add i32 %carry", "add i32 0"), ("icmp ult", "icmp slt"), ("icmp ult", "icmp ule")]
    {
        halves
            .with(from, to)
            .is_refuted("lane 0 of the new message makes an access that the source does not");
    }
}

#[test]
fn an_offset_may_go_to_the_enabled_lanes_alone() {
    let moved = Diff::new(
        "i64 %a, i1 %m, i1 %n",
        "
+ %offset = select i1 %m, i64 8, i64 0
+ %whole = add i64 %a, %offset
+ %r.new = call i32 @llvm.genx.lsc.load.stateless(i1 %m, i8 0, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, i64 %whole, i32 0)
- %r = call i32 @llvm.genx.lsc.load.stateless(i1 %m, i8 0, i8 0, i8 0, i16 1, i32 8, i8 3, i8 1, i8 1, i8 0, i64 %a, i32 0)",
    );
    moved.is_proved();
    for (from, to) in [("select i1 %m", "select i1 %n"), ("i64 8, i64 0", "i64 0, i64 8")] {
        moved
            .with(from, to)
            .is_refuted("lane 0 of the new message makes an access that the source does not");
    }
}

/// A load at a constant offset, which the new code adds in 16 bits to a multiple of 4,096.
fn displaced_load(elements: i32, bytes: i32) -> Diff {
    Diff::new(
        "ptr addrspace(1) %p, i16 %page, <1 x i1> %m",
        &format!(
            "
%start = shl i16 %page, 12
%wide = zext i16 %start to i64
%row = getelementptr i8, ptr addrspace(1) %p, i64 %wide
%at = getelementptr i32, ptr addrspace(1) %row, i64 {elements}
+ %base = ptrtoint ptr addrspace(1) %p to i64
+ %narrow = add i16 %start, {bytes}
+ %offset = zext i16 %narrow to i64
+ %sum = add i64 %base, %offset
+ %a = bitcast i64 %sum to <1 x i64>
+ %r.new = call <1 x i32> @llvm.genx.svm.gather(<1 x i1> %m, i32 0, <1 x i64> %a, <1 x i32> undef)
- %r = call <1 x i32> @llvm.masked.load.v1i32.p1(ptr addrspace(1) align 4 %at, <1 x i1> %m, <1 x i32> undef)"
        ),
    )
}

#[test]
fn a_proof_at_one_constant_offset_does_not_cover_a_wrong_one() {
    let [near, further, shifted, scaled, wrapping] =
        [(160, 640), (192, 768), (192, 772), (192, 384), (1024, 4096)]
            .map(|(elements, bytes)| displaced_load(elements, bytes));
    let verdicts = Diff::verdicts(&[&near, &further, &shifted, &scaled, &wrapping]);
    let refuted = || {
        Verdict::Refuted(
            "lane 0 of the new message makes an access that the source does not".into(),
        )
    };
    assert_eq!(verdicts, [Verdict::Proved, Verdict::Proved, refuted(), refuted(), refuted()]);
}

#[test]
fn a_proof_for_every_offset_holds_only_for_the_same_distance() {
    let gather = |old: i32, new: i32| {
        let call =
            "call <1 x i32> @llvm.genx.lsc.load.stateless(<1 x i1> %m, i8 0, i8 0, i8 0, i16 1";
        let rest = "i8 3, i8 1, i8 1, i8 0";
        Diff::new(
            "<1 x i64> %a, <1 x i1> %m",
            &format!(
                "+ %sum = add <1 x i64> %a, <i64 {new}>
                 + %r.new = {call}, i32 0, {rest}, <1 x i64> %sum, i32 0)
                 - %r = {call}, i32 {old}, {rest}, <1 x i64> %a, i32 0)"
            ),
        )
    };
    let pairs = [(64, 64), (-96, -96), (128, 132), (128, 256), (-128, 128)];
    let diffs = pairs.map(|(old, new)| gather(old, new));
    let verdicts = Diff::verdicts(&diffs.each_ref());
    assert_eq!(verdicts[..2], [Verdict::Proved, Verdict::Proved]);
    assert!(
        verdicts[2..].iter().all(|verdict| matches!(verdict, Verdict::Refuted(_))),
        "{verdicts:?}"
    );
}
