//! What `genx-kernel` writes out, or leaves to Intel's tools, gives the values that LLVM gives on the host.

use crate::kernels::{ONE_THREAD, dwords, on_the_host};
use crate::support::emitted::{build, run_on};
use std::fmt::Write;

/// The bytes of each operand and result.
const SLOT: usize = 128;

/// Each row ends in `%r`, which has the type `T` of `%x` and `%y`. `M` is that of a mask, `I` that of
/// integers of the same width, and `W` that of dwords.
fn kernel(element: &str, bits: usize, lanes: usize, rows: &[String]) -> String {
    let of =
        |scalar: &str| if lanes == 1 { scalar.into() } else { format!("<{lanes} x {scalar}>") };
    let mut text = format!(
        "define void @f(ptr %p) {{ %x = load T, ptr %p, align 8
         %q = getelementptr i8, ptr %p, i32 {SLOT} %y = load T, ptr %q, align 8\n"
    );
    for (at, row) in rows.iter().enumerate() {
        let row = format!(
            "{row} %to = getelementptr i8, ptr %p, i32 {} store T %r, ptr %to, align 8",
            SLOT * (at + 2)
        );
        let own = |name: &str| format!("%{name}{at}");
        let named = ["r", "s", "v", "w", "to"].iter();
        writeln!(
            text,
            "{}",
            named.fold(row, |row, name| row.replace(&format!("%{name}"), &own(name)))
        )
        .unwrap();
    }
    let types = [('T', element), ('M', "i1"), ('I', &format!("i{bits}")), ('W', "i32")];
    let text = types.iter().fold(text, |text, &(letter, scalar)| text.replace(letter, &of(scalar)));
    let constant = |text: String, number: i32| {
        let spelled =
            if lanes == 1 { number.to_string() } else { format!("splat (i{bits} {number})") };
        text.replace(&format!("#{number}"), &spelled)
    };
    [5, 7].into_iter().fold(text, constant).replace('N', &lanes.to_string())
        + "ret void }\n@local = addrspace(3) global i64 undef\n"
}

fn check(element: &str, bits: usize, lanes: usize, rows: &[String], operands: &[Vec<u64>; 2]) {
    let ir = kernel(element, bits, lanes, rows);
    let devices = if element == "double" { &["bmg"][..] } else { &["bmg", "dg2", "tgl"] };
    let mut before = vec![0; SLOT * (rows.len() + 2)];
    for (slot, numbers) in before.chunks_mut(SLOT).zip(operands) {
        for (lane, number) in slot.chunks_mut(bits / 8).zip(numbers) {
            lane.copy_from_slice(&number.to_le_bytes()[..bits / 8]);
        }
    }
    let wanted = on_the_host(&ir, "f", &before);
    let mut failures = Vec::new();
    for device in devices {
        let binary = build(22, &ir, device, &["--kernel", "f"])
            .unwrap_or_else(|error| panic!("{lanes} x {element}: {error}"));
        let found = dwords(&run_on(&binary, "f", ONE_THREAD, &[before.clone()]).unwrap()[0]);
        let slots = found.chunks(SLOT / 4).zip(wanted.chunks(SLOT / 4)).skip(2);
        for (row, (found, wanted)) in rows.iter().zip(slots).filter(|(_, both)| both.0 != both.1) {
            failures.push(format!("{device}: {row}\n{found:x?}, not\n{wanted:x?}"));
        }
    }
    assert!(failures.is_empty(), "{lanes} x {element}: {}", failures.join("\n"));
}

fn integer_operands(bits: usize) -> [Vec<u64>; 2] {
    let (least, root) = (1u64 << (bits - 1), 1u64 << (bits / 2));
    let mut random = fastrand::Rng::with_seed(4);
    [
        [least, !0, least - 1, root, 0, root - 1, !2, least, root / 2],
        [!0, least, 1, root, 3, root + 1, 7, least, root],
    ]
    .map(|edges| {
        edges.into_iter().chain((0..16).map(|_| random.u64(..) >> random.u32(..64))).collect()
    })
}

#[test]
fn of_integers() {
    let mut rows = Vec::new();
    for name in ["sadd", "ssub", "smul", "uadd", "usub", "umul"] {
        // The back end knows some spellings of these, and would make the intrinsic again.
        for operands in ["T %x, T %y", "T #5, T %y", "T %x, T #5"] {
            rows.push(format!(
                "%s = call {{T, M}} @llvm.{name}.with.overflow({operands}) %v = extractvalue {{T, M}} %s, 0
                 %w = extractvalue {{T, M}} %s, 1 %r = select M %w, T #7, T %v"
            ));
        }
    }
    for name in ["sshl.sat", "ushl.sat"] {
        rows.push(format!("%s = and T %y, #7 %r = call T @llvm.{name}(T %x, T %s)"));
    }
    rows.extend(["scmp", "ucmp"].map(|name| format!("%r = call T @llvm.{name}(T %x, T %y)")));
    for operands in ["T %x, T %y, T %y", "T %x, T %x, T %y", "T %x, T %y, T #5"] {
        rows.extend(["fshl", "fshr"].map(|name| format!("%r = call T @llvm.{name}({operands})")));
    }
    for (bits, lanes) in [(8, 19), (16, 9), (32, 19), (64, 9), (32, 1), (64, 1)] {
        check(&format!("i{bits}"), bits, lanes, &rows, &integer_operands(bits));
    }
}

#[test]
fn that_move_lanes() {
    let rows = [
        "%r = call T @llvm.vector.reverse(T %x)",
        "%r = call T @llvm.vector.splice.left(T %x, T %y, i32 5)",
        "%r = call T @llvm.vector.splice.right(T %x, T %y, i32 5)",
        "%s = call <4 x i32> @llvm.vector.extract(T %x, i64 4) %r = call T @llvm.vector.insert(T %y, <4 x i32> %s, i64 8)",
        "%s = call {<8 x i32>, <8 x i32>} @llvm.vector.deinterleave2(T %x)
         %v = extractvalue {<8 x i32>, <8 x i32>} %s, 0 %w = extractvalue {<8 x i32>, <8 x i32>} %s, 1
         %r = call T @llvm.vector.interleave2(<8 x i32> %w, <8 x i32> %v)",
        "%s = call ptr @llvm.ptr.annotation(ptr %q, ptr null, ptr null, i32 0, ptr null) %r = load T, ptr %s, align 8",
        "%s = getelementptr i8, ptr %q, i32 64 call void @llvm.memcpy.inline(ptr %s, ptr %p, i32 64, i1 0)
         call void @llvm.memset.inline(ptr %s, i8 3, i32 9, i1 0) %r = load T, ptr %s, align 8",
        "%r = call T @llvm.matrix.transpose(T %x, i32 2, i32 8)",
        "%r = call T @llvm.vp.usub.sat(T %x, T %y, M splat (i1 1), i32 N)",
    ];
    check("i32", 32, 16, &rows.map(String::from), &integer_operands(32));
}

#[test]
fn of_floats() {
    let as_bits = |call: &str| format!("%s = call I @llvm.{call} %r = bitcast I %s to T");
    // NaNs differ in their bits.
    let number = |text: &str| {
        format!("{text} %w = fcmp uno T %v, %v %r = select M %w, T zeroinitializer, T %v")
    };
    let field = |name: &str, ty: &str, at: u32| {
        format!("%s = call {ty} @llvm.{name}(T %x) %v = extractvalue {ty} %s, {at}")
    };
    let mut rows = vec![
        as_bits("fptosi.sat(T %x)"),
        as_bits("fptoui.sat(T %x)"),
        "%s = call W @llvm.lround(T %y) %r = sitofp W %s to T".into(),
        "%s = call W @llvm.lrint(T %y) %r = sitofp W %s to T".into(),
        number("%v = call T @llvm.canonicalize(T %x)"),
        number("%v = call T @llvm.maximumnum(T %x, T %y)"),
        number("%v = call T @llvm.minimumnum(T %x, T %y)"),
        number(&field("modf", "{T, T}", 0)),
        number(&field("modf", "{T, T}", 1)),
        number(&field("frexp", "{T, W}", 0)),
        field("frexp", "{T, W}", 1)
            + " %w = call M @llvm.is.fpclass(T %x, i32 504) %s. = sitofp W %v to T
                %r = select M %w, T %s., T %y",
    ];
    rows.extend([1, 2, 0x14, 0x48, 0xa0, 0x300].map(|classes| {
        format!("%s = call M @llvm.is.fpclass(T %x, i32 {classes}) %r = select M %s, T %y, T zeroinitializer")
    }));
    for (element, bits, low, lanes) in
        [("float", 32, 23, 19), ("double", 64, 52, 15), ("half", 16, 10, 19), ("float", 32, 23, 1)]
    {
        let (sign, unit) = (1u64 << (bits - 1), 1u64 << low);
        let (infinite, one) = (sign - unit, sign / 2 - unit);
        let [half, three_halves, five_halves] = [one - unit, one + unit / 2, one + unit + unit / 4];
        let [large, top] = [14, bits as u64 - 1].map(|exponent| one + exponent * unit);
        let xs =
            [five_halves, 0, sign, 1, unit - 1, unit, infinite, infinite + 1, !0, infinite - 1];
        let xs =
            xs.into_iter().chain([sign + infinite, sign + 5, sign + large + 1, top, sign + top]);
        let ys =
            [half, three_halves, five_halves, half - 1, sign + half, sign + five_halves, one + 1];
        // The host has no `modf` of halves.
        let rows =
            Vec::from_iter(rows.iter().filter(|row| bits > 16 || !row.contains("modf")).cloned());
        check(element, bits, lanes, &rows, &[xs.collect(), ys.repeat(3)]);
    }
}

#[test]
fn atomics() {
    // Each gives the sum of the old and the new contents, in global and in local memory.
    let rows = |operations: &[String], sum: &str| {
        let places = [
            "%s = getelementptr i8, ptr %q, i32 16",
            "%s = getelementptr i8, ptr addrspace(3) @local, i32 0",
        ];
        let row = |(place, pointer): (&str, &str), operation: &String| {
            format!("{place} store T %x, ptr @ %s, align 8 {operation} %w = load T, ptr @ %s, align 8 %r = {sum} T %v, %w")
                .replace("ptr @ ", pointer)
        };
        let pointers = places.into_iter().zip(["ptr ", "ptr addrspace(3) "]);
        Vec::from_iter(
            pointers
                .flat_map(|place| operations.iter().map(move |operation| row(place, operation))),
        )
    };
    let update = |name: &str| format!("%v = atomicrmw {name} ptr @ %s, T %y monotonic");
    let mut operations =
        Vec::from(["add", "nand", "uinc_wrap", "udec_wrap", "usub_cond", "usub_sat"].map(update));
    for values in ["T %x, T %y seq_cst", "T %y, T %x monotonic", "T %y, T 5 acquire"] {
        operations.push(format!(
            "%v. = cmpxchg ptr @ %s, {values} monotonic %v = extractvalue {{T, i1}} %v., 0"
        ));
    }
    let (all, global) = (rows(&operations, "add"), operations.len());
    for operands in [[0x1234, 0xff0], [7, 9]].map(|both| both.map(|number| vec![number])) {
        check("i32", 32, 1, &all, &operands);
        // dg2 has no 64-bit atomics on local memory.
        check("i64", 64, 1, &all[..global], &operands);
    }
    let floats = [2.5f32, 4.0].map(|number| vec![number.to_bits().into()]);
    check(
        "float",
        32,
        1,
        &rows(&["fadd", "fsub", "fmax", "fmaximum"].map(update), "fadd"),
        &floats,
    );
}
