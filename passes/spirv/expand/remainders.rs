//! Gives LLVM's remainders to a shader. Vulkan leaves `srem` of a negative number undefined, and
//! computes `frem` as `x - y * trunc(x / y)`.

use crate::ir::Opcode::*;
use crate::ir::walk::{replace_each, replace_from_end, with_opcode};
use crate::ir::{Builder, Definition, FastMath};
use crate::rules::floats::Floats;

pub fn run(builder: &Builder, function: Definition) {
    replace_each(builder, with_opcode(function, LLVMSRem), |at| {
        let (left, right) = (at.operand(0), at.operand(1));
        let whole = builder.binary(LLVMMul, builder.binary(LLVMSDiv, left, right), right);
        Some(builder.binary(LLVMSub, left, whole))
    });
    let exact = with_opcode(function, LLVMFRem).filter(|at| !at.allows(FastMath::REASSOCIATE));
    replace_from_end(builder, exact.map(|at| (at, ())), |at, ()| {
        Floats { builder, ty: at.ty() }.exact_remainder(at, at.operand(0), at.operand(1))
    });
}
