//! MLIR's loops of 16 masked lanes beside the scalar loops that compute the same, on both runtimes.
//! Each work-item takes a row.

use crate::runtimes::{Argument, FLAVOURS, Flavour, Program};
use crate::support::front_ends::compile;
use crate::support::{succeed, tool};
use fastrand::Rng;
use std::time::Duration;

const ROWS: usize = 1024;
const COLUMNS: usize = 1003;
const GROUP: usize = 64;
const ROUNDS: usize = 5;
const RUNS: usize = 20;
const KERNEL: &str = "
declare spir_func i64 @_Z13get_global_idj(i32)
define spir_kernel void @run(PTR %x, PTR %v, PTR %columns, PTR %y) {
  %row = call spir_func i64 @_Z13get_global_idj(i32 0)
  call void @f(PTR %x, PTR %v, PTR %columns, PTR %y, i64 %row)
  ret void
}";

/// Small whole numbers, whose sums are exact in any order.
fn inputs() -> Vec<Vec<u8>> {
    let mut random = Rng::with_seed(1);
    let mut floats =
        |count| (0..count).flat_map(|_| f32::from(random.i8(-8..8)).to_le_bytes()).collect();
    let (x, v) = (floats(ROWS * COLUMNS), floats(COLUMNS));
    let columns = (0..ROWS * COLUMNS).flat_map(|_| random.u32(..COLUMNS as u32).to_le_bytes());
    vec![x, v, columns.collect(), vec![0; 4 * ROWS * COLUMNS]]
}

/// The scalar source has 0 lanes. Stock llc compiles its kernel. It cannot make a shader of it, so the command does.
fn build(flavour: Flavour, work: &str, lanes: usize) -> Program {
    let ir = compile(&format!("speed/{work}_w{lanes}.mlir"))
        + &KERNEL.replace("PTR", "ptr addrspace(1)");
    let mut program = flavour.emit(&ir, &["--workgroup", &format!("{GROUP},1,1")]);
    if lanes == 0 && flavour == Flavour::Kernel {
        // llc's module is invalid while the descriptors are there.
        let plain = succeed(tool(22, "opt").args(["-S", "-passes=instsimplify,dce"]), &ir);
        program.binary = flavour.assemble(&plain).expect("valid SPIR-V");
    }
    program
}

pub fn beside_scalar_loops() {
    println!("{ROWS} rows of {COLUMNS} floats, in ms. A run is the best of {}.", ROUNDS * RUNS);
    println!("{:24}{:>10}{:>10}{:>8}", "", "16 lanes", "scalar", "ratio");
    let (inputs, arguments) = (inputs(), Vec::from_iter((0..4).map(Argument::Buffer)));
    for flavour in FLAVOURS {
        for work in ["bias", "matvec", "spmv"] {
            let programs = [16, 0].map(|lanes| build(flavour, work, lanes));
            let mut best = [Duration::MAX; 2];
            for _ in 0..ROUNDS {
                let results = [0, 1].map(|which| {
                    let mut buffers = inputs.clone();
                    let time =
                        programs[which].time(0, &arguments, &mut buffers, ROWS / GROUP, RUNS);
                    best[which] = best[which].min(time);
                    buffers
                });
                assert!(results[0] == results[1] && results[0] != inputs, "results differ");
            }
            let [ours, scalar] = best.map(|time| time.as_secs_f64() * 1e3);
            let name = format!("{} {work}", flavour.target());
            println!("{name:24}{ours:10.3}{scalar:10.3}{:8.2}", ours / scalar);
        }
    }
}
