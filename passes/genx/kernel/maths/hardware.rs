//! What the formulas of floats build on: the hardware's approximate functions, and a branch around
//! work that few operands need.
//!
//! Intel's library for OpenCL C gives `exp2` and `rsqrt` as the bare instruction, so those two are
//! within 3 and 2 units. It does not trust `log2`, `sin` and `cos` that far, and neither do we.

use super::instructions::call;
use crate::ir::IntPredicate::LLVMIntNE;
use crate::ir::{Instruction, Otherwise, Value, with_branches};
use crate::rules::floats::Floats;

pub fn exp2(on: Floats, x: Value) -> Value {
    call(on.builder, "exp", &[x])
}

pub fn log2(on: Floats, x: Value) -> Value {
    call(on.builder, "log", &[x])
}

pub fn reciprocal(on: Floats, x: Value) -> Value {
    call(on.builder, "inv", &[x])
}

pub fn reciprocal_root(on: Floats, x: Value) -> Value {
    call(on.builder, "rsqrt", &[x])
}

/// `usual`, unless any lane of `is_needed` is on. The mask must come from frozen values, since a
/// lane that nothing reads may be poison.
pub fn rarely<const N: usize>(
    on: Floats,
    at: Instruction,
    is_needed: Value,
    usual: [Value; N],
    rare: impl FnOnce() -> [Value; N],
) -> [Value; N] {
    let builder = on.builder;
    let is_any_needed = is_needed.ty().lanes().map_or(is_needed, |lanes| {
        let bits = builder.bitcast_unfolded(is_needed, builder.int_type(lanes));
        builder.compare(LLVMIntNE, bits, bits.ty().zero())
    });
    let merged = with_branches(builder, at, |flow| {
        flow.choose(is_any_needed, |_| rare().into(), Otherwise::Keep(usual.into()))
    });
    std::array::from_fn(|position| merged[position])
}
