//! Our LLVM 14 output through Intel's compiler, judged by the sends in its machine code.

mod awkward;
#[path = "../common/mod.rs"]
mod common;
mod families;
mod masked;

use common::ocloc::{Listing, compile};

fn lower_and_compile(ir: &str, device: &str) -> Listing {
    let lowered =
        common::run_passes(14, &format!("genx-lower<cpu={device}>,genx-verify<cpu={device}>"), ir);
    compile(&lowered, device).unwrap_or_else(|error| panic!("{error}\n{lowered}"))
}

/// The lanes and the response registers of the predicated sends that `what` describes, widest first.
fn predicated(listing: &Listing, what: &str) -> Vec<(u32, u32)> {
    let sends =
        listing.sends().into_iter().filter(|send| send.predicated && send.what.ends_with(what));
    let mut sizes: Vec<(u32, u32)> = sends.map(|send| (send.lanes, send.registers_read)).collect();
    sizes.sort_by(|a, b| b.cmp(a));
    sizes
}
