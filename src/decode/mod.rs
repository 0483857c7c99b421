//! Turns calls into typed operations, and refuses malformed ones.

pub mod arguments;
pub mod atomic;
pub mod ballot;
pub mod bits;
pub mod block2d;
mod byte_flow;
pub mod call_graph;
pub mod callee;
pub mod comparison;
mod constants;
pub mod dpas;
pub mod heap;
pub mod inexact;
pub mod intrinsic;
pub mod lacked_types;
pub mod launch;
pub mod liveness;
pub mod mangling;
pub mod maths;
pub mod memref_copy;
pub mod message;
pub mod opencl;
pub mod operands;
pub mod portable;
pub mod precision;
pub mod region;
pub mod stops;
pub mod text;
pub mod user;
pub mod variables;
pub mod view;
pub mod work_item;

use crate::ir::{Call, Module, Type, Value};
use crate::target::space::{GENERIC, GLOBAL_32};
use crate::target::{MAX_LANES, MAX_VECTOR_BYTES};

/// The rule that an operation breaks.
pub type Refusal = String;

/// Refuses a call with the wrong number of operands, or with anything that a rewrite would lose.
pub fn expect_arguments(call: Call, count: usize) -> Result<(), Refusal> {
    expect_ordinary_call(call, count)?;
    if call.operand_count() > count + 1 {
        return Err("must be a plain call, with no unwind edge".into());
    }
    Ok(())
}

/// `expect_arguments` for an operation that is no intrinsic, and so may be invoked.
pub fn expect_ordinary_call(call: Call, count: usize) -> Result<(), Refusal> {
    let found = call.arguments().len();
    if found != count {
        return Err(format!("takes {count} operands, not {found}"));
    }
    let types = call.arguments().map(Value::ty).chain([call.ty()]);
    if types.into_iter().any(Type::is_scalable) {
        return Err("scalable vectors are not supported: the lane count must be fixed".into());
    }
    if call.has_operand_bundles() {
        return Err("must be a plain call, with no operand bundle".into());
    }
    Ok(())
}

pub fn expect_lanes_within_limit(lanes: u32) -> Result<(), Refusal> {
    if lanes > MAX_LANES {
        return Err(format!("{lanes} lanes are past the limit of {MAX_LANES}"));
    }
    Ok(())
}

pub fn expect_bytes_within_limit(bytes: u64) -> Result<(), Refusal> {
    if bytes > MAX_VECTOR_BYTES {
        return Err(format!(
            "a vector of {bytes} bytes is past the limit of {MAX_VECTOR_BYTES}, the reach of a region's i16 index"
        ));
    }
    Ok(())
}

/// The size of an element that a register can hold.
pub fn element_bytes(module: Module, ty: Type) -> Result<u32, Refusal> {
    match module.scalar_bits(ty) {
        Some(bits @ (8 | 16 | 32 | 64)) => Ok(bits / 8),
        _ => Err(format!(
            "elements must be integers, floats or pointers of 8, 16, 32 or 64 bits, not {}",
            ty.scalar()
        )),
    }
}

/// Refuses an address space that no GenX message reaches.
pub fn expect_known_space(module: Module, space: u32) -> Result<(), Refusal> {
    match (space, module.pointer_bits(space)) {
        (..GENERIC | GLOBAL_32, 16 | 32 | 64) | (GENERIC, 64) => Ok(()),
        (..GENERIC | GLOBAL_32, bits) => {
            Err(format!("pointers must be 16, 32 or 64 bits wide, not {bits}"))
        }
        (GENERIC, bits) => Err(format!("generic pointers must be 64 bits wide, not {bits}")),
        _ => Err(format!(
            "unknown address space {space}; GenX has 0 private, 1 global, 2 constant, 3 local, 4 generic and 6 global"
        )),
    }
}
