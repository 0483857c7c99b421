//! llc takes the type of a variable that holds a pointer from its uses, which may be smaller. So
//! such an alloca becomes an array of bytes.
//!
//! Needed for LLVM 22: test/spirv/llc/pointer-variables.ll

use crate::ir::contents::holds;
use crate::ir::{Builder, Definition, Type, TypeKind};
use crate::passes::spirv::analysis::layout::same_bytes;

pub fn run(builder: &Builder, function: Definition) {
    for alloca in function.instructions().filter_map(|at| at.as_alloca()) {
        let ty = alloca.element_type();
        let holds_handle = holds(ty, |leaf| leaf.kind() == TypeKind::LLVMTargetExtTypeKind);
        if holds(ty, Type::is_pointer) && !holds_handle {
            let (element, count) = same_bytes(builder.module(), ty);
            alloca.variable().make_array(element, count);
        }
    }
}
