//! Entry points, and the functions that they reach.

use crate::ir::walk::calls;
use crate::ir::{Definition, Function, Module};
use crate::target::Target;
use rustc_hash::FxHashSet;
use std::ffi::CStr;

pub const WORKGROUP_SIZE: &CStr = c"reqd_work_group_size";
pub const SUBGROUP_SIZE: &CStr = c"intel_reqd_sub_group_size";
pub const NO_RECURSION: &str = "a kernel cannot be recursive";

pub fn definitions(module: Module) -> Vec<Definition> {
    module.functions().filter_map(Function::as_definition).collect()
}

pub fn entry_points(module: Module) -> Vec<Definition> {
    definitions(module).into_iter().filter(|&function| is_entry(function)).collect()
}

pub fn is_entry(function: Definition) -> bool {
    function.is_spir_kernel() || is_shader(function)
}

pub fn is_shader(function: Definition) -> bool {
    function.attribute("hlsl.shader").is_some()
}

/// The size of the groups in which an entry point must run, if it states one.
pub fn workgroup(function: Function) -> Option<[u32; 3]> {
    let stated = function.attribute("hlsl.numthreads");
    let size = |axis: u32| match &stated {
        Some(sizes) => sizes.split(',').nth(axis as usize)?.trim().parse().ok(),
        None => function.metadata_number(WORKGROUP_SIZE, axis),
    };
    Some([size(0)?, size(1)?, size(2)?])
}

/// Adds `function`, and all that it calls, to `reached`; gives those that were not yet in it.
pub fn reach(function: Definition, reached: &mut FxHashSet<Definition>) -> Vec<Definition> {
    let (mut pending, mut added) = (vec![function], Vec::new());
    while let Some(function) = pending.pop() {
        if reached.insert(function) {
            added.push(function);
            pending.extend(calls(function).filter_map(|call| call.callee().as_definition()));
        }
    }
    added
}

/// The definitions to lower: in a shader with entry points, only what those reach.
pub fn needed(module: Module, target: Target) -> Vec<Definition> {
    let mut defined = definitions(module);
    let (entries, helpers): (Vec<Definition>, Vec<Definition>) =
        defined.iter().partition(|&&function| is_entry(function));
    if target == Target::Vulkan && !entries.is_empty() && !helpers.is_empty() {
        let mut reached = FxHashSet::default();
        for entry in entries {
            reach(entry, &mut reached);
        }
        defined.retain(|function| reached.contains(function));
    }
    defined
}

pub fn with_callers(mut pending: Vec<Definition>) -> FxHashSet<Definition> {
    let mut found = FxHashSet::default();
    while let Some(function) = pending.pop() {
        if found.insert(function) {
            let uses = function.value().users().filter_map(|user| user.as_instruction());
            pending.extend(uses.filter_map(|at| at.function().as_definition()));
        }
    }
    found
}
