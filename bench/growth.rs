//! What ten times the input costs in time and memory; neither should grow more than 15 times.

use crate::chains;
use crate::compile_time::reported;
use crate::spirv_shapes;
use crate::support::{feed, plugin, succeed, tool};
use crate::workloads::{Spread::*, fields, gathers, portable};
use std::path::Path;
use std::process::Command;

const LLVM: u32 = 22;
const ROUNDS: usize = 3;
const MOST_GROWTH: f64 = 15.0;
/// Below this many MiB, memory is lost in the steps by which allocators grow.
const LEAST_MEMORY: f64 = 2.0;

type Generator = fn(usize) -> String;

const PROVED: &str = "genx-lower<cpu=Gen9;optimize;validate>";

/// A name, the smaller size, the generator of a module, and passes of which the last is timed.
#[rustfmt::skip]
const GENX_SHAPES: &[(&str, usize, Generator, &str)] = &[
    ("gathers, one block", 10_000, |n| gathers(n, OneBlock), "genx-lower<cpu=Gen9>"),
    ("gathers, many functions", 10_000, |n| gathers(n, ManyFunctions), "genx-lower<cpu=Gen9>"),
    ("gathers, one block", 10_000, |n| gathers(n, OneBlock), "genx-lower<cpu=Gen9;optimize>"),
    ("llvm.masked, one block", 10_000, |n| portable(n, OneBlock), "genx-lower<cpu=XeHPG>"),
    ("llvm.masked, many functions", 10_000, |n| portable(n, ManyFunctions), "genx-lower<cpu=XeHPG>"),
    ("llvm.masked, one block", 10_000, |n| portable(n, OneBlock), "genx-lower<cpu=XeHPG;optimize>"),
    ("fields to merge", 10_000, |n| fields(n, OneBlock), "genx-lower<cpu=Gen9;optimize>"),
    ("fields to merge", 1_000, |n| fields(n, OneBlock), PROVED),
    ("lanes, updated four at a time", 408, chains::vector_in_fours, PROVED),
    ("lanes, inserted one at a time", 408, chains::vector_by_element, PROVED),
    ("region writes and reads", 1_000, chains::writes_and_reads, PROVED),
    ("updates of a tile", 4_096, chains::tile_updates, PROVED),
    ("bytes, permuted at random", 3_276, chains::permutation, "genx-lower<cpu=Gen9>,genx-emulate"),
];

#[derive(Clone, Copy)]
struct Cost {
    milliseconds: f64,
    /// opt's peak resident memory, the module included.
    mebibytes: f64,
}

fn run(folder: &Path, passes: &str) -> Cost {
    let report = folder.join("memory");
    let mut command = Command::new("/usr/bin/time");
    command.args(["-f", "%M", "-o"]).arg(&report).arg(tool(LLVM, "opt").get_program());
    command.arg("-load-pass-plugin").arg(plugin(LLVM)).arg(format!("-passes={passes}"));
    command.args(["-time-passes", "-disable-output", "-disable-verify"]).arg(folder.join("k.bc"));
    let output = feed(&mut command, "");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let kibibytes: f64 = std::fs::read_to_string(report).unwrap().trim().parse().unwrap();
    let timed = passes.rsplit(',').next().and_then(|last| last.split('<').next()).unwrap();
    Cost { milliseconds: reported(&output.stderr, timed), mebibytes: kibibytes / 1024.0 }
}

/// The least cost of each module, which leaves out the machine's other work.
fn least_costs<const N: usize>(modules: [String; N], passes: &str) -> [Cost; N] {
    let folders = modules.map(|text| {
        let folder = tempfile::tempdir().unwrap();
        succeed(tool(LLVM, "llvm-as").arg("-o").arg(folder.path().join("k.bc")), &text);
        folder
    });
    let mut least = [Cost { milliseconds: f64::INFINITY, mebibytes: f64::INFINITY }; N];
    for _ in 0..ROUNDS {
        for (least, folder) in least.iter_mut().zip(&folders) {
            let cost = run(folder.path(), passes);
            least.milliseconds = least.milliseconds.min(cost.milliseconds);
            least.mebibytes = least.mebibytes.min(cost.mebibytes);
        }
    }
    least
}

pub fn tenfold() {
    println!("the last pass's time, and opt's peak memory above that on an empty module");
    let [empty] = least_costs([String::new()], "genx-lower");
    let spirv =
        spirv_shapes::SHAPES.iter().map(|&(name, size, make)| (name, size, make, "spirv-lower"));
    for (name, size, generate, passes) in GENX_SHAPES.iter().copied().chain(spirv) {
        let costs = least_costs([size, 10 * size].map(generate), passes);
        let times = costs.map(|cost| cost.milliseconds);
        let memories = costs.map(|cost| cost.mebibytes - empty.mebibytes);
        let (time, memory) = (times[1] / times[0], memories[1] / memories[0].max(LEAST_MEMORY));
        let verdict = if time.max(memory) > MOST_GROWTH { "  too steep" } else { "" };
        println!("{name}, {passes}");
        println!("  {size:>7} {:>9.1} ms {:>8.1} MiB", times[0], memories[0]);
        println!(
            "  {:>7} {:>9.1} ms {:>8.1} MiB  time x{time:.1}, memory x{memory:.1}{verdict}",
            10 * size,
            times[1],
            memories[1]
        );
    }
}
