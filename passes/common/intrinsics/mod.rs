//! Writes out the intrinsics of LLVM that a target lacks. Every rule holds for scalars and for vectors
//! of any width.

pub mod compound;
pub mod constrained;
pub mod float_parts;
pub mod floats;
pub mod hints;
pub mod integers;
mod moves;
mod overflow;
pub mod powers;

use crate::decode::intrinsic::{LlvmIntrinsic, has_plain_types};
use crate::ir::walk::calls;
use crate::ir::{Call, Definition};

fn plain_calls(function: Definition) -> impl Iterator<Item = Call> {
    calls(function).filter(|&call| LlvmIntrinsic::of(call).is_some() && has_plain_types(call))
}
