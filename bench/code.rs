//! Machine instructions and sends from Intel's compiler: our lowering of each kernel, beside the
//! directly written version and beside Intel's own lowering. The simulator runs all three, and only
//! what does what the source does is counted.

use crate::code_kernels::{self, Kernel};
use crate::measure::summarize;
use crate::reference::Reference;
use crate::support::ocloc::{Compiler, Listing};
use crate::support::run_passes;
use std::fmt;

/// How much longer than the directly written version a kernel may be.
const ALLOWANCE: f64 = 1.05;

#[derive(Clone, Copy)]
struct Size {
    instructions: usize,
    sends: usize,
}

impl Size {
    /// The size of the machine code, or the reason why it does not count.
    fn of(
        ir: &str,
        reference: &Reference,
        compiler: Compiler,
        device: &str,
    ) -> Result<Size, &'static str> {
        let binary = compiler.build_text(ir, device).or(Err("aborts"))?;
        match reference.compare(&binary) {
            Err(error) if error.starts_with("the simulator lacks") => return Err("not run"),
            Err(_) => return Err("wrong"),
            Ok(()) => {}
        }
        let listing = Listing::of(&binary);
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

/// Prints one row, and gives our ratios to the direct version and to Intel's, where those are right.
fn measure(
    kernel: &Kernel,
    reference: &Reference,
    compiler: Compiler,
    device: &str,
) -> [Option<f64>; 2] {
    let size = |ir: &str| Size::of(ir, reference, compiler, device);
    // The direct versions take for granted that the lanes of a scatter do not collide.
    let passes = format!("genx-lower<cpu={device};optimize;distinct-addresses>");
    let ours = size(&run_passes(14, &passes, &kernel.portable));
    let ours = ours.unwrap_or_else(|fault| panic!("our {} on {device}: {fault}", kernel.name));
    let peers = [size(&kernel.direct), size(&kernel.portable)];
    let [direct, intel] = peers.map(|peer| match peer {
        Ok(peer) => format!("{peer} {:>6.2}", ours.ratio(peer)),
        Err(fault) => fault.into(),
    });
    println!("{:<20} {ours}   {direct:>16}   {intel:>16}", kernel.name);
    peers.map(|peer| Some(ours.ratio(peer.ok()?)))
}

fn summarize_all(place: &str, rows: &[[Option<f64>; 2]]) {
    let column = |at: usize| rows.iter().filter_map(|row| row[at]).collect::<Vec<f64>>();
    summarize(&format!("{place}, to direct"), &column(0), ALLOWANCE);
    summarize(&format!("{place}, to Intel"), &column(1), 1.0);
}

pub fn beside_direct_and_intel() {
    let kernels = code_kernels::all();
    let references: Vec<Reference> =
        kernels.iter().map(|kernel| Reference::of(&kernel.portable)).collect();
    for (compiler, devices) in [
        (Compiler::Latest, ["tgl", "dg2", "pvc", "bmg"].as_slice()),
        (Compiler::Debian, &["skl", "dg2", "pvc"]),
    ] {
        let (version, mut all) = (compiler.version(), Vec::new());
        for device in devices {
            println!("\n{device}, {version}: instructions / sends");
            println!(
                "{:<20} {:>9}   {:>9} {:>6}   {:>9} {:>6}",
                "kernel, lanes", "ours", "direct", "ratio", "Intel", "ratio"
            );
            let measure = |(kernel, reference)| measure(kernel, reference, compiler, device);
            let rows: Vec<[Option<f64>; 2]> =
                kernels.iter().zip(&references).map(measure).collect();
            summarize_all(device, &rows);
            all.extend(rows);
        }
        println!();
        summarize_all(&format!("all devices, {version}"), &all);
    }
}
