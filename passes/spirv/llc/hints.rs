//! Erases the intrinsics that mean nothing in SPIR-V, since llc does not take every form of them.
//! `llvm.expect` gives its first operand.
//!
//! Needed for LLVM 22: test/llvm22/spirv/llc/hints.ll

use crate::ir::walk::replace_each;
use crate::ir::{Builder, Definition};
use crate::passes::spirv::analysis::intrinsics::{LlvmIntrinsic, calls_of};

pub fn run(builder: &Builder, function: Definition) {
    replace_each(builder, calls_of(function, LlvmIntrinsic::Hint), |call| {
        Some(if call.ty().is_pointer() { call.ty().zero() } else { call.operand(0) })
    });
}
