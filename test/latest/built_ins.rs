//! Our built-ins of OpenCL C, in the emulator and in the simulator, give what Intel's runtime for CPUs
//! gives, for the most part with its own library.

use crate::kernels::{ONE_THREAD, dwords, on_the_host};
use crate::spirv::{Argument, Flavour};
use crate::support::emitted::{build, run_on};
use crate::support::{opt, root, succeed, tool};
use pretty_assertions::assert_eq;

#[test]
fn our_formulas_agree_with_the_library() {
    let mut clang = tool(22, "clang");
    clang.args("--target=spirv64 -cl-std=CL2.0 -O1 -S -emit-llvm -o -".split(' '));
    let ir = succeed(clang.arg(root().join("test/latest/Inputs/built-ins.cl")), "");
    let integers = [3, -7, i32::MIN, 300, 5, -2, i32::MAX, 0].map(i32::to_le_bytes);
    let floats = [2.5, -1.5, 3.75, -0.25, f32::NAN, f32::NEG_INFINITY, 0.0, 3e9];
    let mut before = [integers, floats.map(f32::to_le_bytes)].concat().concat();
    before.resize(2048, 0);

    let mut after = [before.clone()];
    Flavour::Kernel.emit(&ir, &[]).launch(&[Argument::Buffer(0)], &mut after, 1);
    let wanted = dwords(&after[0]);

    let binary = build(22, &ir, "bmg", &[]).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(dwords(&run_on(&binary, "f", ONE_THREAD, &[before.clone()]).unwrap()[0]), wanted);
    let emulated = succeed(&mut opt(22, "genx-emulate"), ir.replace(" spir_kernel ", " "));
    // The host calls it with a plain pointer, and has a layout of its own.
    let lines = emulated.lines().filter(|line| !line.starts_with("target "));
    let plain = String::from_iter(lines.map(|line| line.replace(" addrspace(1)", "") + "\n"));
    assert_eq!(on_the_host(&plain, "f", &before), wanted);
}
