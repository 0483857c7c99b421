//! Common shuffles of two vectors, each as a kernel for Intel's back end.

use super::ocloc::{Compiler, Listing, kernel};
use super::run_passes;

/// A name, the lanes of the result for sources of `n` lanes, and the source lane for each.
pub type Family = (&'static str, fn(u32) -> u32, fn(u32, u32) -> u32);

pub const FAMILIES: [Family; 12] = [
    ("upper half", |n| n / 2, |i, n| i + n / 2),
    ("even lanes", |n| n, |i, _| 2 * i),
    ("one lane", |n| n, |_, _| 3),
    ("concatenate", |n| 2 * n, |i, _| i),
    ("shift by 3", |n| n, |i, _| i + 3),
    ("rotate by 1", |n| n, |i, n| (i + 1) % n),
    ("transpose", |n| n, |i, n| i % 4 * (n / 4) + i / 4),
    ("blend", |n| n, |i, n| i + n * (i * i / 3 % 2)),
    ("interleave", |n| 2 * n, |i, n| i / 2 + n * (i % 2)),
    ("reverse", |n| n, |i, n| n - 1 - i),
    ("swap pairs", |n| n, |i, _| i ^ 1),
    ("permute", |n| n, |i, n| i * (i + 1) / 2 % n),
];

/// Loads `%name` from `offset` bytes into `%in`.
pub fn load(name: &str, ty: &str, offset: u32) -> String {
    format!(
        "%{name}.byte = getelementptr i8, i8 addrspace(1)* %in, i64 {offset}
        %{name}.at = bitcast i8 addrspace(1)* %{name}.byte to {ty} addrspace(1)*
        %{name} = load {ty}, {ty} addrspace(1)* %{name}.at, align 16\n"
    )
}

/// Stores `%result` to `%out`.
pub fn store_result(ty: &str) -> String {
    format!(
        "%to = bitcast i8 addrspace(1)* %out to {ty} addrspace(1)*
        store {ty} %result, {ty} addrspace(1)* %to, align 16\n"
    )
}

/// The instructions of a kernel as it is, and after `genx-lower`.
pub fn lengths(ir: &str, device: &str) -> [usize; 2] {
    lengths_with(Compiler::Debian, ir, device)
}

pub fn lengths_with(compiler: Compiler, ir: &str, device: &str) -> [usize; 2] {
    let lowered = run_passes(14, &format!("genx-lower<cpu={device}>"), ir);
    [ir, &lowered]
        .map(|ir| Listing::of(&compiler.build_text(ir, device).unwrap()).instructions.len())
}

pub fn shuffle_kernel((_, length, lane): Family, element: &str, lanes: u32) -> String {
    let (ty, length) = (format!("<{lanes} x {element}>"), length(lanes));
    let mask: Vec<String> = (0..length).map(|at| format!("i32 {}", lane(at, lanes))).collect();
    let shuffle = format!(
        "%result = shufflevector {ty} %a, {ty} %b, <{length} x i32> <{}>\n",
        mask.join(", ")
    );
    let result = store_result(&format!("<{length} x {element}>"));
    kernel("", &[load("a", &ty, 0), load("b", &ty, 1024), shuffle, result].concat())
}
