//! Our passes' time beside Intel's GenXLowering, both as `-time-passes` reports it on LLVM 14, and
//! how time and memory grow.

use crate::common::{feed, ocloc, plugin, succeed, tool};
use crate::workloads::{self, Layout};
use std::path::Path;
use std::process::Command;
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
fn reported(report: &[u8], pass: &str) -> f64 {
    let report = String::from_utf8_lossy(report);
    let row = report.lines().find_map(|line| line.strip_suffix(pass)?.strip_suffix(")  "));
    let row = row.unwrap_or_else(|| panic!("no row for {pass} in\n{report}"));
    let wall = row.rsplit('(').nth(1).and_then(|column| column.split_whitespace().last());
    1000.0 * wall.unwrap().parse::<f64>().unwrap()
}

/// Our pass's time in milliseconds, and opt's peak resident memory in MiB.
fn ours(folder: &Path, options: &str) -> (f64, f64) {
    let report = folder.join("memory");
    let mut command = Command::new("/usr/bin/time");
    command.args(["-f", "%M", "-o"]).arg(&report).arg(format!("opt-{LLVM}"));
    command
        .arg("-load-pass-plugin")
        .arg(plugin(LLVM))
        .arg(format!("-passes=genx-lower<{options}>"));
    command.args(["-time-passes", "-disable-output", "-disable-verify"]).arg(folder.join("k.bc"));
    let output = feed(&mut command, "");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let kibibytes: f64 = std::fs::read_to_string(report).unwrap().trim().parse().unwrap();
    (reported(&output.stderr, "genx-lower"), kibibytes / 1024.0)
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
    let folder = assembled(&workloads::gathers(1000, Layout::OneBlock));
    let time = |options: &str| ours(folder.path(), options).0;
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
        let time = |extra: &str| ours(folder.path(), &format!("{options}{extra}")).0;
        let [time, proved] = best(7, [&|| time(""), &|| time(";validate")]);
        let cost = (proved - time) / time;
        println!("  {options:<24}{time:>8.1} ms  validate adds {cost:.1} times this");
    }

    let (folder, empty) = (assembled(&workloads::nothing_to_lower(200_000)), assembled(""));
    let [whole, start, time] = best(
        15,
        [&|| reading(folder.path()), &|| reading(empty.path()), &|| {
            ours(folder.path(), "optimize").0
        }],
    );
    let (read, share) = (whole - start, 100.0 * time / (whole - start));
    println!("200,000 instructions of bitcode with nothing to lower");
    println!(
        "  opt reads and verifies in {read:.1} ms; genx-lower takes {time:.1} ms, {share:.1}%"
    );
}

pub fn growth() {
    type Workload = fn(usize, Layout) -> String;
    let table: [(&str, Workload, Layout, &str); 7] = [
        ("gathers, one block", workloads::gathers, Layout::OneBlock, "cpu=Gen9"),
        ("gathers, many functions", workloads::gathers, Layout::ManyFunctions, "cpu=Gen9"),
        ("gathers, one block", workloads::gathers, Layout::OneBlock, "cpu=Gen9;optimize"),
        ("llvm.masked, one block", workloads::portable, Layout::OneBlock, "cpu=XeHPG"),
        ("llvm.masked, many functions", workloads::portable, Layout::ManyFunctions, "cpu=XeHPG"),
        ("llvm.masked, one block", workloads::portable, Layout::OneBlock, "cpu=XeHPG;optimize"),
        ("fields to merge, one block", workloads::fields, Layout::OneBlock, "cpu=Gen9;optimize"),
    ];
    println!("the pass's time, and opt's peak memory above that on an empty module");
    let floor = ours(assembled("").path(), "").1;
    for (name, workload, layout, options) in table {
        println!("{name}, {options}");
        let counts = [1_000, 10_000, 100_000];
        let folders = counts.map(|count| assembled(&workload(count, layout)));
        let mut least = [(f64::INFINITY, f64::INFINITY); 3];
        for _ in 0..4 {
            for (least, folder) in least.iter_mut().zip(&folders) {
                let (time, memory) = ours(folder.path(), options);
                *least = (least.0.min(time), least.1.min(memory - floor));
            }
        }
        for (at, (count, (time, memory))) in counts.into_iter().zip(least).enumerate() {
            let last = least[..at].last();
            let grown = last.map(|last| {
                format!("  time x{:.1}, memory x{:.1}", time / last.0, memory / last.1)
            });
            println!("  {count:>7} {time:>9.1} ms {memory:>8.1} MiB{}", grown.unwrap_or_default());
        }
    }
}
