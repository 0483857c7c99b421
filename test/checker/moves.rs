//! Rewrites that touch no memory: shuffles, element accesses and ballots.

use crate::diff::Diff;

fn differs(lane: u32) -> String {
    format!("lane {lane} has another value, in element {lane} of the result")
}

fn strided_shuffle() -> Diff {
    Diff::new(
        "<8 x float> %v",
        "
+ %r.new = call <4 x float> @llvm.genx.rdregionf(<8 x float> %v, i32 0, i32 4, i32 2, i16 4, i32 undef)
- %r = shufflevector <8 x float> %v, <8 x float> undef, <4 x i32> <i32 1, i32 3, i32 5, i32 7>",
    )
}

#[test]
fn a_region_reads_the_lanes_of_its_shuffle() {
    strided_shuffle().is_proved();
    strided_shuffle().with("i32 5,", "i32 4,").is_refuted(&differs(2));
    strided_shuffle().with("i16 4", "i16 0").is_refuted(&differs(0));
}

#[test]
fn an_undefined_lane_may_become_defined_but_not_the_reverse() {
    strided_shuffle().with("i32 5,", "i32 undef,").is_proved();
    strided_shuffle().with("(<8 x float> %v", "(<8 x float> undef").is_refuted(&differs(0));
}

#[test]
fn a_partly_undefined_lane_keeps_its_defined_bits() {
    let widened = Diff::new(
        "i16 %x",
        "
+ %r.new = zext i16 %x to i32
- %pair = insertelement <2 x i16> undef, i16 %x, i32 0
- %r = bitcast <2 x i16> %pair to i32",
    );
    widened.is_proved();
    widened.with("%x, i32 0", "%x, i32 1").is_refuted(&differs(0));
}

#[test]
fn a_variable_index_counts_bytes() {
    let extract = Diff::new(
        "<6 x i32> %v, i64 %i",
        "
+ %narrow = trunc i64 %i to i16
+ %inside = icmp ult i16 %narrow, 6
+ %safe = select i1 %inside, i16 %narrow, i16 0
+ %bytes = shl i16 %safe, 2
+ %r.new = call i32 @llvm.genx.rdregioni(<6 x i32> %v, i32 0, i32 1, i32 1, i16 %bytes, i32 undef)
- %r = extractelement <6 x i32> %v, i64 %i",
    );
    extract.is_proved();
    extract.with("%safe, 2", "%safe, 1").is_refuted(&differs(0));
    extract.with("%narrow, 6", "%narrow, 5").is_refuted(&differs(0));
}

#[test]
fn a_ballot_leaves_its_unused_bits_zero() {
    let ballot = Diff::new(
        "<8 x i1> %p",
        "
+ %byte = bitcast <8 x i1> %p to i8
+ %word = zext i8 %byte to i32
+ %r.new = insertelement <4 x i32> zeroinitializer, i32 %word, i32 0
- %r = call <4 x i32> @simd.ballot(i32 3, <8 x i1> %p)",
    );
    ballot.is_proved();
    ballot.with("zext", "sext").is_refuted(&differs(0));
    ballot.with("zeroinitializer", "undef").is_refuted(&differs(1));
}

#[test]
fn what_has_no_rule_is_unknown() {
    let with = |new: &str| Diff::new("i32 %x", &format!("+ %r.new = {new}\n- %r = add i32 %x, %x"));
    with("shl i32 %x, 1").is_proved();
    with("shl nsw i32 %x, 1").is_unknown("poison");
    with("udiv i32 %x, 1").is_unknown("no rule for `%r.new = udiv");
}

#[test]
fn a_difference_that_no_trial_finds_is_unknown() {
    Diff::new(
        "i32 %x",
        "
+ %square = mul i32 %x, %x
+ %rare = icmp eq i32 %square, 1522756
+ %r.new = select i1 %rare, i32 0, i32 %x
- %r = add i32 %x, 0",
    )
    .is_unknown("cannot rule out that lane 0 has another value");
}

#[test]
fn reads_of_a_long_vector_skip_only_the_writes_to_other_elements() {
    let write = |to: &str, from: &str, index: u32, mask: &str| {
        format!(
            "{to} = call <512 x i32> @llvm.genx.wrregioni(<512 x i32> {from}, <2 x i32> %d, i32 0, i32 2, i32 1, i16 {index}, i32 undef, i1 {mask})"
        )
    };
    let read = |from: &str, index: u32| {
        format!(
            "call <2 x i32> @llvm.genx.rdregioni(<512 x i32> {from}, i32 0, i32 2, i32 1, i16 {index}, i32 undef)"
        )
    };
    let lines = [
        write("%v1", "%v0", 400, "true"),
        write("%v2", "%v1", 800, "%m"),
        format!("+ %a.new = {}", read("%v0", 408)),
        format!("- %a = {}", read("%v2", 408)),
        format!("+ %b.new = {}", read("%v1", 404)),
        format!("- %b = {}", read("%v2", 404)),
    ];
    let reads = Diff::new("<512 x i32> %v0, <2 x i32> %d, i1 %m", &lines.join("\n"));
    reads.is_proved();
    let why = "lane 0 has another value, in element 0 of the result";
    reads.with(&read("%v1", 404), &read("%v0", 404)).is_refuted(why);
    reads.with("i16 800", "i16 404").is_refuted(why);
    reads.with(&read("%v0", 408), &read("%v0", 412)).is_refuted(why);
}

#[test]
fn an_element_of_a_long_vector_is_written_at_its_own_place() {
    let insert = Diff::new(
        "<512 x i32> %v, <512 x i32> %other, i32 %x",
        "
+ %r.new = call <512 x i32> @llvm.genx.wrregioni(<512 x i32> %v, i32 %x, i32 0, i32 1, i32 1, i16 400, i32 undef, i1 true)
- %r = insertelement <512 x i32> %v, i32 %x, i32 100",
    );
    insert.is_proved();
    insert
        .with("i16 400", "i16 404")
        .is_refuted("lane 100 has another value, in element 100 of the result");
    insert
        .with("(<512 x i32> %v", "(<512 x i32> %other")
        .is_refuted("lane 0 has another value, in element 0 of the result");
}

#[test]
fn a_write_at_a_variable_index_stays_inside_only_where_the_old_one_does() {
    let write = Diff::new(
        "<4 x bfloat> %v, <2 x bfloat> %d, i16 %at, i1 %m",
        "
+ %bits = bitcast <4 x bfloat> %v to <4 x i16>
+ %part = bitcast <2 x bfloat> %d to <2 x i16>
+ %same = add i16 %at, 0
+ %w = call <4 x i16> @llvm.genx.wrregioni(<4 x i16> %bits, <2 x i16> %part, i32 0, i32 2, i32 1, i16 %same, i32 undef, i1 %m)
+ %r.new = bitcast <4 x i16> %w to <4 x bfloat>
- %r = call <4 x bfloat> @llvm.genx.wrregionf(<4 x bfloat> %v, <2 x bfloat> %d, i32 0, i32 2, i32 1, i16 %at, i32 undef, i1 %m)",
    );
    write.is_proved();
    write.with("%at, 0", "%at, 2").is_unknown("outside its vector");
    write
        .with("%same, i32 undef, i1 %m", "%same, i32 undef, i1 true")
        .is_unknown("outside its vector");
}
