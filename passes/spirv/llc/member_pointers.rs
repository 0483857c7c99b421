//! llc types a pointer by its uses, but one in an aggregate as a pointer to bytes. A getelementptr
//! of zero bytes on the way in and out gives it that type.
//!
//! Needed for LLVM 22: test/spirv/llc/member-pointers.ll

use crate::ir::walk::replace_each;
use crate::ir::{Builder, Definition, Opcode};
use crate::passes::spirv::support::address::member_address;

pub fn run(builder: &Builder, function: Definition) {
    let as_bytes = |pointer| member_address(builder, builder.int_type(8), pointer, &[]);
    let moves = function.instructions().filter(|at| at.aggregate_indices().is_some());
    replace_each(builder, moves, |at| {
        if at.is(Opcode::LLVMInsertValue) && at.operand(1).ty().is_pointer() {
            at.set_operand(1, as_bytes(at.operand(1)));
        }
        at.ty()
            .is_pointer()
            .then(|| as_bytes(builder.clone_as(at, at.ty(), &[at.operand(0)]).value()))
    });
}
