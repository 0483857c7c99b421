//! The simulator can fail: it finds the faults of Intel's compiler on kernels that we have not
//! lowered. The first line of each kernel tells what Debian's release does with it.

use crate::read;
use crate::reference::Reference;
use crate::support::ocloc::Compiler;

/// A kernel, a device, and a part of the complaint. Without one, the compiler is right.
type Finding = (&'static str, &'static str, Option<&'static str>);

const WRONG: Option<&str> = Some("wrong: byte");
const TOUCHES: Option<&str> = Some("touched more than its source");

const DEBIAN: &[Finding] = &[
    ("gather4_scaled2_w12_pvc", "pvc", WRONG),
    ("gather4_scaled_w12", "skl", WRONG),
    ("lsc_load_merge_dg2", "dg2", WRONG),
    ("masked_gather_slm", "skl", WRONG),
    ("masked_gather_w3", "skl", WRONG),
    ("masked_gather_w32", "skl", WRONG),
    ("masked_load", "skl", TOUCHES),
    ("masked_scatter_slm", "skl", WRONG),
    ("masked_scatter_w32", "skl", WRONG),
    ("masked_store", "skl", TOUCHES),
    ("pad_pred_shuffle_7to8", "skl", WRONG),
    ("pad_pred_wrpredregion", "skl", WRONG),
    ("rdpredregion_off4", "skl", WRONG),
    ("rdpredregion_off8_pvc", "pvc", WRONG),
    ("scatter4_w8_pvc", "pvc", Some("fault:")),
    ("select_late_false_value", "skl", WRONG),
    ("select_mask_concat", "skl", WRONG),
    ("select_mask_concat_w16", "skl", WRONG),
    ("select_mask_interleaved", "skl", WRONG),
    ("svm_atomic_w16", "skl", Some("a message of 8 lanes is sent with more")),
    ("svm_block_ld_48B", "skl", WRONG),
    ("svm_scatter_2blocks_w32", "skl", WRONG),
    ("rdpredregion_off8_pvc", "skl", None),
];

const LATEST: &[Finding] = &[
    ("gather4_scaled2_w12_pvc", "pvc", WRONG),
    ("pad_pred_shuffle_7to8", "bmg", WRONG),
    ("rdpredregion_off4", "bmg", WRONG),
    ("rdpredregion_off8_pvc", "pvc", WRONG),
    ("svm_atomic_w16", "dg2", Some("a message of 8 lanes is sent with more")),
    ("lsc_load_merge_dg2", "dg2", None),
    ("masked_gather_slm", "bmg", None),
    ("masked_scatter_w32", "bmg", None),
];

#[test]
fn the_known_faults_of_intels_lowering_are_found() {
    let compiler = Compiler::chosen();
    let findings = if compiler == Compiler::Debian { DEBIAN } else { LATEST };
    let mut surprises = Vec::new();
    for &(name, device, complaint) in findings {
        let ir = read(&format!("test/ocloc/Inputs/{name}.ll"));
        let binary =
            compiler.build_text(&ir, device).unwrap_or_else(|error| panic!("{name}: {error}"));
        match (Reference::of(&ir).compare(&binary), complaint) {
            (Ok(()), None) => {}
            (Err(found), Some(complaint)) if found.contains(complaint) => {}
            (verdict, _) => surprises.push(format!("{name} on {device}: {verdict:?}")),
        }
    }
    assert!(surprises.is_empty(), "{surprises:#?}");
}
