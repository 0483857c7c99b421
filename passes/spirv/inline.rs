//! Inlines calls, so that each pointer can be followed to the variable that it points into.

use crate::driver::Session;
use crate::ir::{Call, Function, Global, Module};
use crate::target::spirv::Flavour;
use rustc_hash::{FxHashMap, FxHashSet};

const MAX_DEPTH: u32 = 256;
const MAX_INSTRUCTIONS: usize = 1 << 20;

pub fn is_entry(function: Function) -> bool {
    function.is_spir_kernel() || function.attribute("hlsl.shader").is_some()
}

/// Adds `function`, and all that it calls, to `reached`; gives those that were not yet in it.
pub fn reach(function: Function, reached: &mut FxHashSet<Function>) -> Vec<Function> {
    let (mut pending, mut added) = (vec![function], Vec::new());
    while let Some(function) = pending.pop() {
        if reached.insert(function) {
            added.push(function);
            pending.extend(function.instructions().filter_map(|at| at.callee()));
        }
    }
    added
}

/// The definitions to lower: in a shader with entry points, only what those reach.
pub fn needed(module: Module, flavour: Flavour) -> Vec<Function> {
    let (mut defined, mut reached) = (super::definitions(module), FxHashSet::default());
    for &entry in
        defined.iter().filter(|&&function| flavour == Flavour::Shader && is_entry(function))
    {
        reach(entry, &mut reached);
    }
    defined.retain(|function| reached.is_empty() || reached.contains(function));
    defined
}

pub fn all_calls(session: &mut Session, function: Function) {
    let mut calls: Vec<(Call, u32)> =
        function.instructions().filter_map(|at| at.as_call()).map(|at| (at, 0)).collect();
    let (mut sizes, mut added) = (FxHashMap::default(), 0);
    // Taking the last call first keeps the splitting of its block short.
    while let Some((call, depth)) = calls.pop() {
        let callee = call.callee();
        if callee.is_declaration() {
            continue;
        }
        added += *sizes.entry(callee).or_insert_with(|| callee.instructions().count());
        let rule = if callee == function || depth == MAX_DEPTH {
            format!("SPIR-V has no recursion, and calls may nest at most {MAX_DEPTH} deep")
        } else if added > MAX_INSTRUCTIONS {
            format!("inlining adds more than the limit of {MAX_INSTRUCTIONS} instructions")
        } else if let Some(inner) = call.inline() {
            calls.extend(inner.into_iter().map(|call| (call, depth + 1)));
            continue;
        } else {
            "must be inlined, so that its pointers can be traced, and LLVM cannot inline it".into()
        };
        return session.refuse(call, rule);
    }
    function.run_passes(c"unreachableblockelim");
}

/// A shader exports nothing but its entry points, which now call nothing.
pub fn erase_inlined(module: Module, flavour: Flavour) {
    let defined = super::definitions(module);
    if flavour == Flavour::Kernel || !defined.iter().copied().any(is_entry) {
        return;
    }
    let helpers = || defined.iter().filter(|&&function| !is_entry(function));
    helpers().for_each(|helper| helper.value().replace_uses_with(helper.value().ty().undef()));
    helpers().for_each(|helper| helper.erase());
    let is_unused =
        |global: &Global| global.value().is_unused() && !global.value().name().starts_with("llvm.");
    module.globals().filter(is_unused).collect::<Vec<Global>>().into_iter().for_each(Global::erase);
}
