//! The types that the translator lacks, and that `genx-finish` has no carrier for.

use crate::decode::lacked_types::Lack;
use crate::driver::Session;
use crate::ir::TypeKind::*;
use crate::ir::contents::is_aggregate;
use crate::ir::{Builder, Definition, Type, Value};
use crate::rules::parts::aggregates;

pub fn check(session: &mut Session, function: Definition) {
    let is_lacked = |ty: &Type| {
        matches!(
            ty.scalar().kind(),
            LLVMX86_FP80TypeKind | LLVMFP128TypeKind | LLVMPPC_FP128TypeKind
        )
    };
    for at in function.instructions() {
        if let Some(ty) = at.operands().map(Value::ty).chain([at.ty()]).find(is_lacked) {
            session.refuse(at, format!("GenX has no type {}", ty.scalar()));
        }
    }
}

/// A member of a struct or an array gets its carrier only as a value of its own.
pub fn take_aggregates_apart(builder: &Builder, function: Definition) {
    let is_lacked = |ty: Type| is_aggregate(ty) && Lack::is_inside(builder.module(), ty);
    let mut values = function.instructions().flat_map(|at| at.operands().chain([at.value()]));
    if values.any(|value| is_lacked(value.ty())) {
        aggregates::run(builder, function);
    }
}
