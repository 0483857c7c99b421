//! In SPIR-V, a comparison that fails must not order more than one that succeeds.
//!
//! ```text
//! cmpxchg release acquire  =>  cmpxchg acq_rel acquire
//! ```

use crate::ir::{Builder, Definition, Opcode};
use crate::passes::spirv::support::rewrite::with_opcode;
use crate::target::spirv::Flavour;

pub fn run(_: &Builder, _: Flavour, function: Definition) {
    with_opcode(function, Opcode::LLVMAtomicCmpXchg).for_each(|at| at.merge_orders());
}
