//! The proofs about all rounds of a loop, and about masks that are cut from sizes. Each right form is
//! followed by the wrong ones that lie nearest to it.

use crate::mistakes::{named, proves_only};
use genx_lower::check::lengths;
use genx_lower::check::rounds::{WholeTiles, check_addresses, check_whole_tiles};

const LOOP: &str = "
define void @f(ptr %p, i64 %n, i64 %pitch, i64 %first) {
entry:
  %distance = sub i64 %n, %first
  %is_below = icmp slt i64 %first, %n
  %is_long = icmp slt i64 3, %distance
  %fits = icmp ule i64 %distance, 2147483647
  %skipped = mul i64 %first, %pitch
  %start = getelementptr i16, ptr %p, i64 %skipped
  %step = mul i64 %pitch, 8
  %bits = ptrtoint ptr %start to i32
  %low = and i32 %bits, 3
  %is_aligned = icmp eq i32 %low, 0
  %one = and i1 %is_below, %is_long
  %two = and i1 %fits, %is_aligned
  %test = and i1 %one, %two
  %short = trunc i64 %distance to i32
  %room = add i32 %short, -3
  br label %head
head:
  %i = phi i64 [ %first, %entry ], [ %next, %body ]
  %walked = phi i64 [ 0, %entry ], [ %further, %body ]
  %goes_on = icmp slt i64 %i, %n
  br i1 %goes_on, label %body, label %done
body:
  %left = sub i64 %n, %i
  %cut = trunc i64 %left to i32
  %lane = insertelement <4 x i32> poison, i32 %cut, i32 0
  %lanes = shufflevector <4 x i32> %lane, <4 x i32> poison, <4 x i32> zeroinitializer
  %on = icmp sgt <4 x i32> %lanes, <i32 0, i32 1, i32 2, i32 3>
  %at = mul i64 %i, %pitch
  %old = getelementptr i16, ptr %p, i64 %at
  %new = getelementptr i8, ptr %start, i64 %walked
  %further = add i64 %walked, %step
  %next = add i64 %i, 4
  br label %head
done:
  ret void
}";

const ROW: &str = "
define void @f(i64 %m, i32 %n) {
  %n0 = insertelement <2 x i32> poison, i32 %n, i32 0
  %ns = shufflevector <2 x i32> %n0, <2 x i32> poison, <2 x i32> zeroinitializer
  %columns = icmp sgt <2 x i32> %ns, <i32 0, i32 1>
  %is_inside = icmp sgt i64 %m, 1
  %old = select i1 %is_inside, <2 x i1> %columns, <2 x i1> zeroinitializer
  %is_large = icmp sgt i64 %m, 64
  %cut = trunc i64 %m to i32
  %capped = select i1 %is_large, i32 64, i32 %cut
  %is_negative = icmp slt i64 %m, 0
  %short = select i1 %is_negative, i32 0, i32 %capped
  %m0 = insertelement <2 x i32> poison, i32 %short, i32 0
  %ms = shufflevector <2 x i32> %m0, <2 x i32> poison, <2 x i32> zeroinitializer
  %rows = icmp slt <2 x i32> <i32 0, i32 1>, %ms
  %lengths = select <2 x i1> %rows, <2 x i32> %ns, <2 x i32> zeroinitializer
  %length = extractelement <2 x i32> %lengths, i32 1
  %l0 = insertelement <2 x i32> poison, i32 %length, i32 0
  %ls = shufflevector <2 x i32> %l0, <2 x i32> poison, <2 x i32> zeroinitializer
  %new = icmp slt <2 x i32> <i32 0, i32 1>, %ls
  ret void
}";

#[test]
fn an_address_walks_from_its_start_by_its_step() {
    let mistakes = [
        ("%pitch, 8", "%pitch, 4"),
        ("mul i64 %first, %pitch", "mul i64 %n, %pitch"),
        ("%walked = phi i64 [ 0,", "%walked = phi i64 [ 2,"),
        ("%walked, %step", "%walked, %at"),
    ];
    proves_only(LOOP, &mistakes, |function| {
        let pair = (named(function, "old"), named(function, "new").value());
        check_addresses(function.loops().first(), &[pair])
    });
}

#[test]
fn whole_tiles_stay_within_their_bounds() {
    let mistakes = [
        ("slt i64 3, %distance", "slt i64 2, %distance"),
        ("%short, -3", "%short, -2"),
        ("%i, 4", "%i, 5"),
        ("%distance, 2147483647", "%distance, 4294967295"),
        ("%is_below = icmp slt", "%is_below = icmp ult"),
        ("%test = and", "%test = or"),
        ("i32 2, i32 3>", "i32 2, i32 4>"),
        ("%left = sub i64 %n, %i", "%left = sub i64 %pitch, %i"),
        ("and i32 %bits, 3", "and i32 %bits, 1"),
        ("ptrtoint ptr %start", "ptrtoint ptr %p"),
        (
            "%old = getelementptr i16, ptr %p, i64 %at",
            "%old = getelementptr i8, ptr %start, i64 %i",
        ),
    ];
    proves_only(LOOP, &mistakes, |function| {
        let value = |name| named(function, name).value();
        check_whole_tiles(&WholeTiles {
            within: &function.loops()[0],
            test: value("test"),
            room: value("room"),
            pace: 4,
            folds: &["goes_on", "on"].map(|name| (value(name), value(name).ty().constant(1))),
            alignments: &[(value("old"), 4)],
        })
    });
}

#[test]
fn a_row_keeps_its_lanes() {
    let mistakes = [
        ("%lengths, i32 1", "%lengths, i32 0"),
        ("%is_large, i32 64", "%is_large, i32 1"),
        ("i32 %short, i32 0", "i32 %cut, i32 0"),
        ("%is_negative, i32 0", "%is_negative, i32 2"),
        ("%new = icmp slt", "%new = icmp sle"),
        ("<2 x i32> %ns, <2 x i32> zeroinitializer", "<2 x i32> %ms, <2 x i32> zeroinitializer"),
    ];
    proves_only(ROW, &mistakes, |function| {
        lengths::check(named(function, "old").value(), named(function, "new").value())
    });
}
