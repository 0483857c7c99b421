//! Real drivers take what the command builds, on a machine that has no GPU.

use crate::support::desk::{Desk, Said};
use crate::support::front_ends::cases::cases_for;
use crate::support::front_ends::{Case, compile};
use crate::support::in_parallel;
use genx_lower::target::cpu::{CPUS, Model};

/// Builds a front end's kernel, and gives the line that runs the module.
fn build(case: &Case, target: &str) -> (Desk, String) {
    let desk = Desk::with(&compile(case.source));
    let kernel = if case.source.starts_with("hlsl/") {
        String::new()
    } else {
        format!("--kernel {}", case.kernel)
    };
    let size = case.group_size;
    desk.lower(&format!("k.ll {kernel} {target} --workgroup {size},1,1 -o k.bin --layout k.json"))
        .expect(0, "");
    let arguments = desk.write_arguments(case);
    (desk, format!("k.bin --layout k.json --groups {} {arguments}", case.groups))
}

/// None of these GPUs has sub-groups of 8, which one kernel requires.
fn expect_loaded(said: &Said, case: &Case, driver: &str) {
    let (status, part) = match (case.source, driver) {
        ("gpu/rowsum_shuffle.mlir", "intel") => (1, "required subgroup size 8"),
        ("gpu/rowsum_shuffle.mlir", _) => (1, "it lacks sub-groups of 8"),
        _ => (0, "; loaded"),
    };
    let is_expected = said.status == status && (said.out.clone() + &said.errors).contains(part);
    assert!(is_expected, "{} on {driver}: {said:#?}", case.source);
}

fn for_each_case(target: &str, check: impl Fn(&Case) + Sync) {
    let cases = Vec::from_iter(cases_for(target));
    in_parallel(0..cases.len() as u64, |number| check(&cases[number as usize]));
}

#[test]
fn mesa_compiles_each_shader_for_four_gpus_under_the_validation_layer() {
    for_each_case("vulkan", |case| {
        let (desk, line) = build(case, "--target vulkan --emit spirv");
        for driver in ["amd", "nvidia", "adreno", "apple"] {
            let said = desk.run_on_driver(driver, &format!("{line} --on vulkan --dry-run"));
            expect_loaded(&said, case, driver);
        }
        // One kernel is launched so that it panics. A finding of the layer would leave no time.
        let said = desk.run_on_driver("lavapipe", &format!("{line} --on vulkan"));
        said.expect(said.errors.contains("trap: core::panicking").into(), " ms");
    });
}

/// That compiler panics on two tests for NaN that it has joined, if only the first float is uniform.
#[test]
fn nvidias_compiler_takes_each_spelling_of_a_test_for_nan() {
    let spellings = [
        ("fcmp uno float @, @", "or"),
        ("fcmp ord float @, 0.0", "and"),
        ("fcmp une float @, @", "or"),
        ("fcmp oeq float @, @", "and"),
        ("fcmp ult float @, @", "or"),
        ("fcmp oge float @, @", "and"),
        ("call i1 llvm.spv.isnan.f32(float @)", "or"),
    ];
    let mut body = String::new();
    for (n, (test, join)) in spellings.iter().enumerate() {
        let [uniform, own] =
            ["%x", &format!("%y{n}")].map(|of| test.replace('@', of).replace("llvm", "@llvm"));
        body += &format!(
            "%at{n} = getelementptr [7 x float], ptr %p, i64 %id, i64 {n}
            %y{n} = load float, ptr %at{n}
            %a{n} = {uniform}\n%b{n} = {own}\n%c{n} = {join} i1 %a{n}, %b{n}
            %r{n} = uitofp i1 %c{n} to float\nstore float %r{n}, ptr %at{n}\n"
        );
    }
    let desk = Desk::with(&format!(
        "declare i64 @_Z13get_global_idj(i32)\ndefine void @f(ptr %p, float %x) {{
        %id = call i64 @_Z13get_global_idj(i32 0)\n{body}ret void\n}}"
    ));
    let given = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 0.0];
    desk.write_floats("x.npy", &given.map(|of| [of; 7]).concat());
    let line = "k.ll --kernel f --on vulkan --workgroup 4";
    desk.run_on_driver("nvidia", &format!("{line} --dry-run x.npy 1")).expect(0, "; loaded");
    desk.run_on_driver("lavapipe", &format!("{line} --out new x.npy 1")).expect(0, "");
    let right = given.map(|of| spellings.map(|(_, join)| f32::from(of.is_nan() == (join == "or"))));
    assert_eq!(desk.floats("new/x.npy"), right.concat());
}

#[test]
fn the_validation_layer_ends_a_launch_that_breaks_a_rule() {
    let desk = Desk::with(
        "define void @f(ptr %x) {\n%y = load double, ptr %x\n%z = fadd fast double %y, %y\nstore double %z, ptr %x\nret void\n}",
    );
    desk.write_floats("x.npy", &[0.0; 2]);
    desk.lower("k.ll --kernel f --target vulkan --emit spirv -o k.spv --layout k.json")
        .expect(0, "");
    let layout = std::fs::read_to_string(desk.path("k.json")).unwrap();
    desk.write("k.json", layout.replace("shaderFloat64", "shaderInt16"));
    desk.run_on_driver("lavapipe", "k.spv --layout k.json --on vulkan x.npy")
        .expect(1, "VUID-VkShaderModuleCreateInfo");
}

const BOTH: &str = "--on opencl --on level-zero --dry-run";

#[test]
fn intels_drivers_enqueue_each_kernel() {
    for (target, options) in
        [("genx", "--cpu bmg --emit binary"), ("opencl", "--target opencl --emit spirv")]
    {
        for_each_case(target, |case| {
            let (desk, line) = build(case, options);
            expect_loaded(
                &desk.run_on_driver("intel:bmg-g21", &format!("{line} {BOTH}")),
                case,
                "intel",
            );
        });
    }
}

const STORE: &str = "define spir_kernel void @f(ptr addrspace(1) %out) {\nstore i32 1, ptr addrspace(1) %out\nret void\n}";

#[test]
fn a_driver_builds_for_its_own_cpu_and_gets_no_code_for_another() {
    let desk = Desk::with(STORE);
    desk.write_floats("x.npy", &[0.0]);
    desk.run_on_driver("intel:dg2-g10", "k.ll --on level-zero --dry-run x.npy")
        .expect(0, "; loaded");
    desk.run_on_driver("intel:dg2-g10", &format!("k.ll --cpu dg2 {BOTH} x.npy"))
        .expect(0, "; loaded");
    desk.run_on_driver("intel:dg2-g10", &format!("k.ll --cpu bmg {BOTH} x.npy"))
        .expect(1, "lacks the instructions of Xe2");
}

/// The driver's name for a device that `name` builds for.
fn device_for(name: &str) -> &str {
    match name {
        "tgl" | "gen12lp" | "xe-lp" => "tgllp",
        "xe-hpg" => "dg2-g11",
        "xe-lpg" => "mtl-h",
        "xe-lpgplus" => "arl-h",
        "pvc-xl" => "pvc-sdv",
        "pvc-xt" | "xe-hpc" => "pvc",
        "xe-hpc-vg" => "pvc-vg",
        "xe2-hpg" => "bmg-g31",
        "xe2-lpg" | "lnl" => "lnl-m",
        "xe3-lpg" => "ptl-u",
        "xe3p-xpc" => "cri",
        "xe3p-lpg" => "nvl-p",
        other => other,
    }
}

/// The drivers for Gen9 and Gen11 are older ones.
#[test]
fn each_name_of_a_cpu_gives_a_binary_that_the_driver_loads() {
    let current = CPUS.iter().filter(|cpu| cpu.model >= Model::XeLP);
    let names = Vec::from_iter(current.flat_map(|cpu| cpu.devices));
    in_parallel(0..names.len() as u64, |number| {
        let (desk, name) = (Desk::with(STORE), names[number as usize]);
        desk.write_floats("x.npy", &[0.0]);
        let line = format!("k.ll --cpu {name} --emit binary {BOTH} x.npy");
        let said = desk.run_on_driver(&format!("intel:{}", device_for(name)), &line);
        assert_eq!(said.status, 0, "{name}: {said:#?}");
    });
}
