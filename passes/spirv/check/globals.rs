//! Refuses the global variables that SPIR-V cannot express.

use crate::decode::Refusal;
use crate::driver::Session;
use crate::ir::contents::{MAX_LEAVES, holds};
use crate::ir::{Global, Module, Type, Value};
use crate::passes::spirv::analysis::expressible::{
    NO_FUNCTION_POINTERS, expect_expressible, expect_known_space, expect_variable_type,
    holds_flat_address, names_function, names_private_variable,
};
use crate::passes::spirv::analysis::layout::{needs_flattening, pointed_into, targets};
use crate::passes::spirv::support::types::is_legal_in_memory;
use crate::rules::layout::initializers::refuse_circles;
use crate::rules::layout::tables::{expect_cuttable, is_long_table};
use crate::target::spirv::Flavour;

/// An array of more bytes would be cut into rows.
const MOST_POINTED_BYTES: u64 = 65_532;

pub fn run(session: &mut Session) {
    let flavour = session.flavour();
    refuse_circles(session);
    for global in session.module.globals() {
        if let Err(rule) = check(session.module, flavour, global) {
            session.refuse_module(format!("variable {:?}: {rule}", global.value().name()));
        }
    }
}

fn check(module: Module, flavour: Flavour, global: Global) -> Result<(), Refusal> {
    let (ty, address, content) = (global.held_type(), global.value(), global.initializer());
    expect_expressible(address.ty())?;
    expect_known_space(flavour, address.ty())?;
    expect_variable_type(module, flavour, ty)?;
    let is_data = flavour == Flavour::Kernel && !address.name().starts_with("llvm.");
    if is_data && content.is_some_and(names_function) {
        return Err(NO_FUNCTION_POINTERS.into());
    }
    if is_data && content.is_some_and(|of| holds_flat_address(of) || names_private_variable(of)) {
        return Err(format!(
            "an initializer can hold only whole addresses of defined variables in global memory, each \
             plus a constant, and at most {MAX_LEAVES} members if nothing writes it"
        ));
    }
    let has_pointers = holds(ty, |leaf| leaf.address_space().is_some());
    if is_data && has_pointers && !content.is_none_or(has_uniform_addresses) {
        return Err(
            "llc takes an array of addresses only if they are whole variables of one type".into()
        );
    }
    let can_be_bytes = |target: Global| {
        let holds_numbers = !holds(target.held_type(), |leaf| leaf.address_space().is_some());
        target.initializer().is_some()
            && holds_numbers
            && module.allocation_bytes(target.held_type()) <= MOST_POINTED_BYTES
    };
    if !content.into_iter().flat_map(pointed_into).all(can_be_bytes) {
        return Err(format!(
            "llc takes an address with an offset only if it leads into defined numbers, of at most {MOST_POINTED_BYTES} bytes"
        ));
    }
    let is_long = is_long_table(global);
    if is_long && flavour == Flavour::Shader {
        return Err(
            "a driver takes too long to build a table of more than 65,532 elements into a \
            shader; pass it in a buffer"
                .into(),
        );
    }
    if is_long {
        expect_cuttable(module, global)?;
    }
    let has_addresses = || content.is_some_and(|content| !targets(content).is_empty());
    if !is_legal_in_memory(flavour, ty) && (content.is_none() || has_pointers)
        || needs_flattening(flavour, ty) && has_addresses()
    {
        return Err(format!(
            "SPIR-V has no type {ty}, and only a definition without pointers can be flattened"
        ));
    }
    Ok(())
}

/// llc types each address in a constant by what it points to, and an array by its first element.
fn has_uniform_addresses(constant: Value) -> bool {
    let first = constant.ty().as_array().and(constant.operands().next()).map(targets);
    let is_uniform = |first: Vec<Option<Type>>| {
        !first.contains(&None) && constant.operands().all(|other| targets(other) == first)
    };
    constant.is_global()
        || constant.operands().all(has_uniform_addresses) && first.is_none_or(is_uniform)
}
