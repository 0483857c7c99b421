//! A new message needs no more alignment than the source gives.

use crate::diff::Diff;

fn misaligned(bytes: u32) -> String {
    format!("lane 0 of the new message is not aligned to {bytes} bytes")
}

#[test]
fn a_block_needs_a_dword_and_in_local_memory_an_oword() {
    let block = |space: u32, align: u32, message: &str| {
        let body = format!(
            "+ %a = ptrtoint ptr addrspace({space}) %p to i32
             + %r.new = call <4 x i32> @llvm.genx.{message}, i32 %a)
             - %r = call <4 x i32> @llvm.masked.load.v4i32.p{space}(ptr addrspace({space}) align {align} %p, <4 x i1> splat (i1 true), <4 x i32> poison)"
        );
        Diff::new(&format!("ptr addrspace({space}) %p"), &body).with_data_layout("p1:32:32")
    };
    for (space, surface, needed) in [(1, 255, 4), (3, 254, 16)] {
        let message = format!("oword.ld.unaligned(i32 0, i32 {surface}");
        block(space, needed, &message).is_proved();
        block(space, needed / 2, &message).is_refuted(&misaligned(needed));
    }
}

#[test]
fn a_block_in_the_middle_of_a_store_has_the_alignment_of_its_place() {
    let store = |mask: &str, first: u32| {
        let lanes = (first..first + 4).map(|lane| format!("i32 {lane}")).collect::<Vec<_>>();
        Diff::new(
            "ptr %p, <8 x i32> %d",
            &format!(
                "+ %start = ptrtoint ptr %p to i64
                 + %a = add i64 %start, {}
                 + %part = shufflevector <8 x i32> %d, <8 x i32> undef, <4 x i32> <{}>
                 + call void @llvm.genx.svm.block.st(i64 %a, <4 x i32> %part)
                 - call void @llvm.masked.store.v8i32.p0(<8 x i32> %d, ptr align 16 %p, <8 x i1> <{mask}>)",
                4 * first,
                lanes.join(", ")
            ),
        )
    };
    store("i1 0, i1 0, i1 0, i1 0, i1 1, i1 1, i1 1, i1 1", 4).is_proved();
    store("i1 0, i1 0, i1 1, i1 1, i1 1, i1 1, i1 0, i1 0", 2).is_refuted(&misaligned(16));
}

#[test]
fn known_bits_serve_as_well_as_a_stated_alignment() {
    let gather = Diff::new(
        "<2 x i64> %i, <2 x i1> %m",
        "
%a = shl <2 x i64> %i, splat (i64 2)
%p = inttoptr <2 x i64> %a to <2 x ptr>
+ %r.new = call <2 x i32> @llvm.genx.svm.gather(<2 x i1> %m, i32 0, <2 x i64> %a, <2 x i32> undef)
- %r = call <2 x i32> @llvm.masked.gather.v2i32.v2p0(<2 x ptr> align 1 %p, <2 x i1> %m, <2 x i32> poison)",
    );
    gather.is_proved();
    let halves = gather.with("(i64 2)", "(i64 1)");
    halves.is_refuted(&misaligned(4));
    halves.with("align 1", "align 4").is_proved();
}

#[test]
fn an_old_message_vouches_for_the_alignment_that_it_needs() {
    let translated = |old: &str| {
        let body = format!(
            "+ %r.new = call i32 @llvm.genx.lsc.load.quad.bti(i1 %p, i8 2, i8 0, i8 0, i16 1, i32 0, i8 3, i8 1, i8 1, i8 1, i32 %a, i32 7)
             - %r = call i32 @llvm.genx.{old}, i16 0, i32 7, i32 0, i32 %a, i32 undef)"
        );
        Diff::new("i1 %p, i32 %a", &body)
    };
    translated("gather4.scaled(i1 %p, i32 1").is_proved();
    translated("gather.scaled(i1 %p, i32 2").is_refuted(&misaligned(4));
}
