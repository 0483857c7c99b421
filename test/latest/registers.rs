//! A spill is a warning, and `--registers` avoids it.

use crate::support::desk::Desk;
use genx_run::layout::Layout;
use std::fs;

/// It swaps the halves of 10,240 bytes in place, which takes 160 registers of bmg.
fn desk() -> Desk {
    let place = |at| format!("%p{at} = getelementptr <64 x float>, ptr %x, i32 {at}\n");
    let load = |at| format!("%v{at} = load volatile <64 x float>, ptr %p{at}, align 4\n");
    let store =
        |at| format!("store volatile <64 x float> %v{at}, ptr %p{}, align 4\n", (at + 20) % 40);
    let lines = (0..40).map(place).chain((0..40).map(load)).chain((0..40).map(store));
    let desk =
        Desk::with(&format!("define void @f(ptr %x) {{\n{}ret void\n}}", String::from_iter(lines)));
    desk.write_floats("x.npy", &Vec::from_iter((0..2560).map(|at| at as f32)));
    desk
}

#[test]
fn a_kernel_spills_with_a_warning_until_it_has_more_registers() {
    let (desk, line) = (desk(), "k.ll --kernel f --on bmg --check x.npy");
    let said = desk.run(line);
    said.expect(0, "warning: in function \"f\": it spills ");
    said.expect(0, "or give it 256 with --registers");
    let said = desk.run(&format!("{line} --registers 256"));
    said.expect(0, "equals the source");
    assert_eq!(said.errors, "");
}

#[test]
fn only_short_stores_turn_off_the_merging_of_reloads() {
    for (stored, is_short) in [
        ("i32 1, ptr %x", true),
        ("<5 x i64> zeroinitializer, ptr %x", true),
        ("<4 x i32> zeroinitializer, ptr %x", false),
        (
            "<4 x i32> zeroinitializer, ptr %x\n%is = icmp ne ptr %x, null\ncall void @llvm.assume(i1 %is)",
            false,
        ),
    ] {
        let desk = Desk::with(&format!("define void @f(ptr %x) {{\nstore {stored}\nret void\n}}"));
        desk.lower("k.ll --kernel f --cpu bmg --emit spirv -o k.spv --layout k.json").expect(0, "");
        let layout: Layout =
            serde_json::from_slice(&fs::read(desk.path("k.json")).unwrap()).unwrap();
        assert_eq!(layout.build_options.contains("-nospillcleanup"), is_short, "{stored}");
    }
}

#[test]
fn the_layout_tells_a_driver_of_the_registers() {
    let desk = Desk::with(
        "define void @f(ptr %x) {\nstore <8 x i32> zeroinitializer, ptr %x\nret void\n}",
    );
    let build = "k.ll --kernel f --emit spirv -o k.spv --layout k.json";
    for (options, for_driver, largest_group) in [
        ("--cpu dg2 --registers 256", "-vc-codegen -ze-opt-large-register-file", 64),
        ("--cpu ptl --registers 192", "-vc-codegen -ze-exp-register-file-size=192", 40),
        (
            "--cpu tgl --registers 128",
            "-vc-codegen -Xfinalizer -nospillcleanup -Xfinalizer -nosplitonspill",
            112,
        ),
    ] {
        desk.lower(&format!("{build} {options}")).expect(0, "");
        let layout: Layout =
            serde_json::from_slice(&fs::read(desk.path("k.json")).unwrap()).unwrap();
        assert_eq!(layout.build_options, for_driver);
        assert_eq!(layout.kernels[0].largest_group, Some(largest_group));
    }
    desk.lower(&format!("{build} --cpu bmg --registers 192"))
        .expect(1, "kernel \"f\": a thread of Xe2 has 128 or 256 registers, not 192");
    desk.lower(&format!("{build} --cpu bmg --registers 256 --workgroup 33,1,1"))
        .expect(1, "a group of Xe2 with 256 registers has at most 32 work-items");
    desk.lower(&format!("{build} --target vulkan --registers 256"))
        .expect(2, "--registers is for --target genx only");
}
