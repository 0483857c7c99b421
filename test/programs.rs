//! Whole programs from MLIR and clang print their expected output after `genx-lower` and
//! `genx-emulate`, on every cpu.

mod support;

use genx_lower::target::cpu::CPUS;
use pretty_assertions::assert_eq;
use std::path::PathBuf;
use std::process::Command;
use support::{feed, lli, opt, root, run_passes, succeed, tool};

fn path(file: &str) -> PathBuf {
    root().join("test/programs").join(file)
}

fn from_mlir(name: &str) -> String {
    succeed(Command::new(path("lower.sh")).arg(path(&format!("{name}.mlir"))), "")
}

/// clang makes masked operations only for a cpu that has them, which the host need not be.
fn from_c(name: &str, width: u32) -> String {
    let mut clang = tool(22, "clang");
    clang.args(["-O3", "-march=skylake-avx512", "-S", "-emit-llvm", "-o", "-", "-mllvm"]);
    clang.arg(format!("-force-vector-width={width}")).arg(path(&format!("{name}.c")));
    succeed(&mut clang, "").replace("\"target-", "\"front-end-")
}

fn check(name: &str, ir: &str) {
    assert!(ir.contains("@llvm.masked."), "{name} has nothing to lower");
    let expected = std::fs::read_to_string(path(&format!("{name}.expected"))).unwrap();
    for cpu in CPUS.iter().map(|cpu| cpu.name) {
        for options in ["", ";optimize"] {
            let passes = format!("genx-lower<cpu={cpu};validate{options}>,genx-verify<cpu={cpu}>");
            let output = feed(&mut opt(22, &passes), ir);
            assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{name}: {passes}");
            let lowered = String::from_utf8(output.stdout).unwrap();
            assert!(!lowered.contains("@llvm.masked."), "{name}: {passes}");
            let emulated = run_passes(22, "genx-emulate", &lowered);
            assert_eq!(succeed(lli(22).arg("-O0"), emulated), expected, "{name}: {passes}");
        }
    }
}

#[test]
fn bias_relu_2d() {
    check("bias_relu_2d", &from_mlir("bias_relu_2d"));
}

#[test]
fn rgb_deinterleave() {
    check("rgb_deinterleave", &from_mlir("rgb_deinterleave"));
}

#[test]
fn spmv_csr() {
    check("spmv_csr", &from_mlir("spmv_csr"));
}

#[test]
fn stream_compact() {
    check("stream_compact", &from_mlir("stream_compact"));
}

#[test]
fn tiled_transpose() {
    check("tiled_transpose", &from_mlir("tiled_transpose"));
}

#[test]
fn cond_gather() {
    for width in [32, 64] {
        check("cond_gather", &from_c("cond_gather", width));
    }
}
