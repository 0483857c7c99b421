//! `--check`. A module that is built from other IR than its `--source` stands for a faulty compiler.

use crate::SCALE;
use crate::support::command_file;
use crate::support::desk::Desk;

/// The module adds `error` to the factor, and the source's product has `flags`.
fn faulty(error: &str, flags: &str) -> Desk {
    let desk = Desk::with(&SCALE.replace("fmul", &format!("fmul {flags}")));
    let wrong = format!("%more = fadd float %by, {error}\n%product = fmul float %x, %more");
    desk.write("wrong.ll", SCALE.replace("%product = fmul float %x, %by", &wrong));
    desk.lower("wrong.ll --kernel f --target opencl --emit spirv -o k.spv --layout k.json")
        .expect(0, "");
    desk.write_floats("x.npy", &[0.0, f32::NAN, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]);
    desk.write_array("y.npy", "'descr': '<f4', 'fortran_order': False, 'shape': (2, 4)", &[0; 32]);
    desk
}

const CHECK: &str =
    "k.spv --layout k.json --on opencl --check --source k.ll --groups 8 x.npy y.npy 8 1";
/// One unit in the last place of 1.
const TINY: &str = "0x3E80000000000000";

#[test]
fn a_difference_has_its_buffer_its_index_and_both_values() {
    let said = faulty(TINY, "").run(CHECK);
    said.expect(
        1,
        "differs from the source\n  y.npy[0, 2] is 1.0000001, and the source gives 1.0\n",
    );
    said.expect(1, "y.npy has 6 such differences in all");
}

#[test]
fn only_a_flag_or_the_option_allows_a_tolerance() {
    faulty(TINY, "contract").run(CHECK).expect(0, "within the tolerance for fast-math flags");
    faulty(TINY, "nnan").run(CHECK).expect(1, "differs");
    let far = faulty("0.125", "contract");
    far.run(CHECK).expect(1, "is 1.125, and the source gives 1.0");
    far.run(&format!("{CHECK} --tolerance 0.2")).expect(0, "within the tolerance for --tolerance");
}

#[test]
fn a_function_of_the_environment_allows_one_too() {
    for (function, verdict) in [
        ("exp", "equals the source within the tolerance for exp\n"),
        ("sqrt", "equals the source\n"),
    ] {
        let desk = Desk::with(
            &SCALE.replace("fmul float %x, %by", &format!("call float @llvm.{function}(float %x)")),
        );
        desk.write_floats("x.npy", &[0.3, 7.0]);
        desk.run("k.ll --kernel f --on opencl --check --groups 2 x.npy x.npy 2 0")
            .expect(0, verdict);
    }
}

#[test]
fn a_huge_element_widens_no_tolerance_but_its_own() {
    let desk = faulty("0.125", "contract");
    desk.write_floats("x.npy", &[1e9, 1e9, 1e9, 1e9, 1e9, 1.0, 1.0, 1.0]);
    desk.run(&format!("{CHECK} --tolerance 0.01")).expect(1, "y.npy has 8 such differences");
}

#[test]
fn a_complex_number_is_two_floats() {
    let desk = faulty(TINY, "");
    desk.write_array("y.npy", "'descr': '<c8', 'fortran_order': False, 'shape': (4,)", &[0; 32]);
    desk.run(CHECK)
        .expect(1, "y.npy[1] is (1.0000001, 1.0000001), and the source gives (1.0, 1.0)");
    desk.run(&format!("{CHECK} --tolerance 1e-6")).expect(0, "equals the source");
}

#[test]
fn a_minimum_may_give_either_zero_and_nothing_else() {
    let desk = Desk::with(
        &SCALE.replace("fmul float %x, %by", "call float @llvm.minnum(float %x, float %by)"),
    );
    desk.write_floats("x.npy", &[0.0, -1.0]);
    for (by, status) in [("-0.0", 0), ("0xBFF0000020000000", 1)] {
        desk.write(
            "other.ll",
            SCALE.replace(
                "fmul float %x, %by",
                &format!("call float @llvm.minimum(float %x, float {by})"),
            ),
        );
        desk.lower("other.ll --kernel f --target opencl --emit spirv -o k.spv --layout k.json")
            .expect(0, "");
        let line =
            "k.spv --layout k.json --on opencl --check --source k.ll --groups 2 x.npy x.npy 2 0";
        desk.run(line)
            .expect(status, if status == 0 { "equals" } else { "x.npy[1] is -1.0000001" });
    }
}

#[test]
fn the_source_refuses_sub_groups_and_the_driver_still_runs() {
    let desk = Desk::with(
        "declare i32 @_Z18get_sub_group_sizev()
        define void @f(ptr %x) {\n%n = call i32 @_Z18get_sub_group_sizev()\nstore i32 %n, ptr %x\nret void\n}",
    );
    desk.write_floats("x.npy", &[0.0]);
    let said = desk.run("k.ll --kernel f --on opencl --check --out new x.npy");
    said.expect(1, "cannot check it, since the source fails: in function \"f\"");
    said.expect(1, "get_sub_group_sizev: the host has no sub-groups");
    assert_ne!(desk.floats("new/x.npy")[0].to_bits(), 0);
}

#[test]
fn the_host_converts_halves_with_each_llvm() {
    let desk = Desk::with(
        "declare i64 @_Z13get_global_idj(i32)
        define void @f(<2 x float>* %x) {
          %id = call i64 @_Z13get_global_idj(i32 0)
          %at = getelementptr <2 x float>, <2 x float>* %x, i64 %id
          %pair = load <2 x float>, <2 x float>* %at, align 4
          %float = extractelement <2 x float> %pair, i32 0
          %double = fpext float %float to double
          %more = fmul double %double, 0x3FF0000000000001
          %one = fptrunc float %float to half
          %other = fptrunc double %more to half
          %first = insertelement <2 x half> undef, half %one, i32 0
          %both = insertelement <2 x half> %first, half %other, i32 1
          %back = fpext <2 x half> %both to <2 x float>
          store <2 x float> %back, <2 x float>* %at, align 4
          ret void
        }",
    );
    let (least, infinity) = (2f32.powi(-24), f32::INFINITY);
    // A float, its nearest half, and that of a double that is a little further from zero.
    let cases = [
        [-0.0, -0.0, -0.0],
        [0.5 * least, 0.0, least],
        [-1.5 * least, -2.0 * least, -2.0 * least],
        [1023.5 * least, 1024.0 * least, 1024.0 * least],
        [2049.0, 2048.0, 2050.0],
        [-4095.0, -4096.0, -4096.0],
        [65519.0, 65504.0, 65504.0],
        [65520.0, infinity, infinity],
        [-1e30, -infinity, -infinity],
        [f32::NAN; 3],
    ];
    desk.write_floats("x.npy", &cases.map(|case| [case[0]; 2]).concat());
    let right = cases.map(|case| [case[1], case[2]]).concat();
    for llvm in [14, 22] {
        let lower = command_file(llvm).display().to_string();
        desk.run(&format!(
            "k.ll --kernel f --lower {lower} --on source --groups 10 --out new x.npy"
        ))
        .expect(0, "");
        assert_eq!(format!("{:?}", desk.floats("new/x.npy")), format!("{right:?}"), "LLVM {llvm}");
    }
}
