//! Our passes' time beside Intel's GenXLowering, both as `-time-passes` reports it on LLVM 14.

use crate::measure::{best, milliseconds};
use crate::support::ocloc::Compiler;
use crate::support::{feed, ocloc, plugin, succeed, tool};
use crate::workloads::{self, Spread};
use std::path::Path;

const LLVM: u32 = 14;

/// The wall time, in milliseconds, of a pass's row in a `-time-passes` report.
pub fn reported(report: &[u8], pass: &str) -> f64 {
    let report = String::from_utf8_lossy(report);
    let row = report.lines().find_map(|line| line.strip_suffix(pass)?.strip_suffix(")  "));
    let row = row.unwrap_or_else(|| panic!("no row for {pass} in\n{report}"));
    let wall = row.rsplit('(').nth(1).and_then(|column| column.split_whitespace().last());
    1000.0 * wall.unwrap().parse::<f64>().unwrap()
}

/// Our pass's time in milliseconds.
fn ours(folder: &Path, options: &str) -> f64 {
    let mut opt = tool(LLVM, "opt");
    opt.arg("-load-pass-plugin").arg(plugin(LLVM)).arg(format!("-passes=genx-lower<{options}>"));
    opt.args(["-time-passes", "-disable-output", "-disable-verify"]).arg(folder.join("k.bc"));
    let output = feed(&mut opt, "");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    reported(&output.stderr, "genx-lower")
}

/// A compiler, a device, and the passes that do our work there.
const PEERS: [(Compiler, &str, &[&str]); 3] = [
    (Compiler::Latest, "tgl", &["GenX lowering"]),
    (Compiler::Latest, "bmg", &["GenX lowering", "GenX legacy-to-lsc intrinsics translator"]),
    (Compiler::Debian, "skl", &["GenX lowering"]),
];

fn intel(folder: &Path, compiler: Compiler, device: &str, passes: &[&str]) -> f64 {
    let input = ["-file", "k.bc", "-llvm_input", "-options", "-vc-codegen -no-optimize"];
    let timed = ["-internal_options", "-llvm-options=-time-passes"];
    let output = compiler.run_unlimited(folder, device, &[&input[..], &timed].concat());
    assert!(output.status.success());
    let report = [output.stdout, output.stderr].concat();
    passes.iter().map(|pass| reported(&report, pass)).sum()
}

/// The milliseconds that opt takes to read and verify the module, with its own start.
fn reading(folder: &Path) -> f64 {
    let mut opt = tool(LLVM, "opt");
    opt.args(["-passes=verify", "-disable-verify", "-disable-output"]).arg(folder.join("k.bc"));
    milliseconds(|| drop(succeed(&mut opt, "")))
}

fn assembled(ir: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    ocloc::assemble(folder.path(), ir);
    folder
}

pub fn beside_intel() {
    let folder = assembled(&workloads::gathers(1000, Spread::OneBlock));
    println!("1,000 two-channel 32-lane gathers with selects");
    for (compiler, device, passes) in PEERS {
        let time = |options: &str| ours(folder.path(), &format!("cpu={device}{options}"));
        let [peer, plain, plain_proved, optimized, optimized_proved] = best(
            5,
            [
                &|| intel(folder.path(), compiler, device, passes),
                &|| time(""),
                &|| time(";validate"),
                &|| time(";optimize"),
                &|| time(";optimize;validate"),
            ],
        );
        println!("{device}, {}", compiler.version());
        println!("  {:<24}{peer:>8.1} ms", "Intel's lowering");
        for (name, time, proved) in [
            ("genx-lower", plain, plain_proved),
            ("genx-lower<optimize>", optimized, optimized_proved),
        ] {
            let speed = peer / time;
            println!(
                "  {name:<24}{time:>8.1} ms  {speed:.1} times as fast; {proved:.1} ms with validate"
            );
        }
    }

    let folder = assembled(&workloads::unrolled(1000));
    println!("1,000 32-lane masked loads and gathers, each at a constant offset of its own");
    for options in ["cpu=Gen9", "cpu=Gen9;optimize", "cpu=XeHPG", "cpu=XeHPG;optimize"] {
        let time = |extra: &str| ours(folder.path(), &format!("{options}{extra}"));
        let [time, proved] = best(7, [&|| time(""), &|| time(";validate")]);
        println!("  {options:<24}{time:>8.1} ms; {proved:.1} ms with validate");
    }

    let (folder, empty) = (assembled(&workloads::nothing_to_lower(200_000)), assembled(""));
    let [whole, start, time] = best(
        15,
        [&|| reading(folder.path()), &|| reading(empty.path()), &|| {
            ours(folder.path(), "optimize")
        }],
    );
    let (read, share) = (whole - start, 100.0 * time / (whole - start));
    println!("200,000 instructions of bitcode with nothing to lower");
    println!(
        "  opt reads and verifies in {read:.1} ms; genx-lower takes {time:.1} ms, {share:.1}%"
    );
}
