//! Input that nobody meant to write. Nothing may crash, hang or give invalid IR.

mod declarations;
mod driver;
mod parsers;
mod stages;
#[path = "../support/mod.rs"]
mod support;

use support::{feed, opt, succeed, tool};

/// `STRESS_SCALE=100` runs a hundred times as many cases.
fn scaled(cases: u64) -> u64 {
    cases * std::env::var("STRESS_SCALE").map_or(1, |scale| scale.parse().unwrap())
}

#[test]
fn random_modules_are_lowered_and_proved() {
    for llvm in [14, 19, 22] {
        for seed in 0..scaled(12) {
            let ir = succeed(
                tool(llvm, "llvm-stress").args(["-size=400", &format!("-seed={seed}")]),
                "",
            );
            let cpu = ["Gen9", "XeHPG;optimize", "XeHPC", "Xe2;optimize"][seed as usize % 4];
            let verify = cpu.split(';').next().unwrap();
            let passes = format!(
                "genx-lower<cpu={cpu};validate>,verify,genx-verify<cpu={verify}>,genx-emulate"
            );
            let output = feed(&mut opt(llvm, &passes), &ir);
            let said = String::from_utf8_lossy(&output.stderr);
            assert!(output.status.success() && said.is_empty(), "LLVM {llvm}, seed {seed}: {said}");
        }
    }
}

#[test]
fn random_modules_are_lowered_for_spirv_or_refused() {
    for seed in 0..scaled(24) {
        let ir = succeed(tool(22, "llvm-stress").args(["-size=200", &format!("-seed={seed}")]), "");
        let output = feed(opt(22, "spirv-lower").arg("-mtriple=spirv64-unknown-unknown"), &ir);
        let said = String::from_utf8_lossy(&output.stderr);
        let is_refusal = |line: &str| line.starts_with("error: spirv-lower: in function");
        assert!(said.lines().all(is_refusal), "seed {seed}: {said}");
        assert_eq!(output.status.code(), Some(i32::from(!said.is_empty())), "seed {seed}");
    }
}
