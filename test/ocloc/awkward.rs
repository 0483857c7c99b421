//! Kernels on which Intel's own lowering aborts, hangs or picks wrong lanes. The first line of each
//! gives the device and the symptom.

use crate::common::{ocloc::Listing, root, run_passes, succeed, tool};
use crate::{lower_and_compile, predicated};
use pretty_assertions::assert_eq;

fn source(name: &str) -> (String, String) {
    let ir = std::fs::read_to_string(root().join(format!("test/ocloc/Inputs/{name}.ll"))).unwrap();
    let device = ir.strip_prefix("; -device ").unwrap().split(':').next().unwrap().to_owned();
    (ir, device)
}

fn listing(name: &str) -> Listing {
    let (ir, device) = source(name);
    lower_and_compile(&ir, &device)
}

/// A kernel, its message, and the lanes and response registers of each send.
type Expected = (&'static str, &'static str, &'static [(u32, u32)]);

const SENDS: &[Expected] = &[
    ("gather4_scaled2_unmasked_w1", "surface read with xyz", &[(8, 3)]),
    ("gather4_scaled2_w12_pvc", "surface read with xy", &[(16, 2)]),
    ("gather4_scaled2_w24", "surface read with xy", &[(16, 4), (8, 2)]),
    ("gather4_scaled2_w64", "surface read with xy", &[(16, 4); 4]),
    ("gather4_scaled_w12", "surface read with xy", &[(16, 4)]),
    ("gather4_scaled_w24_pvc", "surface read with xy", &[(16, 2); 2]),
    ("lsc_load_merge_dg2", "load.ugm.d32.a32.bti[1]", &[(16, 2)]),
    ("lsc_load_w24_pvc", "load.ugm.d32.a64", &[(32, 2)]),
    ("lsc_load_w32_dg2", "load.ugm.d32.a64", &[(16, 2); 2]),
    ("pad_pred_shuffle_7to8", "surface write with x", &[(8, 0)]),
    ("pad_pred_wrpredregion", "surface write with x", &[(8, 0)]),
    ("rdpredregion_off2", "byte scattering write 32b", &[(2, 0)]),
    ("rdpredregion_off4", "byte scattering write 32b", &[(4, 0)]),
    ("rdpredregion_off8_pvc", "byte scattering write 32b", &[(8, 0)]),
    ("scatter4_w8_pvc", "surface write with xy", &[(16, 0)]),
    ("select_late_false_value", "byte gathering read 32b", &[(16, 2); 2]),
    ("select_late_mask", "byte gathering read 32b", &[(16, 2); 2]),
    ("select_mask_concat", "surface read with xy", &[(16, 4); 2]),
    ("select_mask_concat_w16", "surface read with xy", &[(16, 4)]),
    ("select_mask_interleaved", "surface read with xy", &[(16, 4); 2]),
    ("select_mask_per_channel", "surface read with xy", &[(16, 4); 2]),
    ("select_mask_reversed", "byte gathering read 32b", &[(16, 2); 2]),
    ("select_scalar_cond", "byte gathering read 32b", &[(16, 2); 2]),
    ("svm_atomic_w16", "a64 atomic int32 integer add", &[(8, 1); 2]),
    ("svm_gather4_w12", "a64 untyped surface read with xyz", &[(16, 6)]),
    ("svm_gather_2blocks_w32", "a64 dword gathering read", &[(16, 4); 2]),
    ("svm_scatter_2blocks_w32", "a64 dword scattering write", &[(16, 0); 2]),
];

#[test]
fn each_compiles_to_the_right_sends() {
    for (name, what, expected) in SENDS {
        assert_eq!(&predicated(&listing(name), what), expected, "{name}");
    }
}

#[test]
fn a_block_of_48_bytes_is_loaded_whole() {
    let reads = listing("svm_block_ld_48B").sends_of("block read");
    let mut owords: Vec<&str> =
        reads.iter().map(|send| send.what.rsplit(' ').next().unwrap()).collect();
    owords.sort_unstable();
    assert_eq!(owords, ["x1", "x2"]);
}

/// Intel's code for these sends with flag bits that nothing wrote, or that belong to other lanes.
#[test]
fn a_compare_as_wide_as_the_send_makes_its_flag() {
    for name in [
        "pad_pred_shuffle_7to8",
        "pad_pred_wrpredregion",
        "rdpredregion_off4",
        "rdpredregion_off8_pvc",
        "scatter4_w8_pvc",
    ] {
        let listing = listing(name);
        let send = listing.sends().into_iter().find(|send| send.predicated).unwrap();
        let flag = &send.line[1..5];
        let before = listing.instructions.iter().take_while(|line| **line != send.line);
        let writer = before.filter(|line| line.contains(&format!("){flag}"))).last().unwrap();
        assert!(writer.contains(&format!("cmp ({}|M0)", send.lanes)), "{name}: {writer}");
    }
}

/// Fills the input and local memory, runs the kernel and prints its output.
const HOST: &str = r#"
@memory = addrspace(1) global [65536 x i32] zeroinitializer, align 64
@format = constant [4 x i8] c"%x\0A\00"
declare i32 @printf(i8*, ...)
declare i32 @rand()
declare i8* @genx_surface(i32)
define i32 @main() {
entry:
  %local = call i8* @genx_surface(i32 254)
  %words = bitcast i8* %local to i32*
  br label %fill
fill:
  %i = phi i32 [ 0, %entry ], [ %i.next, %fill ]
  %random = call i32 @rand()
  %signed = shl i32 %random, 1
  %global = getelementptr [65536 x i32], [65536 x i32] addrspace(1)* @memory, i32 0, i32 %i
  store i32 %signed, i32 addrspace(1)* %global
  %shared = getelementptr i32, i32* %words, i32 %i
  store i32 %i, i32* %shared
  %i.next = add i32 %i, 1
  %filled = icmp eq i32 %i.next, 65536
  br i1 %filled, label %run, label %fill
run:
  %in = bitcast [65536 x i32] addrspace(1)* @memory to i8 addrspace(1)*
  %out = getelementptr i8, i8 addrspace(1)* %in, i32 131072
  call void @k(i8 addrspace(1)* %in, i8 addrspace(1)* %out)
  br label %print
print:
  %j = phi i32 [ 32768, %run ], [ %j.next, %print ]
  %at = getelementptr [65536 x i32], [65536 x i32] addrspace(1)* @memory, i32 0, i32 %j
  %word = load i32, i32 addrspace(1)* %at
  call i32 (i8*, ...) @printf(i8* bitcast ([4 x i8]* @format to i8*), i32 %word)
  %j.next = add i32 %j, 1
  %printed = icmp eq i32 %j.next, 32832
  br i1 %printed, label %done, label %print
done:
  ret i32 0
}
"#;

#[test]
fn each_select_picks_the_lanes_of_the_original() {
    for (name, ..) in SENDS.iter().filter(|row| row.0.starts_with("select_")) {
        let program = source(name).0 + HOST;
        let run = |passes: &str| succeed(&mut tool(22, "lli"), run_passes(22, passes, &program));
        let original = run("genx-emulate");
        assert_eq!(original.lines().count(), 64);
        assert_eq!(run("genx-lower,genx-emulate"), original, "{name}");
    }
}
