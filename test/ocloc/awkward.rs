//! Kernels on which Intel's own lowering aborts, hangs or picks wrong lanes. The first line of each
//! gives the device and the symptom.

use crate::support::ocloc::Listing;
use crate::{check, predicated, read};
use pretty_assertions::assert_eq;

fn check_file(name: &str, inspect: impl Fn(&Listing)) {
    let ir = read(&format!("test/ocloc/Inputs/{name}.ll"));
    let device = ir.strip_prefix("; -device ").unwrap().split(':').next().unwrap();
    check(&ir, "", &[device], |_, listing| inspect(listing));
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
fn each_does_what_its_source_does_with_the_right_sends() {
    for (name, what, expected) in SENDS {
        check_file(name, |listing| assert_eq!(&predicated(listing, what), expected, "{name}"));
    }
}

#[test]
fn a_block_of_48_bytes_is_loaded_whole() {
    check_file("svm_block_ld_48B", |listing| {
        let reads = listing.sends_of("block read");
        let mut owords: Vec<&str> =
            reads.iter().map(|send| send.what.rsplit(' ').next().unwrap()).collect();
        owords.sort_unstable();
        assert_eq!(owords, ["x1", "x2"]);
    });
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
        check_file(name, |listing| {
            let send = listing.sends().into_iter().find(|send| send.predicated).unwrap();
            let flag = &send.line[1..5];
            let before = listing.instructions.iter().take_while(|line| **line != send.line);
            let writer = before.filter(|line| line.contains(&format!("){flag}"))).last().unwrap();
            assert!(writer.contains(&format!("cmp ({}|M0)", send.lanes)), "{name}: {writer}");
        });
    }
}
