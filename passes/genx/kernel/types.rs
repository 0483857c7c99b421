//! The translator has no floats of more than 64 bits.

use crate::driver::Session;
use crate::ir::TypeKind::*;
use crate::ir::{Definition, Type, Value};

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
