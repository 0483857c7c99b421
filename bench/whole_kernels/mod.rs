//! What whole MLIR kernels execute, beside their twins: the same kernels, written in ESIMD.
//!
//! `ICPX=FILE` names Intel's DPC++. `KERNEL=softmax` picks kernels, and `ROUTES=bmg,dg2` devices.

mod esimd;
pub mod shaders;

use crate::measure::summarize;
use crate::support::emitted::{build, run};
use crate::support::front_ends::{Case, Parameter, compile, sized};
use crate::support::variable;
use esimd::Twins;
use genx_run::Counts;

const DEVICES: &str = "bmg,dg2,pvc";
const RELAXED: &[&str] = &["--narrow-indices", "--fast-math"];

pub struct Workload {
    pub case: Case,
    /// What the twin takes after a pointer to each buffer.
    pub sizes: Vec<u64>,
}

impl Workload {
    pub fn name(&self) -> &str {
        let file = self.case.source.rsplit('/').next().unwrap();
        file.trim_end_matches(".mlir")
    }

    pub fn twin_case(&self) -> Case {
        let pointers = self.case.buffers().cloned().map(Parameter::Pointer);
        let sizes = self.sizes.iter().copied().map(Parameter::Number);
        Case::new(self.case.source, pointers.chain(sizes).collect())
    }
}

/// No size is a multiple of a tile's, so each kernel has edges.
pub fn workloads() -> Vec<Workload> {
    let ids = [4.0, 0.0, 8.0, 2.0, 2.0, 7.0, 1.0, 5.0, 3.0];
    let all: [(Case, &[u64]); 9] = [
        (sized::matmul(67, 134, 130), &[67, 134, 130]),
        (sized::matmul_of_halves(67, 134, 130), &[67, 134, 130]),
        (sized::row_softmax(9, 1003), &[9, 1003]),
        (sized::layernorm(9, 1003), &[9, 1003]),
        (sized::transpose(131, 203), &[131, 203]),
        (sized::embedding(9, 1003, &ids), &[9, 1003]),
        (sized::quantize(10_007), &[10_007]),
        (sized::gelu(10_007), &[10_007]),
        (sized::sparse_row(9), &[8]),
    ];
    let chosen: String = variable("KERNEL").unwrap_or_default();
    let all = all.into_iter().map(|(case, sizes)| Workload { case, sizes: sizes.into() });
    all.filter(|workload| workload.name().contains(&chosen)).collect()
}

pub fn beside_esimd() {
    let workloads = workloads();
    let modules = Vec::from_iter(workloads.iter().map(|workload| compile(workload.case.source)));
    let twins = Twins::compile();
    if twins.is_none() {
        println!("The twins need Intel's DPC++ on PATH, or ICPX=FILE; see docs/esimd.md.");
    }
    for device in variable::<String>("ROUTES").as_deref().unwrap_or(DEVICES).split(',') {
        println!("\ninstructions / sends executed on {device}; relaxed is {}", RELAXED.join(" "));
        println!("{:<18}{:>18}{:>18}{:>18}{:>16}", "", "default", "relaxed", "ESIMD", "ratios");
        let twins = twins.as_ref().map(|twins| twins.build(device));
        let mut ratios = [Vec::new(), Vec::new()];
        for (workload, ir) in workloads.iter().zip(&modules) {
            let ours = [&[], RELAXED].map(|flags| execute(workload, ir, device, flags));
            print!("{:<18}{}{}", workload.name(), column(ours[0]), column(ours[1]));
            if let Some(twins) = &twins {
                let twin = twins.execute(workload);
                print!("{}", column(twin));
                for (ratios, ours) in ratios.iter_mut().zip(ours) {
                    let ratio = ours.instructions as f64 / twin.instructions as f64;
                    print!("{ratio:>8.2}");
                    ratios.push(ratio);
                }
            }
            println!();
        }
        if twins.is_some() {
            summarize("default", &ratios[0], 2.0);
            summarize("relaxed", &ratios[1], 2.0);
        }
    }
}

/// The run also compares every buffer with the reference.
fn execute(workload: &Workload, ir: &str, device: &str, flags: &[&str]) -> Counts {
    build(22, ir, device, &[&["--kernel", workload.case.kernel], flags].concat())
        .and_then(|binary| run(&binary, &workload.case, 0))
        .unwrap_or_else(|fault| panic!("{} {flags:?}: {fault}", workload.name()))
}

pub fn column(counts: Counts) -> String {
    format!("{:>9} /{:>7}", counts.instructions, counts.sends)
}
