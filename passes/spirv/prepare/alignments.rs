//! Writes onto each access to a buffer the alignment that its address is known to have. The elements
//! of the buffer were chosen by it, and the phis that later steps add may hide it.

use crate::decode::intrinsic::as_transfer;
use crate::driver::Session;
use crate::ir::{Definition, Instruction};
use crate::passes::spirv::analysis::accesses::PointerUse;
use crate::passes::spirv::analysis::roots::{Provenance, Root, Roots};
use crate::target::spirv::Flavour;

pub fn run(session: &mut Session, function: Definition) {
    let roots = Roots::of(Flavour::Shader, function);
    for at in function.instructions() {
        let (pointers, stated) = match PointerUse::of(session.module, at) {
            Some(access) => (vec![access.pointer], access.align),
            None if as_transfer(at).is_some() => (vec![0, 1], 1),
            None => continue,
        };
        for index in pointers {
            if let Provenance::In { roots, zeros } = roots.provenance(at.operand(index))
                && roots.iter().all(|root| matches!(root, Root::Buffer(..)))
                && stated < 1 << zeros
            {
                raise(at, index, 1 << zeros);
            }
        }
    }
}

fn raise(at: Instruction, index: usize, bytes: u32) {
    if let Some(access) = at.as_memory_access() {
        access.set_alignment(bytes);
    } else if let Some(call) = at.as_call()
        && call.argument_alignment(index).unwrap_or(1) < bytes.into()
    {
        call.set_argument_alignment(index, bytes.into());
    }
}
