//! Erases the functions and the variables that no entry point leads to.

use crate::decode::call_graph::{definitions, entry_points, is_entry};
use crate::decode::variables::constants_in_order;
use crate::driver::Session;
use crate::ir::{Builder, Global};
use rustc_hash::FxHashSet;

/// For a whole program, so that they cause no error.
pub fn run(session: &mut Session) {
    if session.is_whole_program() {
        erase_unreached(&session.builder);
    }
}

/// After inlining. A target without calls exports nothing but its entry points.
pub fn erase_helpers(session: &mut Session) {
    let module = session.module;
    let helpers = || Vec::from_iter(definitions(module).into_iter().filter(|&of| !is_entry(of)));
    if session.is_whole_program() {
        erase_unreached(&session.builder);
        helpers().into_iter().for_each(|helper| helper.hide());
    } else if session.lacks().calls && !entry_points(module).is_empty() {
        for helper in helpers() {
            helper.value().replace_uses_with(helper.value().ty().undef());
            helper.erase();
        }
        let is_unused =
            |of: &Global| of.value().is_unused() && !of.value().name().starts_with("llvm.");
        Vec::from_iter(module.globals().filter(is_unused)).into_iter().for_each(Global::erase);
    }
}

fn erase_unreached(builder: &Builder) {
    let module = builder.module();
    let entries = entry_points(module).into_iter().map(|entry| entry.value());
    let reached = FxHashSet::from_iter(constants_in_order(entries));
    let functions = Vec::from_iter(module.functions().filter(|of| !reached.contains(&of.value())));
    let globals = Vec::from_iter(module.globals().filter(|of| !reached.contains(&of.value())));
    module.erase_aliases_unless(|alias| reached.contains(&alias));
    globals.iter().for_each(|global| global.clear());
    let values = functions.iter().map(|of| of.value()).chain(globals.iter().map(|of| of.value()));
    values.for_each(|value| value.replace_uses_with(value.ty().undef()));
    functions.into_iter().for_each(|function| builder.erase_declaration(function));
    globals.into_iter().for_each(Global::erase);
}
