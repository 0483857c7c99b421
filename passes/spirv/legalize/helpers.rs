//! A shader exports nothing but its entry points, which now call nothing. The other functions go,
//! and with them the variables that only they used. So it is in a kernel if nothing will be linked to it.

use crate::decode::call_graph::{definitions, is_entry};
use crate::driver::Session;
use crate::ir::Global;
use crate::passes::spirv::support::tidy::erase_unreached;
use crate::target::spirv::Flavour;

pub fn run(session: &mut Session) {
    let flavour = session.flavour();
    if session.is_whole_program() {
        erase_unreached(&session.builder);
        let helpers = definitions(session.module).into_iter().filter(|&of| !is_entry(of));
        return helpers.for_each(|helper| helper.hide());
    }
    if flavour == Flavour::Kernel {
        return;
    }
    let module = session.module;
    let defined = definitions(module);
    if !defined.iter().copied().any(is_entry) {
        return;
    }
    let helpers = || defined.iter().filter(|&&function| !is_entry(function));
    helpers().for_each(|helper| helper.value().replace_uses_with(helper.value().ty().undef()));
    helpers().for_each(|helper| helper.erase());
    let is_unused =
        |global: &Global| global.value().is_unused() && !global.value().name().starts_with("llvm.");
    module.globals().filter(is_unused).collect::<Vec<Global>>().into_iter().for_each(Global::erase);
}
