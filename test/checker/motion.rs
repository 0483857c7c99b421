//! What merged accesses may move past.

use crate::diff::Diff;
use genx_lower::check::Verdict;

const PARAMETERS: &str = "ptr noalias %p, ptr %other, ptr addrspace(3) %local, <2 x i32> %i, <2 x i1> %m, <2 x ptr> %any";

fn gather(result: &str, pointers: &str) -> String {
    format!(
        "{result} = call <2 x i32> @llvm.masked.gather.v2i32.v2p0(<2 x ptr> align 4 {pointers}, <2 x i1> %m, <2 x i32> poison)"
    )
}

fn scatter(pointers: &str) -> String {
    format!(
        "call void @llvm.masked.scatter.v2i32.v2p0(<2 x i32> %i, <2 x ptr> align 4 {pointers}, <2 x i1> %m)"
    )
}

/// Fields x, y and z of records, and in `%next` the y of each following record.
fn with_fields(body: &str) -> Diff {
    let fields = ["x", "y", "z", "w", "next"].into_iter().zip([0, 1, 2, 3, 5]).map(|(name, at)| {
        format!("%{name} = getelementptr [4 x i32], ptr %p, <2 x i32> %i, i32 {at}\n")
    });
    Diff::new(PARAMETERS, &(fields.collect::<String>() + body))
}

fn loads_around(between: &str) -> Diff {
    with_fields(&format!("- {}\n{between}\n- {}", gather("%gx", "%x"), gather("%gy", "%y")))
}

fn stores_around(between: &str) -> Diff {
    with_fields(&format!("- {}\n{between}\n- {}", scatter("%y"), scatter("%x")))
}

#[track_caller]
fn is_stopped_by(merge: Diff, part: &str) {
    let verdicts = merge.motion_verdicts();
    assert!(
        matches!(&verdicts[0], Verdict::Refuted(why) if why.starts_with("an access moves past") && why.contains(part)),
        "{verdicts:?} for {part}"
    );
}

#[test]
fn nothing_passes_a_barrier_whatever_its_attributes() {
    const INERT: &str = "nounwind willreturn memory(none)";
    let declarations = format!(
        "declare void @llvm.genx.barrier() {INERT}
         declare i32 @work_group_Barrier() {INERT}
         declare i32 @vote() convergent {INERT}
         declare i32 @wait() {INERT}
         declare i32 @peek() nounwind willreturn memory(read)
         define i32 @wrapper() {INERT} {{
           call void @llvm.genx.barrier()
           ret i32 0
         }}"
    );
    let used = |callee: &str| format!("%r = call i32 @{callee}() nounwind\n%s = add i32 %r, 1");
    for (between, part) in [
        ("call void @llvm.genx.barrier() nounwind", "barrier"),
        (&used("work_group_Barrier"), "Barrier"),
        (&used("vote"), "vote"),
        (&used("peek"), "peek"),
        (&used("wrapper"), "wrapper"),
        ("%r = call i32 @wait() nounwind", "wait"),
        ("fence release", "fence"),
        ("%r = load atomic i32, ptr %other monotonic, align 4", "load atomic"),
        ("%r = load volatile i32, ptr %other", "load volatile"),
        ("%r = atomicrmw add ptr addrspace(3) %local, i32 1 monotonic", "atomicrmw"),
        ("%r = call i32 @llvm.genx.svm.atomic.inc(i1 true, i64 0, i32 0)", "svm.atomic"),
    ] {
        is_stopped_by(loads_around(between).with_declarations(&declarations), part);
        is_stopped_by(stores_around(between).with_declarations(&declarations), part);
    }
    let pure = stores_around(&used("wait")).with_declarations(&declarations);
    assert_eq!(pure.motion_verdicts(), [Verdict::Proved]);
}

#[test]
fn a_write_is_passed_only_if_it_lies_elsewhere() {
    for between in
        ["store i32 0, ptr %other", "store i32 0, ptr addrspace(3) %local", &scatter("%z")]
    {
        assert_eq!(loads_around(between).motion_verdicts(), [Verdict::Proved], "{between}");
        assert_eq!(stores_around(between).motion_verdicts(), [Verdict::Proved], "{between}");
    }
    for between in [
        "store i32 0, ptr %p",
        &scatter("%y"),
        &scatter("%next"),
        &scatter("%any"),
        "call void @llvm.genx.svm.block.st(i64 0, <4 x i32> zeroinitializer)",
        "call void @llvm.experimental.vector.histogram.add.v2p0.i32(<2 x ptr> %y, i32 1, <2 x i1> %m)",
    ] {
        let part = between.split('(').next().unwrap();
        is_stopped_by(loads_around(between), part);
        is_stopped_by(stores_around(between), part);
    }
}

#[test]
fn a_read_stops_only_stores() {
    for between in ["%r = load i32, ptr %p", &gather("%r", "%next")] {
        assert_eq!(loads_around(between).motion_verdicts(), [Verdict::Proved], "{between}");
        is_stopped_by(stores_around(between), "%r = ");
    }
}

#[test]
fn a_rising_load_and_a_sinking_store_may_pass_each_other() {
    // The store of `first` ends up after the second load, though neither is on the other's way.
    let crossing = |first: &str| {
        let (x, y) = (gather("%gx", "%x"), gather("%gy", "%y"));
        with_fields(&format!("- {}\n= {x}\n- {}\n= {y}", scatter(first), scatter("%z")))
    };
    assert_eq!(crossing("%w").motion_verdicts(), [Verdict::Proved, Verdict::Proved]);
    is_stopped_by(crossing("%y"), "%gy");
}

#[test]
fn the_message_of_a_merge_stands_at_its_last_store() {
    let store = |base: u32| {
        format!(
            "call void @llvm.genx.scatter.scaled(i1 %p, i32 2, i16 0, i32 1, i32 {base}, i32 0, i32 0)"
        )
    };
    let (first, second) = (store(0), store(4));
    let merge =
        Diff::new("i1 %p", &format!("- {first}\nfence release\n+ {first}\n+ {second}\n- {second}"));
    merge.is_proved();
    merge.swapped(3, 4).is_unknown("moves past `fence");
}
