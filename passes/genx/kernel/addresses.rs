//! A function whose address is taken would outlive inlining, and a GenX module holds only kernels.

use crate::driver::Session;
use crate::ir::{Global, Module};
use rustc_hash::FxHashSet;

/// Lets LLVM drop the variables that lead to functions, such as vtables, if no kernel uses them.
pub fn hide_tables(module: Module) {
    for variable in Vec::from_iter(module.globals().filter(|&of| leads_to_function(of))) {
        match variable.value().name().starts_with("llvm.") {
            true => variable.erase(),
            false => variable.hide(),
        }
    }
}

fn leads_to_function(variable: Global) -> bool {
    let (mut seen, mut unvisited) = (FxHashSet::default(), vec![variable.value()]);
    while let Some(constant) = unvisited.pop() {
        if constant.as_function().is_some() {
            return true;
        }
        // A variable's operand is its initializer.
        unvisited.extend(constant.operands().filter(|&part| seen.insert(part)));
    }
    false
}

pub fn refuse_leftovers(session: &mut Session) {
    for function in session.module.defined_functions().into_iter().filter(|of| !of.is_spir_kernel())
    {
        let rule = "a kernel uses the address of this function, which has none once it is inlined";
        session.refuse(function.value(), rule.into());
    }
}
