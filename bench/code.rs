//! Machine instructions and sends from Intel's compiler: our lowering of each kernel, beside the
//! directly written version and beside Intel's own lowering.

use crate::code_kernels::{self, Kernel};
use crate::common::ocloc::{DEVICES, compile};
use crate::common::run_passes;
use std::fmt;

/// How much longer than the directly written version a kernel may be.
const ALLOWANCE: f64 = 1.05;

#[derive(Clone, Copy)]
struct Size {
    instructions: usize,
    sends: usize,
}

impl Size {
    fn of(ir: &str, device: &str) -> Result<Size, String> {
        let listing = compile(ir, device)?;
        Ok(Size { instructions: listing.instructions.len(), sends: listing.sends().len() })
    }

    fn ratio(self, peer: Size) -> f64 {
        self.instructions as f64 / peer.instructions as f64
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:>4} /{:>3}", self.instructions, self.sends)
    }
}

fn summarize(what: &str, ratios: &[f64], limit: f64) {
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    let worst = ratios.iter().copied().fold(0.0, f64::max);
    let within = ratios.iter().filter(|&&ratio| ratio <= limit).count();
    println!(
        "{what}: geometric mean {mean:.2}, worst {worst:.2}, {within} of {} at most {limit:.2}",
        ratios.len()
    );
}

/// Prints one row, and gives our ratios to the direct version and to a correct lowering by Intel.
fn measure(kernel: &Kernel, device: &str) -> (f64, Option<f64>) {
    let must_compile =
        |ir: &str| Size::of(ir, device).unwrap_or_else(|error| panic!("{}: {error}", kernel.name));
    // The direct versions take for granted that the lanes of a scatter do not collide.
    let passes = format!("genx-lower<cpu={device};optimize;distinct-addresses>");
    let (ours, direct) =
        (must_compile(&run_passes(14, &passes, &kernel.portable)), must_compile(&kernel.direct));
    let intel = kernel.intel_fault.is_none().then(|| must_compile(&kernel.portable));
    let beside_intel =
        intel.map_or("wrong".into(), |intel| format!("{intel} {:>6.2}", ours.ratio(intel)));
    println!(
        "{:<20} {ours}   {direct} {:>6.2}   {beside_intel:>16}",
        kernel.name,
        ours.ratio(direct)
    );
    (ours.ratio(direct), intel.map(|intel| ours.ratio(intel)))
}

pub fn beside_direct_and_intel() {
    let kernels = code_kernels::all();
    let (mut to_direct, mut to_intel) = (Vec::new(), Vec::new());
    for device in DEVICES {
        println!(
            "\n{device}: instructions / sends\n{:<20} {:>9}   {:>9} {:>6}   {:>9} {:>6}",
            "kernel, lanes", "ours", "direct", "ratio", "Intel", "ratio"
        );
        let (direct, intel): (Vec<f64>, Vec<Option<f64>>) =
            kernels.iter().map(|kernel| measure(kernel, device)).unzip();
        let intel: Vec<f64> = intel.into_iter().flatten().collect();
        summarize("to direct", &direct, ALLOWANCE);
        summarize("to Intel", &intel, 1.0);
        to_direct.extend(direct);
        to_intel.extend(intel);
    }
    println!();
    summarize("all devices, to direct", &to_direct, ALLOWANCE);
    summarize("all devices, to Intel", &to_intel, 1.0);
    println!("\nIntel's own lowering is wrong for:");
    for kernel in &kernels {
        if let Some(fault) = kernel.intel_fault {
            println!("{:<20} {fault}", kernel.name);
        }
    }
}
