//! Gives the module its triple and its data layout, since offsets must be those that llc will compute.

use crate::driver::Session;
use crate::ir::SHADER_LAYOUT;
use crate::rules::layout;
use crate::target::space::GLOBAL;
use crate::target::spirv::{Flavour, data_layout};

pub fn run(session: &mut Session) {
    let (module, is_foreign) = (session.module, session.options.environment.is_some());
    if is_foreign && module.is_big_endian() {
        return session.refuse_module("SPIR-V's devices are little-endian".into());
    }
    if is_foreign {
        let is_narrow = module.triple().starts_with("spirv32");
        let bits = if is_narrow { 32 } else { module.pointer_bits(GLOBAL) };
        module.set_triple(session.flavour().triple(bits));
    }
    let usual = data_layout(&module.triple());
    // A module that states no layout means the same on every target.
    if is_foreign && module.data_layout().is_empty() {
        module.set_data_layout(&usual);
    }
    let target =
        SHADER_LAYOUT.filter(|_| session.flavour() == Flavour::Shader).map_or(usual, String::from);
    layout::keep_offsets(session, &target);
    if is_foreign || module.data_layout().is_empty() {
        module.set_data_layout(&target);
    }
}
