//! What a user waits for: opt with our pass and then ocloc, beside ocloc alone.

use crate::measure::{best, milliseconds};
use crate::support::ocloc::{Compiler, assemble};
use crate::support::{plugin, succeed, tool};
use crate::workloads::{Spread, gathers};
use std::path::Path;

const ROUNDS: usize = 3;

fn compile(folder: &Path, file: &str, device: &str) {
    let arguments = ["-file", file, "-llvm_input", "-options", "-vc-codegen"];
    let output = Compiler::Latest.run_unlimited(folder, device, &arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
}

fn lower_and_compile(folder: &Path, device: &str, options: &str) {
    let mut opt = tool(14, "opt");
    opt.current_dir(folder).arg("-load-pass-plugin").arg(plugin(14));
    opt.arg(format!("-passes=genx-lower<cpu={device}{options}>"));
    succeed(opt.args(["k.bc", "-o", "lowered.bc"]), "");
    compile(folder, "lowered.bc", device);
}

pub fn beside_ocloc_alone() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = temporary.path();
    assemble(folder, &gathers(1000, Spread::OneBlock));
    println!("1,000 two-channel 32-lane gathers with selects, {}", Compiler::Latest.version());
    println!("{:<6}{:>12}{:>20}{:>20}", "", "ocloc alone", "opt and ocloc", "with optimize");
    for device in ["dg2", "bmg"] {
        let [alone, plain, optimized] = best(
            ROUNDS,
            [
                &|| milliseconds(|| compile(folder, "k.bc", device)),
                &|| milliseconds(|| lower_and_compile(folder, device, "")),
                &|| milliseconds(|| lower_and_compile(folder, device, ";optimize")),
            ],
        );
        let beside = |time: f64| format!("{time:>11.0} ms {:>5.2}", time / alone);
        println!("{device:<6}{alone:>9.0} ms{}{}", beside(plain), beside(optimized));
    }
}
