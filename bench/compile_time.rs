//! Our passes' time beside Intel's GenXLowering, both as `-time-passes` reports it on LLVM 14, and
//! how time and memory grow.

use crate::common::{feed, ocloc, opt, plugin, succeed, tool};
use crate::workloads::{self, Layout};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const LLVM: u32 = 14;
/// Every figure is the best of this many runs, which leaves out the machine's other work.
const RUNS: usize = 7;

fn best(mut measure: impl FnMut() -> f64) -> f64 {
    (0..RUNS).map(|_| measure()).fold(f64::INFINITY, f64::min)
}

/// The wall time, in milliseconds, of a pass's row in a `-time-passes` report.
fn reported(report: &[u8], pass: &str) -> f64 {
    let report = String::from_utf8_lossy(report);
    let row = report.lines().find_map(|line| line.strip_suffix(pass)?.strip_suffix(")  "));
    let row = row.unwrap_or_else(|| panic!("no row for {pass} in\n{report}"));
    let wall = row.rsplit('(').nth(1).and_then(|column| column.split_whitespace().last());
    1000.0 * wall.unwrap().parse::<f64>().unwrap()
}

fn ours(folder: &Path, options: &str) -> f64 {
    best(|| {
        let mut command = opt(LLVM, &format!("genx-lower<{options}>"));
        let output =
            feed(command.args(["-time-passes", "-disable-output"]).arg(folder.join("k.bc")), "");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        reported(&output.stderr, "genx-lower")
    })
}

fn intel(folder: &Path) -> f64 {
    let options =
        ["-options", "-vc-codegen -no-optimize", "-internal_options", "-llvm-options=-time-passes"];
    best(|| {
        let output = ocloc::run_ocloc(
            folder,
            "skl",
            &[&["-file", "k.bc", "-llvm_input"][..], &options].concat(),
        );
        assert!(output.status.success());
        reported(&[output.stdout, output.stderr].concat(), "GenX lowering")
    })
}

/// The peak resident memory of opt, in MiB.
fn peak_memory(folder: &Path, passes: &str) -> f64 {
    let report = folder.join("memory");
    let mut time = Command::new("/usr/bin/time");
    time.args(["-f", "%M", "-o"]).arg(&report).arg(format!("opt-{LLVM}"));
    time.arg("-load-pass-plugin").arg(plugin(LLVM)).args(["-disable-output", "-passes", passes]);
    succeed(time.arg(folder.join("k.bc")), "");
    std::fs::read_to_string(report).unwrap().trim().parse::<f64>().unwrap() / 1024.0
}

fn assembled(ir: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    ocloc::assemble(folder.path(), ir);
    folder
}

pub fn beside_intel() {
    let folder = assembled(&workloads::gathers(1000, Layout::OneBlock));
    let peer = intel(folder.path());
    println!("1,000 two-channel 32-lane gathers with selects, for Gen9");
    println!("  {:<34}{peer:>8.1} ms", "Intel's GenX lowering");
    for options in ["cpu=Gen9", "cpu=Gen9;optimize"] {
        let time = ours(folder.path(), options);
        let validation = ours(folder.path(), &format!("{options};validate")) - time;
        println!(
            "  {:<34}{time:>8.1} ms  {:.1} times as fast; validate adds {:.1} times this",
            format!("genx-lower<{options}>"),
            peer / time,
            validation / time
        );
    }

    let folder = assembled(&workloads::nothing_to_lower(200_000));
    let reading = best(|| {
        let start = Instant::now();
        succeed(
            tool(LLVM, "opt")
                .args(["-passes=verify", "-disable-verify", "-disable-output"])
                .arg(folder.path().join("k.bc")),
            "",
        );
        1000.0 * start.elapsed().as_secs_f64()
    });
    let time = ours(folder.path(), "cpu=Gen9;optimize");
    println!("200,000 instructions of bitcode with nothing to lower");
    println!(
        "  opt reads and verifies in {reading:.1} ms; genx-lower takes {time:.1} ms, {:.1}%",
        100.0 * time / reading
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
    let floor = peak_memory(assembled("").path(), "genx-lower");
    for (name, workload, layout, options) in table {
        println!("{name}, {options}");
        let mut last: Option<(f64, f64)> = None;
        for count in [1_000, 10_000, 100_000] {
            let folder = assembled(&workload(count, layout));
            let time = ours(folder.path(), options);
            let memory = peak_memory(folder.path(), &format!("genx-lower<{options}>")) - floor;
            let grown = last.map(|last| {
                format!("  time x{:.1}, memory x{:.1}", time / last.0, memory / last.1)
            });
            println!("  {count:>7} {time:>9.1} ms {memory:>8.1} MiB{}", grown.unwrap_or_default());
            last = Some((time, memory));
        }
    }
}
