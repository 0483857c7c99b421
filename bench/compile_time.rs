//! Our passes' time beside Intel's GenXLowering, both as `-time-passes` reports it on LLVM 14.

use crate::common::{feed, ocloc, plugin, succeed, tool};
use crate::workloads::{self, Spread};
use std::path::Path;
use std::time::Instant;

const LLVM: u32 = 14;

/// The best of `rounds` rounds, each of which measures everything once. That leaves out the
/// machine's other work, and what remains of it falls on all figures alike.
fn best<const N: usize>(rounds: usize, measures: [&dyn Fn() -> f64; N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..rounds {
        for (best, measure) in best.iter_mut().zip(measures) {
            *best = best.min(measure());
        }
    }
    best
}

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

fn intel(folder: &Path) -> f64 {
    let input = ["-file", "k.bc", "-llvm_input", "-options", "-vc-codegen -no-optimize"];
    let timed = ["-internal_options", "-llvm-options=-time-passes"];
    let output = ocloc::run_ocloc(folder, "skl", &[&input[..], &timed].concat());
    assert!(output.status.success());
    reported(&[output.stdout, output.stderr].concat(), "GenX lowering")
}

/// The milliseconds that opt takes to read and verify the module, with its own start.
fn reading(folder: &Path) -> f64 {
    let mut opt = tool(LLVM, "opt");
    opt.args(["-passes=verify", "-disable-verify", "-disable-output"]).arg(folder.join("k.bc"));
    let start = Instant::now();
    succeed(&mut opt, "");
    1000.0 * start.elapsed().as_secs_f64()
}

fn assembled(ir: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    ocloc::assemble(folder.path(), ir);
    folder
}

pub fn beside_intel() {
    let folder = assembled(&workloads::gathers(1000, Spread::OneBlock));
    let time = |options: &str| ours(folder.path(), options);
    let [peer, plain, plain_proved, optimized, optimized_proved] = best(
        15,
        [
            &|| intel(folder.path()),
            &|| time("cpu=Gen9"),
            &|| time("cpu=Gen9;validate"),
            &|| time("cpu=Gen9;optimize"),
            &|| time("cpu=Gen9;optimize;validate"),
        ],
    );
    println!("1,000 two-channel 32-lane gathers with selects, for Gen9");
    println!("  {:<24}{peer:>8.1} ms", "Intel's GenX lowering");
    for (name, time, proved) in
        [("genx-lower", plain, plain_proved), ("genx-lower<optimize>", optimized, optimized_proved)]
    {
        let (speed, cost) = (peer / time, (proved - time) / time);
        println!(
            "  {name:<24}{time:>8.1} ms  {speed:.1} times as fast; validate adds {cost:.1} times this"
        );
    }

    let folder = assembled(&workloads::unrolled(1000));
    println!("1,000 32-lane masked loads and gathers, each at a constant offset of its own");
    for options in ["cpu=Gen9", "cpu=Gen9;optimize", "cpu=XeHPG", "cpu=XeHPG;optimize"] {
        let time = |extra: &str| ours(folder.path(), &format!("{options}{extra}"));
        let [time, proved] = best(7, [&|| time(""), &|| time(";validate")]);
        let cost = (proved - time) / time;
        println!("  {options:<24}{time:>8.1} ms  validate adds {cost:.1} times this");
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
