//! What Intel's back end makes of views, shuffles, broadcasts and ballots.

use crate::support::ocloc::{DEVICES, Listing, compile, kernel};
use crate::support::run_passes;
use crate::support::shuffles::{FAMILIES, Family, lengths, load, shuffle_kernel, store_result};

fn lower_and_compile(ir: &str, device: &str) -> Listing {
    let passes = format!("genx-lower<cpu={device}>,genx-verify<cpu={device}>");
    compile(&run_passes(14, &passes, ir), device).unwrap()
}

/// Loads `%a`, and makes the predicate `%p` of it.
fn predicate(lanes: u32) -> String {
    let ty = format!("<{lanes} x i32>");
    load("a", &ty, 0) + &format!("%p = icmp sgt {ty} %a, zeroinitializer\n")
}

#[test]
fn regions_are_no_longer_than_the_shuffles() {
    let rows = [("skl", "i32", 16), ("skl", "i64", 16), ("dg2", "float", 8), ("pvc", "i8", 32)];
    for (device, element, lanes) in rows {
        for family in FAMILIES {
            let [before, after] = lengths(&shuffle_kernel(family, element, lanes), device);
            assert!(after <= before, "{} of {element} on {device}: {before} to {after}", family.0);
        }
    }
}

/// As two strided moves, this shuffle aborts the back end.
#[test]
fn wide_lanes_are_spread_with_64_byte_registers() {
    let spread: Family = ("spread", |_| 4, |i, n| i / 2 * 4 + n * (i % 2));
    let [before, after] = lengths(&shuffle_kernel(spread, "i64", 16), "pvc");
    assert!(after <= before, "{before} to {after}");
}

/// As one move of stride 4, this shuffle gets the destination stride 0.
#[test]
fn wide_lanes_are_spread_without_64_bit_moves() {
    let spread: Family = ("spread", |_| 8, |i, n| i / 4 + n * u32::from(i % 4 > 0));
    let listing = lower_and_compile(&shuffle_kernel(spread, "i64", 16), "dg2");
    assert!(!listing.instructions.iter().any(|line| line.contains("<0>:")), "{listing:#?}");
}

#[test]
fn a_broadcast_costs_nothing_more() {
    let splat = |name: &str, element: &str| {
        let ty = format!("<32 x {element}>");
        format!(
            "%{name}.one = insertelement {ty} undef, {element} %{name}, i32 0
            %{name}.all = shufflevector {ty} %{name}.one, {ty} undef, <32 x i32> zeroinitializer\n"
        )
    };
    let sum = "%result = add <32 x i32> %a, %x.all\n".to_owned();
    let choice = splat("on", "i1")
        + "%result = select <32 x i1> %on.all, <32 x i32> %a, <32 x i32> %x.all\n";
    for (device, last) in DEVICES.iter().flat_map(|device| [(device, &sum), (device, &choice)]) {
        let inputs =
            load("a", "<32 x i32>", 0) + &load("x", "i32", 512) + "%on = icmp sgt i32 %x, 0\n";
        let body = inputs + &splat("x", "i32") + last + &store_result("<32 x i32>");
        let [before, after] = lengths(&kernel("", &body), device);
        assert!(after <= before, "{last} on {device}: {before} to {after}");
    }
}

#[test]
fn a_variable_index_costs_only_its_clamp() {
    let inputs = load("a", "<16 x i32>", 0) + &load("i", "i32", 512) + &load("j", "i32", 1024);
    let moves = "%x = extractelement <16 x i32> %a, i32 %i
        %result = insertelement <16 x i32> %a, i32 %x, i32 %j\n";
    for device in DEVICES {
        let ir = kernel("", &format!("{inputs}{moves}{}", store_result("<16 x i32>")));
        let [before, after] = lengths(&ir, device);
        assert!(after <= before + 1, "{device}: {before} to {after}");
    }
}

#[test]
fn a_ballot_reads_one_flag_register_a_word() {
    for (device, lanes) in DEVICES.iter().flat_map(|device| [1, 20, 32, 128].map(|at| (device, at)))
    {
        let callee = "<4 x i32> @simd.ballot";
        let call = format!("%result = call {callee}(i32 3, <{lanes} x i1> %p)\n");
        let body = predicate(lanes) + &call + &store_result("<4 x i32>");
        let ir = kernel(&format!("declare {callee}(i32, <{lanes} x i1>)"), &body);
        let listing = lower_and_compile(&ir, device);
        let reads_flags = |line: &&String| {
            let words: Vec<&str> = line.split_whitespace().collect();
            words
                .windows(4)
                .any(|at| at[0] == "mov" && at[2].starts_with('r') && at[3].starts_with('f'))
        };
        let reads = listing.instructions.iter().filter(reads_flags).count();
        assert_eq!(reads as u32, lanes.div_ceil(32), "{lanes} lanes on {device}: {listing:#?}");
    }
}

#[test]
fn a_gather_on_a_strided_view_is_sent_to_its_own_memory() {
    for (device, space) in DEVICES.iter().flat_map(|device| [(device, 1), (device, 3)]) {
        let pointer = format!("i32 addrspace({space})*");
        let [plane, column] = [2, 1]
            .map(|rank| format!("{{{pointer}, {pointer}, i32, [{rank} x i32], [{rank} x i32]}}"));
        let declarations = format!(
            "declare {column} @memref.subview({plane}, [2 x i32], [2 x i32], [2 x i32], i32)
            declare <64 x i32> @memref.gather({column}, [1 x <64 x i32>], <64 x i1>, <64 x i32>)"
        );
        let base = if space == 1 { "bitcast i8 addrspace(1)* %in" } else { "inttoptr i32 64" };
        let gather = format!(
            "%base = {base} to {pointer}
            %plane = insertvalue {plane} {{{pointer} null, {pointer} null, i32 5, [2 x i32] [i32 64, i32 24], [2 x i32] [i32 25, i32 1]}}, {pointer} %base, 1
            %column = call {column} @memref.subview({plane} %plane, [2 x i32] [i32 1, i32 7], [2 x i32] [i32 32, i32 1], [2 x i32] [i32 2, i32 1], i32 2)
            %rows = insertvalue [1 x <64 x i32>] undef, <64 x i32> %a, 0
            %result = call <64 x i32> @memref.gather({column} %column, [1 x <64 x i32>] %rows, <64 x i1> %p, <64 x i32> %a)\n"
        );
        let ir = kernel(&declarations, &(predicate(64) + &gather + &store_result("<64 x i32>")));
        let sends = lower_and_compile(&ir, device).sends();
        let pieces: Vec<_> = sends.iter().filter(|send| send.predicated).collect();
        assert_eq!(pieces.iter().map(|send| send.lanes).sum::<u32>(), 64, "{device}: {sends:#?}");
        let is_flat = |what: &str| what.contains("a64");
        assert!(
            pieces.iter().all(|send| is_flat(&send.what) == (space == 1)),
            "{device}: {sends:#?}"
        );
    }
}

/// The predicated lanes of all sends.
fn predicated_lanes(listing: &Listing) -> u32 {
    listing.sends().iter().filter(|send| send.predicated).map(|send| send.lanes).sum()
}

#[test]
fn broadcast_pointers_and_rows_and_joined_masks_reach_a_send() {
    let (rows, pointers) = ("[2 x <16 x i32>]", "<16 x i8 addrspace(1)*>");
    let scatter = "void @llvm.masked.scatter.v16i32.v16p1i32";
    let joined = crate::list((0..16).map(|lane| format!("i32 {lane}")));
    let body = format!(
        "%q = icmp slt <8 x i32> %a, zeroinitializer
        %mask = shufflevector <8 x i1> %p, <8 x i1> %q, <16 x i32> <{joined}>
        %one = insertelement {pointers} undef, i8 addrspace(1)* %out, i32 0
        %all = shufflevector {pointers} %one, {pointers} undef, <16 x i32> zeroinitializer
        %bytes = getelementptr i8, {pointers} %all, <16 x i32> %offsets
        %to = bitcast {pointers} %bytes to <16 x i32 addrspace(1)*>
        %first = insertelement <16 x i32> undef, i32 %x, i32 0
        %row = shufflevector <16 x i32> %first, <16 x i32> undef, <16 x i32> zeroinitializer
        %upper = insertvalue {rows} undef, <16 x i32> %row, 0
        %both = insertvalue {rows} %upper, <16 x i32> %row, 1
        %lower = extractvalue {rows} %both, 1
        call {scatter}(<16 x i32> %lower, <16 x i32 addrspace(1)*> %to, i32 4, <16 x i1> %mask)"
    );
    let ir = kernel(
        &format!("declare {scatter}(<16 x i32>, <16 x i32 addrspace(1)*>, i32, <16 x i1>)"),
        &(predicate(8) + &load("offsets", "<16 x i32>", 64) + &load("x", "i32", 128) + &body),
    );
    for device in DEVICES {
        assert_eq!(predicated_lanes(&lower_and_compile(&ir, device)), 16, "{device}");
    }
}

#[test]
fn a_view_that_a_loop_advances_is_copied_by_predicated_sends() {
    let pointer = "i32 addrspace(1)*";
    let view = format!("{{{pointer}, {pointer}, i64, [1 x i64], [1 x i64]}}");
    let declarations = format!(
        "declare {view} @memref.subview({view}, [1 x i64], [1 x i64], [1 x i64], i32)
        declare <32 x i32> @memref.maskedload({view}, [1 x i64], <32 x i1>, <32 x i32>)
        declare void @memref.maskedstore({view}, [1 x i64], <32 x i1>, <32 x i32>)"
    );
    let body = format!(
        "%base = bitcast i8 addrspace(1)* %out to {pointer}
        %based = insertvalue {view} undef, {pointer} %base, 1
        %placed = insertvalue {view} %based, i64 0, 2
        %first = insertvalue {view} %placed, i64 3, 4, 0
        br label %loop
      loop:
        %view = phi {view} [%first, %0], [%next, %loop]
        %row = call <32 x i32> @memref.maskedload({view} %view, [1 x i64] [i64 0], <32 x i1> %p, <32 x i32> %a)
        call void @memref.maskedstore({view} %view, [1 x i64] [i64 32], <32 x i1> %p, <32 x i32> %row)
        %next = call {view} @memref.subview({view} %view, [1 x i64] [i64 64], [1 x i64] [i64 64], [1 x i64] [i64 1], i32 0)
        %offset = extractvalue {view} %next, 2
        %more = icmp slt i64 %offset, %end
        br i1 %more, label %loop, label %done
      done:"
    );
    let ir = kernel(&declarations, &(predicate(32) + &load("end", "i64", 512) + &body));
    for device in DEVICES {
        assert_eq!(predicated_lanes(&lower_and_compile(&ir, device)), 64, "{device}");
    }
}
