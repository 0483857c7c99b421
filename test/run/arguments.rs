//! Numbers, buffers and memrefs, and the files that come out.

use crate::support::desk::Desk;
use crate::{SCALE, routes};
use pretty_assertions::assert_eq;
use serde_json::Value;

fn desk() -> Desk {
    let desk = Desk::with(SCALE);
    desk.write_floats("x.npy", &[1.0, 2.0, 3.0, 4.0]);
    desk.write_floats("y.npy", &[9.0; 4]);
    desk
}

#[test]
fn each_route_writes_its_buffers_and_leaves_the_inputs() {
    let (desk, on) =
        (desk(), String::from_iter(routes().iter().map(|route| format!("--on {route} "))));
    let said = desk.run(&format!(
        "k.ll --kernel f {on} --groups 2 --workgroup 2 --check --json --out new x.npy y.npy 0x3 -5e-1"
    ));
    said.expect(0, "");
    let reports: Vec<Value> = serde_json::from_str(&said.out).unwrap();
    for (route, report) in routes().into_iter().zip(reports) {
        assert_eq!(desk.floats(&format!("new/{route}/y.npy")), [-0.5, -1.0, -1.5, 9.0], "{route}");
        assert_eq!(report["route"], route);
        let measures: &[&str] = match route {
            "source" | "emulator" => &[],
            "opencl" | "vulkan" => &["seconds"],
            _ => &["instructions", "sends", "cache_lines"],
        };
        assert!(measures.iter().all(|&name| report[name].as_f64() > Some(0.0)), "{report}");
    }
    assert_eq!(desk.floats("y.npy"), [9.0; 4]);
}

#[test]
fn a_file_that_is_named_twice_is_one_buffer() {
    let desk = Desk::with(
        "define void @f(ptr %one, ptr %other) {
          store float 5.0, ptr %one
          %x = load float, ptr %other
          %second = getelementptr float, ptr %one, i32 1
          store float %x, ptr %second
          ret void
        }",
    );
    desk.write_floats("x.npy", &[1.0, 2.0]);
    for route in routes() {
        desk.run(&format!("k.ll --kernel f --on {route} --out new x.npy ./x.npy")).expect(0, "");
        assert_eq!(desk.floats("new/x.npy"), [5.0, 5.0], "{route}");
    }
}

#[test]
fn a_memref_has_the_sizes_and_the_strides_of_its_file() {
    let desk = Desk::with(
        "define void @f(ptr %allocated, ptr %aligned, i64 %offset, i64 %rows, i64 %columns, i64 %down, i64 %across) {
          %a = insertelement <4 x i64> poison, i64 %rows, i32 0
          %b = insertelement <4 x i64> %a, i64 %columns, i32 1
          %c = insertelement <4 x i64> %b, i64 %down, i32 2
          %d = insertelement <4 x i64> %c, i64 %across, i32 3
          %all = sitofp <4 x i64> %d to <4 x float>
          %first = getelementptr float, ptr %aligned, i64 %offset
          store <4 x float> %all, ptr %first, align 4
          ret void
        }",
    );
    for (by_columns, strides) in [("False", [3.0, 1.0]), ("True", [1.0, 2.0])] {
        desk.write_array(
            "m.npy",
            &format!("'descr': '<f4', 'fortran_order': {by_columns}, 'shape': (2, 3)"),
            &[0; 24],
        );
        desk.run(&format!("k.ll --kernel f --on {} --out new memref:m.npy", routes()[2]))
            .expect(0, "");
        assert_eq!(desk.floats("new/m.npy")[..4], [2.0, 3.0, strides[0], strides[1]]);
    }
}

#[test]
fn local_memory_takes_a_size_and_a_vector_takes_a_file() {
    let desk = Desk::with(
        "define void @f(ptr %out, ptr addrspace(3) %one, ptr addrspace(3) %other, <2 x float> %pair) {
          store volatile <2 x float> %pair, ptr addrspace(3) %one
          store volatile <2 x float> zeroinitializer, ptr addrspace(3) %other
          %back = load volatile <2 x float>, ptr addrspace(3) %one
          store <2 x float> %back, ptr %out
          ret void
        }",
    );
    desk.write_floats("out.npy", &[0.0; 2]);
    desk.write_floats("pair.npy", &[3.0, 4.0]);
    for route in routes().into_iter().filter(|&route| route != "vulkan") {
        desk.run(&format!("k.ll --kernel f --on {route} --out new out.npy 8 8 pair.npy"))
            .expect(0, "");
        assert_eq!(desk.floats("new/out.npy"), [3.0, 4.0], "{route}");
    }
}

#[test]
fn a_wrong_command_line_names_what_does_not_fit() {
    let desk = desk();
    desk.write("text.npy", "no array");
    desk.write_array(
        "short.npy",
        "'descr': '<f4', 'fortran_order': False, 'shape': (4,)",
        &[0; 12],
    );
    desk.write_array("big.npy", "'descr': '>f4', 'fortran_order': False, 'shape': (1,)", &[0; 4]);
    for (rest, complaint) in [
        ("x.npy y.npy 3", "takes 4 arguments, not 3: (ptr %from, ptr %to, i32 %n, float %by)"),
        ("x.npy 7 3 1", "parameter 1 (ptr %to) takes a buffer"),
        ("x.npy y.npy x.npy 1", "parameter 2 (i32 %n) takes a number, not x.npy"),
        (
            "x.npy y.npy 1.5 1",
            "parameter 2 (i32 %n) takes an integer from -2147483648 to 4294967295, not 1.5",
        ),
        ("x.npy y.npy 4294967296 1", "parameter 2 (i32 %n) takes an integer"),
        ("x.npy y.npy 3 many", "parameter 3 (float %by) takes a number, not many"),
        ("none.npy y.npy 3 1", "cannot read none.npy"),
        ("text.npy y.npy 3 1", "text.npy: it is no NumPy file"),
        ("short.npy y.npy 3 1", "do not fit its shape"),
        ("big.npy y.npy 3 1", "big-endian"),
        ("--out . x.npy y.npy 3 1", "x.npy: it is an input"),
        ("--groups 0 x.npy y.npy 3 1", "positive numbers"),
        ("--on bmq x.npy y.npy 3 1", "bmq: there is no such route; the routes are source, "),
        ("--on opencl --device none x.npy y.npy 3 1", "there is no device \"none\"; 0 is "),
    ] {
        desk.run(&format!("k.ll --kernel f --on source {rest}")).expect(2, complaint);
    }
}
