//! What masked tiles execute, beside the same tiles as 2-D blocks and dpas that are written by hand.

use crate::support::emitted::{build, run};
use crate::support::front_ends::{compile, sized};
use crate::tiled::measured::{RELAXED, execute, workloads};
use crate::tiled::{Job, View};
use crate::whole_kernels::column;

pub fn beside_blocks_by_hand() {
    for device in ["bmg", "pvc"] {
        println!("\ninstructions / sends executed on {device}; relaxed is {}", RELAXED.join(" "));
        let heads =
            ["default", "relaxed", "by hand", "relaxed, dense"].map(|head| format!("{head:>18}"));
        println!("{:<12}{}{:>8}", "", heads.concat(), "ratio");
        for workload in workloads() {
            let (ir, job) = (workload.kernel.ir(), workload.job());
            let [default, relaxed] = [&[], RELAXED].map(|flags| execute(&ir, device, flags, &job));
            let dense = |element, sizes: [usize; 2]| View {
                pitch: sizes[1],
                ..View::padded(element, sizes)
            };
            let masked =
                execute(&ir, device, RELAXED, &Job::new(&workload.kernel, workload.sizes, dense));
            let by_hand = workload.by_hand(device);
            let ratio = relaxed.instructions as f64 / by_hand.instructions as f64;
            let columns = [default, relaxed, by_hand, masked].map(column).concat();
            println!("{:<12}{columns}{ratio:>8.2}", workload.name);
        }
        let case = sized::attention(67, 134);
        let ir = compile(case.source);
        let counts = [&[], RELAXED].map(|flags| {
            let built = build(22, &ir, device, &[&["--kernel", "f"], flags].concat()).unwrap();
            column(run(&built, &case, 0).unwrap())
        });
        println!("{:<12}{}", "attention", counts.concat());
    }
}
