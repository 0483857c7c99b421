//! The MLIR programs of test/programs, whole: `main` fills the inputs, calls the kernel, and prints
//! to a buffer.

use crate::case::{buffer_pointer, entry_point};
use crate::spirv::{Flavour, ONE_INVOCATION};
use crate::support::{root, succeed};
use pretty_assertions::assert_eq;
use std::fs;
use std::process::Command;

const PROGRAMS: [&str; 5] =
    ["bias_relu_2d", "rgb_deinterleave", "spmv_csr", "stream_compact", "tiled_transpose"];

/// Word 0 of the buffer counts the words that follow.
const PRINT: &str = "
define internal void @print(PTR %out, i32 %number) {
  %before = load i32, PTR %out
  %count = add i32 %before, 1
  store i32 %count, PTR %out
  %to = getelementptr i32, PTR %out, i32 %count
  store i32 %number, PTR %to
  ret void
}";

fn printed(name: &str, flavour: Flavour) -> String {
    let folder = root().join("test/programs");
    let mut lower = Command::new("sh");
    let ir =
        succeed(lower.arg(folder.join("lower.sh")).arg(folder.join(format!("{name}.mlir"))), "");
    let lines = ir.lines().filter(|line| !line.contains("@printf") && !line.starts_with("@fmt"));
    let mut ir = lines
        .collect::<Vec<&str>>()
        .join("\n")
        .replace("define i32 @main()", "define i32 @program(PTR %out)")
        .replace("call void @show(", "call void @print(PTR %out, ");
    if flavour == Flavour::Shader {
        // A shader's own variables are Private, which is space 10.
        ir = ir.replace("addrspace(1)", "addrspace(10)");
        ir = ir.replace(" = private global ", " = private thread_local global ");
    }
    let entry = entry_point(flavour, &["i32"], [1; 3], "  call i32 @program(PTR %i32)");
    let ir = format!("{ir}{PRINT}\n{entry}").replace("PTR", buffer_pointer(flavour));

    let mut buffers = [vec![0; 4096]];
    flavour.run(&flavour.compile(&ir), &mut buffers, ONE_INVOCATION);
    let mut words = buffers[0].as_chunks().0.iter().map(|&word| i32::from_le_bytes(word));
    let count = words.next().unwrap() as usize;
    words.take(count).map(|word| format!("{word}\n")).collect()
}

fn expect_output(flavour: Flavour) {
    for name in PROGRAMS {
        let expected = fs::read_to_string(root().join(format!("test/programs/{name}.expected")));
        assert_eq!(printed(name, flavour), expected.unwrap(), "{name}");
    }
}

#[test]
fn give_their_expected_output_on_opencl() {
    expect_output(Flavour::Kernel);
}

#[test]
fn give_their_expected_output_on_vulkan() {
    expect_output(Flavour::Shader);
}
