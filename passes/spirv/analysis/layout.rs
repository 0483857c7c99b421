//! The form that a variable takes in SPIR-V: its own type, or a flat array of the same bytes.

use crate::ir::contents::{element_in_memory, holds, holds_struct};
use crate::ir::{DefinedVariable, Global, Module, Type, Value};
use crate::passes::spirv::support::types::is_legal_in_memory;
use crate::target::spirv::Flavour;

/// A shader reaches any byte of a variable only if all its elements are alike, with no padding.
pub fn needs_flattening(flavour: Flavour, ty: Type) -> bool {
    let is_uneven = || holds_struct(ty) || holds(ty, |leaf| leaf.lanes() == Some(3));
    !is_legal_in_memory(flavour, ty)
        || flavour == Flavour::Shader && is_uneven() && element_in_memory(ty).is_some()
}

/// A variable that becomes a flat array. The host has its own type for one that is only declared.
pub fn as_flattened(flavour: Flavour, value: Value) -> Option<DefinedVariable> {
    value.as_defined_variable().filter(|variable| needs_flattening(flavour, variable.held_type()))
}

/// The variables into whose middle an initializer points, unless they are arrays of bytes.
pub fn pointed_into(content: Value) -> Vec<Global> {
    if content.is_global() {
        return Vec::new();
    }
    let is_bytes =
        |of: &Global| of.held_type().as_array().is_some_and(|(element, _)| element.is_int(8));
    match content.gep_source_type().and_then(|_| content.operand(0).as_global()) {
        Some(target) if !is_bytes(&target) => vec![target],
        _ => content.operands().flat_map(pointed_into).collect(),
    }
}

/// For each address in a constant, the type of its variable, unless it is computed.
pub fn targets(constant: Value) -> Vec<Option<Type>> {
    match constant.is_global() || constant.operator().is_some() {
        true => vec![constant.variable_type()],
        false => constant.operands().flat_map(targets).collect(),
    }
}

/// The element and the length of the flat array that stands for `ty`.
pub fn same_bytes(module: Module, ty: Type) -> (Type, u32) {
    let element = element_in_memory(ty).unwrap_or(module.context().int(8));
    (element, ((module.allocation_bytes(ty) / module.allocation_bytes(element)) as u32).max(1))
}
