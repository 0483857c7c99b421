//! The kernels whose executed instructions the tests bound and the benchmark prints. All have ragged edges.

use super::{Element, Job, Order, Tiled, View};
use crate::support::emitted::{Simulated, build};
use crate::support::hosts::launch;
use crate::support::{succeed, tool};
use genx_run::{Counts, Launch};

pub const RELAXED: &[&str] = &["--narrow-indices", "--fast-math", "--matrix-layout=row-major"];
pub const PRODUCT_SIZES: [usize; 3] = [67, 134, 130];
/// Of 8 x 16 x 16, in a product of those sizes.
pub const PRODUCT_TILES: u64 = 9 * 9 * 9;

pub struct Workload {
    /// That of its peer in Inputs/by_hand.ll.
    pub name: &'static str,
    pub kernel: Tiled,
    pub sizes: [usize; 3],
}

pub fn workloads() -> [Workload; 3] {
    let moving = |name, order, tile| Workload {
        name,
        kernel: Tiled::moving(order, Element::Float, tile),
        sizes: [131, 203, 1],
    };
    let kernel = Tiled::product(Element::Half, "outerproduct");
    [
        Workload { name: "product", kernel, sizes: PRODUCT_SIZES },
        moving("transpose", Order::Transposed, [16, 8]),
        moving("copy", Order::Plain, [8, 16]),
    ]
}

impl Workload {
    pub fn job(&self) -> Job {
        Job::new(&self.kernel, self.sizes, View::padded)
    }

    pub fn by_hand(&self, device: &str) -> Counts {
        let passes = ["-passes=always-inline,function(instsimplify)", "-S"];
        let ir = succeed(tool(22, "opt").args(passes), include_str!("Inputs/by_hand.ll"));
        run(&build(22, &ir, device, &[]).unwrap(), self.name, &self.job())
    }
}

pub fn execute(ir: &str, device: &str, options: &[&str], job: &Job) -> Counts {
    run(&build(22, ir, device, &[&["--kernel", "f"], options].concat()).unwrap(), "f", job)
}

/// It also checks every buffer.
pub fn run(built: &Simulated, kernel: &str, job: &Job) -> Counts {
    let launch = Launch { kernel: Some(kernel.into()), ..launch(&job.arguments(), &job.buffers) };
    let outcome = built.host.run(&built.program, &launch).unwrap();
    job.check(&outcome.buffers).unwrap();
    outcome.counts.unwrap()
}
