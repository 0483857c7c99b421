//! The types and constants that no step can turn into SPIR-V.

use super::layout::needs_flattening;
use crate::decode::{Refusal, expect_lanes_within_limit};
use crate::ir::contents::{is_odd_int, leaf_types};
use crate::ir::{Module, Type, TypeKind, Value};
use crate::rules::layout::initializers::holds_address;
use crate::target::MAX_LANES;
use crate::target::space::{GENERIC, PRIVATE};
use crate::target::spirv::Flavour;

/// The largest variable of an illegal type, each of whose elements is copied.
pub const MAX_FLATTENED_BYTES: u64 = 1 << 26;

/// llc has no storage class for any later one.
const LAST_SPACE: u32 = 13;
/// Where the built-in variables are.
pub const INPUT: u32 = 7;
pub const NO_FUNCTION_POINTERS: &str = "SPIR-V has no pointers to functions";

pub fn expect_expressible(ty: Type) -> Result<(), Refusal> {
    leaf_types(ty).into_iter().try_for_each(expect_expressible_leaf)
}

fn expect_expressible_leaf(ty: Type) -> Result<(), Refusal> {
    use TypeKind::*;
    expect_lanes_within_limit(ty.count())?;
    let scalar = ty.scalar();
    match scalar.kind() {
        LLVMScalableVectorTypeKind => {
            Err("scalable vectors are not supported: the lane count must be fixed".into())
        }
        LLVMBFloatTypeKind => Err("SPIR-V has bfloat only by an extension; here, use i16".into()),
        LLVMX86_FP80TypeKind | LLVMFP128TypeKind | LLVMPPC_FP128TypeKind | LLVMX86_AMXTypeKind => {
            Err(format!("SPIR-V has no type {scalar}"))
        }
        _ if scalar != ty && is_odd_int(scalar) => {
            Err(format!("SPIR-V has no lanes of type {scalar}; use i1, i8, i16, i32 or i64"))
        }
        _ if scalar.address_space() > Some(LAST_SPACE) => {
            Err(format!("SPIR-V has no storage class for {scalar}"))
        }
        _ if scalar.int_bits() > Some(MAX_LANES) => {
            Err(format!("{scalar} is past the limit of {MAX_LANES} bits"))
        }
        _ => Ok(()),
    }
}

/// Whether a value is the address of a function, or a constant that is built from one.
pub fn names_function(value: Value) -> bool {
    value.has_constant_part(&|part| part.as_function().is_some())
}

/// Whether a constant is built from the address of a variable in space 0.
pub fn names_private_variable(constant: Value) -> bool {
    constant.has_constant_part(&|part| {
        part.is_global()
            && part.variable_type().is_some()
            && part.ty().address_space() == Some(PRIVATE)
    })
}

/// Whether a constant is built from the address of any variable, as a pointer in space 0.
pub fn holds_flat_address(constant: Value) -> bool {
    if constant.ty().address_space() == Some(PRIVATE) {
        return holds_address(constant) && !names_function(constant);
    }
    !constant.is_global() && constant.operands().any(holds_flat_address)
}

pub fn expect_known_space(flavour: Flavour, ty: Type) -> Result<(), Refusal> {
    match ty.address_space() {
        Some(space) if space > GENERIC && space != INPUT && flavour == Flavour::Kernel => {
            Err(format!("a kernel has the address spaces 0 to {GENERIC}, not {space}"))
        }
        _ => Ok(()),
    }
}

pub fn expect_variable_type(module: Module, flavour: Flavour, ty: Type) -> Result<(), Refusal> {
    expect_expressible(ty)?;
    if needs_flattening(flavour, ty) && module.allocation_bytes(ty) > MAX_FLATTENED_BYTES {
        return Err(format!(
            "a variable that is flattened is past the limit of {MAX_FLATTENED_BYTES} bytes"
        ));
    }
    Ok(())
}
