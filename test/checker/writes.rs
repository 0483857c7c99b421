//! Stores and atomics: each happens once, with its own data, and in its turn.

use crate::diff::Diff;

const HALVES: &str = "
+ %p0 = shufflevector <4 x i1> %p, <4 x i1> undef, <2 x i32> <i32 0, i32 1>
+ %p1 = shufflevector <4 x i1> %p, <4 x i1> undef, <2 x i32> <i32 2, i32 3>
+ %a0 = shufflevector <4 x i64> %a, <4 x i64> undef, <2 x i32> <i32 0, i32 1>
+ %a1 = shufflevector <4 x i64> %a, <4 x i64> undef, <2 x i32> <i32 2, i32 3>
+ %d0 = shufflevector <4 x i32> %d, <4 x i32> undef, <2 x i32> <i32 0, i32 1>
+ %d1 = shufflevector <4 x i32> %d, <4 x i32> undef, <2 x i32> <i32 2, i32 3>";

fn in_halves(rest: &str) -> Diff {
    Diff::new("<4 x i1> %p, <4 x i64> %a, <4 x i32> %d", &format!("{HALVES}{rest}"))
}

fn split_scatter() -> Diff {
    in_halves(
        "
+ call void @llvm.genx.svm.scatter.v2(<2 x i1> %p0, i32 0, <2 x i64> %a0, <2 x i32> %d0)
+ call void @llvm.genx.svm.scatter.v2(<2 x i1> %p1, i32 0, <2 x i64> %a1, <2 x i32> %d1)
- call void @llvm.genx.svm.scatter.v4(<4 x i1> %p, i32 0, <4 x i64> %a, <4 x i32> %d)",
    )
}

#[test]
fn reordered_pieces_of_a_store_are_refuted() {
    split_scatter().is_proved();
    split_scatter()
        .swapped(2, 3)
        .is_refuted("lane 0 of the old message is written after lane 2 of the old message");
}

#[test]
fn a_store_of_other_data_is_refuted() {
    for data in ["%d0)", "undef)"] {
        split_scatter().with("%d1)", data).is_refuted(
            "lane 0 of new message 2 does not write the data of lane 2 of the old message",
        );
    }
}

#[test]
fn a_lost_store_is_refuted() {
    split_scatter()
        .with("(<2 x i1> %p1,", "(<2 x i1> zeroinitializer,")
        .is_refuted("lane 2 of the old message is enabled but not accessed");
    split_scatter()
        .with(
            "%p, <4 x i1> undef, <2 x i32> <i32 2, i32 3>",
            "%p, <4 x i1> zeroinitializer, <2 x i32> <i32 2, i32 4>",
        )
        .is_refuted("lane 3 of the old message is enabled but not accessed");
}

#[test]
fn two_stores_swap_only_if_they_share_no_byte() {
    let stores = |distance: u32| {
        let store = |base: u32, data: &str| {
            format!(
                "call void @llvm.genx.scatter.scaled(i1 %p, i32 2, i16 0, i32 1, i32 {base}, i32 %a, i32 {data})"
            )
        };
        let (first, second) = (store(0, "%x"), store(distance, "%y"));
        Diff::new(
            "i1 %p, i32 %a, i32 %x, i32 %y",
            &format!("+ {first}\n+ {second}\n- {first}\n- {second}"),
        )
    };
    for distance in 0..4 {
        stores(distance).is_proved();
        stores(distance)
            .swapped(3, 4)
            .is_refuted("lane 0 of old message 1 is written after lane 0 of old message 2");
    }
    stores(4).swapped(3, 4).is_proved();
}

#[test]
fn atomics_keep_their_operation_and_order() {
    let atomic = in_halves(
        "
+ %r0 = call <2 x i32> @llvm.genx.svm.atomic.min.v2(<2 x i1> %p0, <2 x i64> %a0, <2 x i32> %d0, <2 x i32> undef)
+ %r1 = call <2 x i32> @llvm.genx.svm.atomic.min.v2(<2 x i1> %p1, <2 x i64> %a1, <2 x i32> %d1, <2 x i32> undef)
+ %r.new = shufflevector <2 x i32> %r0, <2 x i32> %r1, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
- %r = call <4 x i32> @llvm.genx.svm.atomic.min.v4(<4 x i1> %p, <4 x i64> %a, <4 x i32> %d, <4 x i32> undef)",
    );
    atomic.is_proved();
    atomic
        .swapped(3, 4)
        .is_refuted("lane 0 of the old message is written after lane 2 of the old message");
    atomic
        .with("min.v2(<2 x i1> %p1", "imin.v2(<2 x i1> %p1")
        .is_refuted("lane 0 of new message 2 makes an access that the source does not");
}

#[test]
fn the_legacy_exchange_takes_its_sources_the_other_way_round() {
    let exchange = Diff::new(
        "i1 %p, i64 %a, i32 %expected, i32 %next",
        "
+ %r.new = call i32 @llvm.genx.lsc.xatomic.stateless(i1 %p, i8 18, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, i64 %a, i32 %expected, i32 %next, i32 0, i32 undef)
- %r = call i32 @llvm.genx.svm.atomic.cmpxchg(i1 %p, i64 %a, i32 %next, i32 %expected, i32 undef)",
    );
    exchange.is_proved();
    exchange.with("i32 %expected, i32 %next", "i32 %next, i32 %expected").is_refuted(
        "lane 0 of the new message does not write the data of lane 0 of the old message",
    );
}

/// Lane 0 is disabled when lane 1 overwrites it.
fn tested_scatter() -> Diff {
    Diff::new(
        "<2 x i1> %m, <2 x ptr> %p, <2 x i32> %d",
        "
+ %a = ptrtoint <2 x ptr> %p to <2 x i64>
+ %other = shufflevector <2 x i64> %a, <2 x i64> undef, <2 x i32> <i32 1, i32 0>
+ %later = shufflevector <2 x i1> %m, <2 x i1> zeroinitializer, <2 x i32> <i32 1, i32 2>
+ %same = icmp eq <2 x i64> %a, %other
+ %hit = and <2 x i1> %same, %later
+ %keep = select <2 x i1> %hit, <2 x i1> zeroinitializer, <2 x i1> %m
+ call void @llvm.genx.svm.scatter(<2 x i1> %keep, i32 0, <2 x i64> %a, <2 x i32> %d)
- call void @llvm.masked.scatter.v2i32.v2p0(<2 x i32> %d, <2 x ptr> align 4 %p, <2 x i1> %m)",
    )
}

#[test]
fn colliding_lanes_need_a_test_or_a_promise() {
    tested_scatter().is_proved();
    let untested = tested_scatter().with("(<2 x i1> %keep", "(<2 x i1> %m");
    untested.with_distinct_addresses().is_proved();
    untested.is_refuted(
        "lane 0 of the old message may collide with lane 1 of the old message, \
         and one new message leaves their order open",
    );
}

#[test]
fn only_an_enabled_higher_lane_with_the_same_address_overwrites() {
    let lost = |lane: u32| format!("lane {lane} of the old message is enabled but not accessed");
    tested_scatter().with("<i32 1, i32 2>", "<i32 2, i32 0>").is_refuted(&lost(1));
    tested_scatter().with("%same, %later", "%same, <i1 1, i1 0>").is_refuted(&lost(0));
    tested_scatter().with("icmp eq", "icmp ule").is_refuted(&lost(0));
}

#[test]
fn equal_addresses_are_not_the_only_collisions_of_under_aligned_lanes() {
    let verdict = tested_scatter().with("align 4", "align 2").verdict();
    assert!(
        matches!(&verdict, genx_lower::check::Verdict::Refuted(why) if why.contains("may collide")),
        "{verdict:?}"
    );
}

#[test]
fn a_masked_store_may_not_read_merge_and_write() {
    Diff::new(
        "<4 x i1> %m, ptr %p, <4 x i32> %d",
        "
+ %a = ptrtoint ptr %p to i64
+ %was = call <4 x i32> @llvm.genx.svm.block.ld(i64 %a)
+ %merged = select <4 x i1> %m, <4 x i32> %d, <4 x i32> %was
+ call void @llvm.genx.svm.block.st(i64 %a, <4 x i32> %merged)
- call void @llvm.masked.store.v4i32.p0(<4 x i32> %d, ptr align 16 %p, <4 x i1> %m)",
    )
    .is_refuted("lane 0 of new message 1 makes an access that the source does not");
}

#[test]
fn only_an_aligned_address_can_be_counted_in_owords() {
    let block = Diff::new(
        "ptr addrspace(3) %p, <4 x i32> %d",
        "
+ %a = ptrtoint ptr addrspace(3) %p to i32
+ %owords = lshr i32 %a, 4
+ call void @llvm.genx.oword.st(i32 254, i32 %owords, <4 x i32> %d)
- call void @llvm.masked.store.v4i32.p3(<4 x i32> %d, ptr addrspace(3) align 16 %p, <4 x i1> splat (i1 true))",
    );
    block.is_proved();
    block
        .with("align 16", "align 8")
        .is_refuted("lane 0 of the new message makes an access that the source does not");
}
