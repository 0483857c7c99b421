//! Turns each defined global of a type that SPIR-V lacks into a flat array of the same bytes, and gives
//! it the linkage and the alignment that a driver needs.

use crate::driver::Session;
use crate::passes::spirv::analysis::layout::{as_flattened, same_bytes};
use crate::target::space::LOCAL;
use crate::target::spirv::Flavour;

pub fn run(session: &mut Session) {
    let flavour = session.flavour();
    let module = session.module;
    for global in module.globals().filter(|global| global.initializer().is_some()) {
        // Intel's runtime for CPUs packs the local variables that state none.
        if flavour == Flavour::Kernel && global.value().ty().address_space() == Some(LOCAL) {
            global.state_alignment();
        }
        if let Some(variable) = as_flattened(flavour, global.value()) {
            let (element, count) = same_bytes(module, variable.held_type());
            variable.make_array(element, count);
        }
        // Vulkan has no linking.
        if flavour == Flavour::Shader && !global.value().name().starts_with("llvm.") {
            global.hide();
        }
    }
}
