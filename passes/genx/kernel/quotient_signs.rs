//! Before version 17, LLVM takes a quotient for not negative if neither operand is below zero, although
//! the divisor may be -0.0. It folds comparisons by that whenever it inlines, but looks through no `freeze`.

use crate::ir::Opcode::LLVMFDiv;
use crate::ir::walk::with_opcode;
use crate::ir::{Builder, Definition, FastMath};

pub fn hide(builder: &Builder, function: Definition) {
    if cfg!(llvm_at_least = "17") {
        return;
    }
    for at in Vec::from_iter(with_opcode(function, LLVMFDiv)) {
        let divisor = at.operand(1);
        if !divisor.is_constant() && !at.allows(FastMath::NO_SIGNED_ZEROS) {
            builder.before(at);
            at.set_operand(1, builder.freeze(divisor));
        }
    }
}
