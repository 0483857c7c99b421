//! A shader exports nothing but its entry points, which now call nothing. The other functions go,
//! and with them the variables that only they used.

use crate::driver::Session;
use crate::ir::Global;
use crate::passes::spirv::analysis::call_graph::{definitions, is_entry};
use crate::target::spirv::Flavour;

pub fn run(session: &mut Session, _: Flavour) {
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
