//! IR with opaque pointers reaches Intel's compiler through the SPIR-V translator.

use crate::support::ocloc::{disassemble, run_ocloc};
use crate::support::{latest_tool, root, run_passes, succeed, tool};
use pretty_assertions::assert_eq;

#[test]
fn a_kernel_of_llvm_19_reaches_a_binary_through_spirv() {
    let ir = std::fs::read_to_string(root().join("test/ocloc/Inputs/opaque_gather.ll")).unwrap();
    for (device, what, lanes) in
        [("skl", "a64 dword gathering read", &[16, 16][..]), ("pvc", "load.ugm.d32.a64", &[32])]
    {
        let folder = tempfile::tempdir().unwrap();
        let lowered = run_passes(19, &format!("genx-lower<cpu={device}>"), &ir);
        succeed(tool(19, "llvm-as").arg("-o").arg(folder.path().join("k.bc")), lowered);
        let mut translate = latest_tool("llvm-spirv-19");
        translate.current_dir(&folder).args(["k.bc", "-o", "k.spv", "--spirv-max-version=1.2"]);
        translate.args([
            "--spirv-ext=+SPV_INTEL_vector_compute",
            "--spirv-allow-unknown-intrinsics=llvm.genx.",
        ]);
        succeed(&mut translate, "");

        let arguments = ["-file", "k.spv", "-spirv_input", "-options", "-vc-codegen"];
        let output = run_ocloc(folder.path(), device, &arguments);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
        let sends = disassemble(folder.path(), device).sends();
        let predicated = sends.iter().filter(|send| send.predicated);
        let found: Vec<(&str, u32)> = predicated.map(|send| (&send.what[..], send.lanes)).collect();
        let expected: Vec<(&str, u32)> = lanes.iter().map(|&lanes| (what, lanes)).collect();
        assert_eq!(found, expected);
    }
}
