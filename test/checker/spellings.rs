//! Other spellings of a message, and 32-bit global memory, each rewritten rightly and wrongly.

use crate::diff::Diff;

const ELSEWHERE: &str = "lane 0 of the new message makes an access that the source does not";

#[test]
fn data_of_any_type_is_read_as_bytes() {
    let head = "i1 true, i8 0, i8 0, i8 0, i16 1, i32 0, i8 3, i8 2, i8 2, i8 0, i64 %a, i32 0";
    for ty in ["<4 x half>", "<8 x i8>", "<1 x double>"] {
        let load = Diff::new(
            "i64 %a",
            &format!(
                "+ %words = call <2 x i32> @llvm.genx.lsc.load.stateless.v2i32({head})
                 + %same = shufflevector <2 x i32> %words, <2 x i32> undef, <2 x i32> <i32 0, i32 1>
                 + %r.new = bitcast <2 x i32> %same to {ty}
                 - %r = call {ty} @llvm.genx.lsc.load.stateless({head})"
            ),
        );
        load.is_proved();
        load.with("<i32 0, i32 1>", "<i32 1, i32 0>")
            .is_refuted("lane 0 has another value, in element 0 of the result");
    }
}

#[test]
fn the_rest_of_a_long_result_keeps_the_old_value() {
    let head = "<2 x i1> %p, i32 2, i16 0, i32 1, i32 0, <2 x i32> %a";
    let gather = Diff::new(
        "<2 x i1> %p, <2 x i32> %a, <5 x i16> %old",
        &format!(
            "+ %used = call <4 x i16> @llvm.genx.rdregioni(<5 x i16> %old, i32 0, i32 4, i32 1, i16 0, i32 undef)
             + %words = bitcast <4 x i16> %used to <2 x i32>
             + %g = call <2 x i32> @llvm.genx.gather4.scaled.v2i32({head}, <2 x i32> %words)
             + %back = bitcast <2 x i32> %g to <4 x i16>
             + %r.new = call <5 x i16> @llvm.genx.wrregioni(<5 x i16> %old, <4 x i16> %back, i32 0, i32 4, i32 1, i16 0, i32 undef, i1 true)
             - %r = call <5 x i16> @llvm.genx.gather4.scaled({head}, <5 x i16> %old)"
        ),
    );
    gather.is_proved();
    let forgetful = gather.with("wrregioni(<5 x i16> %old", "wrregioni(<5 x i16> undef");
    forgetful.is_refuted("lane 4 has another value, in element 4 of the result");
    forgetful.with("%a, <5 x i16> %old", "%a, <5 x i16> undef").is_proved();
}

#[test]
fn a_store_uses_the_first_bytes_of_long_data() {
    let head = "<2 x i1> %p, i32 2, i16 0, i32 1, i32 0, <2 x i32> %a";
    let scatter = Diff::new(
        "<2 x i1> %p, <2 x i32> %a, <2 x i64> %d",
        &format!(
            "+ %words = bitcast <2 x i64> %d to <4 x i32>
             + %used = shufflevector <4 x i32> %words, <4 x i32> undef, <2 x i32> <i32 0, i32 1>
             + call void @llvm.genx.scatter.scaled.v2i32({head}, <2 x i32> %used)
             - call void @llvm.genx.scatter.scaled({head}, <2 x i64> %d)"
        ),
    );
    scatter.is_proved();
    scatter.with("<i32 0, i32 1>", "<i32 0, i32 2>").is_refuted(
        "lane 1 of the new message does not write the data of lane 1 of the old message",
    );
}

#[test]
fn blocks_of_16_bit_data_are_bytes() {
    let gather = Diff::new(
        "<2 x i1> %p, <2 x i64> %a, <4 x i16> %old",
        "
+ %bytes = bitcast <4 x i16> %old to <8 x i8>
+ %g = call <8 x i8> @llvm.genx.svm.gather.v8i8(<2 x i1> %p, i32 1, <2 x i64> %a, <8 x i8> %bytes)
+ %r.new = bitcast <8 x i8> %g to <4 x i16>
- %r = call <4 x i16> @llvm.genx.svm.gather.v4i16(<2 x i1> %p, i32 1, <2 x i64> %a, <4 x i16> %old)",
    );
    gather.is_proved();
    gather.with("<4 x i16> %old)", "<4 x i16> undef)").is_proved();
    gather.with("v8i8(<2 x i1> %p, i32 1", "v8i8(<2 x i1> %p, i32 2").is_refuted(
        "lane 0 (at byte 2) of the new message makes an access that the source does not",
    );
}

#[test]
fn a_short_block_address_is_zero_extended() {
    let block = Diff::new(
        "i32 %a",
        "
+ %wide = zext i32 %a to i64
+ %r.new = call <4 x i32> @llvm.genx.svm.block.ld.v4i32.i64(i64 %wide)
- %r = call <4 x i32> @llvm.genx.svm.block.ld.v4i32.i32(i32 %a)",
    );
    block.is_proved();
    block.with("zext", "sext").is_refuted(ELSEWHERE);
}

#[test]
fn the_name_of_an_lsc_message_may_decide_its_sub_opcode() {
    let message = |stem: &str, code: u32| {
        let head =
            format!("i1 %p, i8 {code}, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 1, i64 %a");
        match stem {
            "load.quad" => format!("call i32 @llvm.genx.lsc.{stem}.stateless({head}, i32 0)"),
            _ => format!("call void @llvm.genx.lsc.{stem}.stateless({head}, i32 %d, i32 0)"),
        }
    };
    let recoded = |stem: &str, old: u32, new: u32| {
        let body = format!("+ {}\n- {}", message(stem, new), message(stem, old));
        Diff::new("i1 %p, i64 %a, i32 %d", &body)
    };
    for (stem, old, new) in
        [("store", 0, 4), ("store.quad", 0, 6), ("store.quad", 2, 6), ("load.quad", 0, 2)]
    {
        recoded(stem, old, new).is_proved();
        recoded(stem, old, 12).is_unknown("malformed");
    }
}

#[test]
fn a_stateless_surface_keeps_its_memory_in_lsc_and_loses_its_scale() {
    for surface in [253, 255] {
        let translated = Diff::new(
            "<2 x i1> %p, <2 x i32> %a",
            &format!(
                "+ %r.new = call <2 x i32> @llvm.genx.lsc.load.bti(<2 x i1> %p, i8 0, i8 1, i8 1, i16 1, i32 0, i8 3, i8 1, i8 1, i8 0, <2 x i32> %a, i32 {surface})
                 - %r = call <2 x i32> @llvm.genx.gather.masked.scaled2(i32 2, i16 2, i32 {surface}, i32 0, <2 x i32> %a, <2 x i1> %p)"
            ),
        );
        translated.is_proved();
        translated.with("i16 1", "i16 2").is_refuted(ELSEWHERE);
        translated.with("load.bti", "load.slm").is_refuted(ELSEWHERE);
    }
}

#[test]
fn a_short_pointer_is_an_address_on_surface_255_or_a_flat_one() {
    for space in [0, 1, 2, 6] {
        let pointers = format!("<2 x ptr addrspace({space})>");
        let lowered = |new: &str| {
            let body = format!(
                "+ %a = ptrtoint {pointers} %p to <2 x i32>
                 {new}
                 - %r = call <2 x i32> @llvm.masked.gather.v2i32.v2p{space}({pointers} align 4 %p, <2 x i1> %m, <2 x i32> poison)"
            );
            Diff::new(&format!("{pointers} %p, <2 x i1> %m"), &body)
        };
        let short = format!("p{space}:32:32");
        let on_surface = lowered(
            "+ %r.new = call <2 x i32> @llvm.genx.gather.scaled(<2 x i1> %m, i32 2, i16 0, i32 255, i32 0, <2 x i32> %a, <2 x i32> undef)",
        );
        on_surface.with_data_layout(&short).is_proved();
        on_surface.with_data_layout(&short).with("i32 255", "i32 254").is_refuted(ELSEWHERE);
        on_surface.is_refuted(ELSEWHERE);
        let flat = lowered(
            "+ %wide = zext <2 x i32> %a to <2 x i64>
             + %r.new = call <2 x i32> @llvm.genx.svm.gather(<2 x i1> %m, i32 0, <2 x i64> %wide, <2 x i32> undef)",
        );
        flat.with_data_layout(&short).is_proved();
        flat.with_data_layout(&short).with("zext", "sext").is_refuted(ELSEWHERE);
    }
}

#[test]
fn a_short_pointer_can_be_counted_in_owords() {
    let block = Diff::new(
        "ptr addrspace(1) %p, <4 x i32> %d",
        "
+ %a = ptrtoint ptr addrspace(1) %p to i32
+ %owords = lshr i32 %a, 4
+ call void @llvm.genx.oword.st(i32 255, i32 %owords, <4 x i32> %d)
- call void @llvm.vp.store.v4i32.p1(<4 x i32> %d, ptr addrspace(1) %p, <4 x i1> splat (i1 true), i32 4)",
    );
    block.with_data_layout("p1:32:32").is_proved();
    block.with_data_layout("p1:32:32-v128:32").is_refuted(ELSEWHERE);
}

#[test]
fn space_6_is_global_behind_a_generic_pointer() {
    let flat = Diff::new(
        "<2 x ptr addrspace(6)> %g, <2 x ptr addrspace(3)> %l, <2 x i1> %m",
        "
%q = addrspacecast <2 x ptr addrspace(6)> %g to <2 x ptr addrspace(4)>
+ %a = ptrtoint <2 x ptr addrspace(4)> %q to <2 x i64>
+ %r.new = call <2 x i32> @llvm.genx.svm.gather(<2 x i1> %m, i32 0, <2 x i64> %a, <2 x i32> undef)
- %r = call <2 x i32> @llvm.masked.gather.v2i32.v2p4(<2 x ptr addrspace(4)> align 4 %q, <2 x i1> %m, <2 x i32> poison)",
    );
    flat.is_proved();
    flat.with("addrspace(6)> %g", "addrspace(3)> %l").is_refuted(ELSEWHERE);
}

#[test]
fn the_lanes_of_a_vp_scatter_are_aligned_by_default() {
    let scatter = Diff::new(
        "<2 x i1> %m, <2 x ptr> %p, <2 x i32> %d",
        "
+ %a = ptrtoint <2 x ptr> %p to <2 x i64>
+ %other = shufflevector <2 x i64> %a, <2 x i64> undef, <2 x i32> <i32 1, i32 0>
+ %later = shufflevector <2 x i1> %m, <2 x i1> zeroinitializer, <2 x i32> <i32 1, i32 2>
+ %same = icmp eq <2 x i64> %a, %other
+ %hit = and <2 x i1> %same, %later
+ %keep = select <2 x i1> %hit, <2 x i1> zeroinitializer, <2 x i1> %m
+ call void @llvm.genx.svm.scatter(<2 x i1> %keep, i32 0, <2 x i64> %a, <2 x i32> %d)
- call void @llvm.vp.scatter.v2i32.v2p0(<2 x i32> %d, <2 x ptr> %p, <2 x i1> %m, i32 2)",
    );
    scatter.is_proved();
    scatter.with("%d, <2 x ptr> %p", "%d, <2 x ptr> align 1 %p").is_refuted(
        "lane 0 of the old message may collide with lane 1 (at byte 1) of the old message, \
         and one new message leaves their order open",
    );
}
