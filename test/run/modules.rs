//! Modules that are built already, their layout files, and the devices that they ask for.

use crate::support::desk::Desk;
use crate::support::ocloc::Compiler;
use crate::support::root;
use crate::{SCALE, routes};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};
use std::fs;

fn desk(ir: &str) -> Desk {
    let desk = Desk::with(ir);
    desk.write_floats("x.npy", &[1.0, 2.0, 3.0, 4.0]);
    desk
}

fn layout(desk: &Desk) -> Value {
    serde_json::from_slice(&fs::read(desk.path("k.json")).unwrap()).unwrap()
}

/// The files are as users have stored them, so they never change.
#[test]
fn a_layout_of_version_1_still_runs() {
    let (desk, route) = (desk(""), routes()[2]);
    for suffix in ["spv", "json"] {
        let stored = root().join(format!("test/run/Inputs/version-1-{route}.{suffix}"));
        desk.write(&format!("k.{suffix}"), fs::read(stored).unwrap());
    }
    let line = format!("k.spv --layout k.json --on {route} --groups 2 --out new x.npy x.npy 3 2");
    desk.run(&line).expect(0, "");
    assert_eq!(desk.floats("new/x.npy"), [2.0, 4.0, 6.0, 4.0]);

    desk.run(&format!("{line} --workgroup 4")).expect(2, "requires a workgroup of [2, 1, 1]");
    desk.run(&format!("{line} --kernel g")).expect(2, "kernels with --kernel: \"f\"");
    desk.run(&line.replace(route, "bmg")).expect(2, &format!("the module is built for {route}"));
    desk.run(&line.replace("--layout k.json", "")).expect(2, "name it with --layout");
    desk.write("k.json", layout(&desk).to_string().replace("\"version\":1", "\"version\":3"));
    desk.run(&line).expect(2, "has version 3");
}

#[test]
fn a_genx_binary_runs_from_its_layout() {
    // Debian 12's tools build only for Gen9, and from LLVM 14. The emulator's layout has the same arguments.
    let is_latest = Compiler::chosen() == Compiler::Latest;
    let (desk, format, route) = (
        desk(SCALE),
        if is_latest { "binary" } else { "host" },
        if is_latest { "bmg" } else { "emulator" },
    );
    let build =
        format!("k.ll --kernel f --cpu bmg --emit {format} -o k.bin --layout k.json --workgroup");
    desk.lower(&format!("{build} 4,1,1")).expect(0, "");
    let kernel = &layout(&desk)["kernels"][0];
    assert_eq!(
        kernel["arguments"][1],
        json!({"name": "to", "type": "ptr", "kind": "buffer", "size": 8, "noalias": false})
    );
    assert_eq!(
        kernel["arguments"][3],
        json!({"name": "by", "type": "float", "kind": "value", "size": 4})
    );
    assert_eq!(kernel["largest_group"], if is_latest { 64 } else { 1024 });
    let line = format!(
        "k.bin --layout k.json --on {route} --check --source k.ll --out new x.npy x.npy 4 3"
    );
    desk.run(&line).expect(0, "equals the source");
    assert_eq!(desk.floats("new/x.npy"), [3.0, 6.0, 9.0, 12.0]);
    if is_latest {
        desk.run(&line.replace("bmg", "dg2")).expect(2, "the module is built for bmg");
        desk.lower(&format!("{build} 65,1,1")).expect(1, "at most 64 work-items");
        desk.run("k.ll --kernel f --on bmg --workgroup 64 x.npy x.npy 4 3").expect(0, "");
    }
}

#[test]
fn a_device_is_asked_before_the_launch() {
    let desk = desk(
        "@tile = internal addrspace(3) global [20000 x float] undef
        define void @f(ptr %x, i32 %at) {
          %place = getelementptr float, ptr addrspace(3) @tile, i32 %at
          %old = load volatile float, ptr addrspace(3) %place
          store float %old, ptr %x
          ret void
        }",
    );
    desk.lower("k.ll --kernel f --target vulkan --emit spirv -o k.spv --layout k.json --fast-math")
        .expect(0, "");
    let mut changed = layout(&desk);
    assert_eq!(changed["kernels"][0]["workgroup_memory"], 80_000);
    changed["features"] = json!(["shaderOfTheFuture"]);
    desk.write("k.json", changed.to_string());
    let said = desk.run("k.spv --layout k.json --on vulkan --groups 1,100000 x.npy 0");
    for complaint in [
        "bytes of workgroup memory, and the launch needs 80000",
        "groups along y",
        "it lacks shaderOfTheFuture",
    ] {
        said.expect(1, complaint);
    }
}

#[test]
fn a_layout_names_the_orders_the_scopes_and_full_subgroups() {
    let desk = desk(
        "define void @f(ptr %x) {
          atomicrmw add ptr %x, i32 1 syncscope(\"device\") acq_rel
          ret void
        }
        define void @g(ptr %x, i1 %on) {
          %votes = call <4 x i32> @simd.ballot(i32 3, i1 %on)
          store <4 x i32> %votes, ptr %x
          ret void
        }
        declare <4 x i32> @simd.ballot(i32, i1)",
    );
    desk.lower("k.ll --kernel f --target opencl --emit spirv -o k.spv --layout k.json")
        .expect(0, "");
    assert_eq!(
        layout(&desk)["features"],
        json!(["__opencl_c_atomic_order_acq_rel", "__opencl_c_atomic_scope_device"])
    );
    for (kernel, is_full) in [("f", false), ("g", true)] {
        desk.lower(&format!(
            "k.ll --kernel {kernel} --target vulkan --emit spirv -o k.spv --layout k.json"
        ))
        .expect(0, "");
        assert_eq!(layout(&desk)["kernels"][0]["full_subgroups"], is_full);
    }
}

#[test]
fn devices_are_listed_and_a_missing_driver_is_a_message() {
    let desk = desk(SCALE);
    desk.run("--list").expect(0, "vulkan 0: llvmpipe");
    desk.run("k.ll --kernel f --on opencl --device 0 x.npy x.npy 1 1").expect(0, " ms");
    let nothing = [
        ("OCL_ICD_VENDORS", desk.path("none").into()),
        ("VK_ICD_FILENAMES", desk.path("none").into()),
    ];
    desk.run_with(&nothing, "--list").expect(0, "opencl: no device\nvulkan: no device\n");
    desk.run_with(&nothing, "k.ll --kernel f --on vulkan x.npy x.npy 1 1")
        .expect(1, "finds no device");
}
