//! In SPIR-V, a comparison that fails must not order more than one that succeeds.
//!
//! ```text
//! cmpxchg release acquire  =>  cmpxchg acq_rel acquire
//! ```

use crate::ir::walk::with_opcode;
use crate::ir::{Builder, Definition, Opcode};

pub fn run(_: &Builder, function: Definition) {
    for at in with_opcode(function, Opcode::LLVMAtomicCmpXchg) {
        at.set_atomicity(at.atomicity().expect("it is atomic"));
    }
}
