//! Chooses the functions whose pointers must be followed to their roots, and so have all calls inlined.

use crate::decode::call_graph::{is_entry, needed};
use crate::driver::Session;
use crate::ir::Definition;
use crate::passes::spirv::analysis::roots::has_flat_pointers;
use crate::target::spirv::Flavour;

pub fn run(session: &mut Session) {
    let (functions, flavour) = (needed(session.module, session.target), session.flavour());
    let has_entry = functions.iter().copied().any(is_entry);
    let is_traced = |&function: &Definition| match flavour {
        Flavour::Kernel => has_flat_pointers(function),
        Flavour::Shader => is_entry(function) || !has_entry,
    };
    session.flattened = functions.into_iter().filter(is_traced).collect();
}
