//! Our LLVM 14 output through Intel's compiler, judged by what its machine code does to memory and
//! by its sends. With GENX_LATEST set, the compiler is Debian unstable's.

mod avoided;
mod awkward;
mod families;
#[allow(dead_code, reason = "the differential tests use the rest")]
#[path = "../support/interpreter/mod.rs"]
mod interpreter;
mod known_faults;
mod masked;
mod reference;
#[path = "../support/mod.rs"]
mod support;
mod translated;
mod values;
mod verified;

use reference::Reference;
use support::ocloc::{Compiler, Listing};

fn read(path: &str) -> String {
    std::fs::read_to_string(support::root().join(path)).unwrap()
}

/// Whether a device has the messages that a kernel calls.
fn can_take(device: &str, ir: &str) -> bool {
    match device {
        "tgl" => !ir.contains("llvm.genx.lsc."),
        "bmg" | "ptl" => !ir.contains("llvm.genx.typed.atomic."),
        _ => true,
    }
}

/// Lowers a kernel with the `options` that follow the cpu, compiles it, and compares what it does
/// with its source. Debian's compiler builds it for `devices`, and `inspect` gets each listing.
/// IGC 2.40 builds it for all of its own, and its choice of instructions is left open.
fn check(ir: &str, options: &str, devices: &[&str], inspect: impl Fn(&str, &Listing)) {
    check_against(&Reference::of(ir), ir, options, devices, inspect);
}

fn check_against(
    reference: &Reference,
    ir: &str,
    options: &str,
    devices: &[&str],
    inspect: impl Fn(&str, &Listing),
) {
    let compiler = Compiler::chosen();
    let devices = if compiler == Compiler::Debian { devices } else { compiler.devices() };
    for device in devices.iter().filter(|device| can_take(device, ir)) {
        let passes = format!("genx-lower<cpu={device}{options}>,genx-verify<cpu={device}>");
        let lowered = support::run_passes(14, &passes, ir);
        let built = compiler.build_text(&lowered, device).and_then(|binary| {
            reference.compare(&binary)?;
            Ok(binary)
        });
        let binary = built.unwrap_or_else(|error| panic!("{device}: {error}\n{lowered}"));
        if compiler == Compiler::Debian {
            inspect(device, &Listing::of(&binary));
        }
    }
}

/// The lanes and the response registers of the predicated sends that `what` describes, widest first.
fn predicated(listing: &Listing, what: &str) -> Vec<(u32, u32)> {
    let sends =
        listing.sends().into_iter().filter(|send| send.predicated && send.what.ends_with(what));
    let mut sizes: Vec<(u32, u32)> = sends.map(|send| (send.lanes, send.registers_read)).collect();
    sizes.sort_by(|a, b| b.cmp(a));
    sizes
}
