//! Fuses a product into its sum where both have the flag `contract`. A driver cannot be allowed
//! that without also being allowed to reassociate.
//!
//! ```text
//! fsub contract %z, (fmul contract %x, %y)  =>  fmuladd(-%x, %y, %z)
//! ```

use crate::ir::Opcode::*;
use crate::ir::walk::replace;
use crate::ir::{Builder, Definition, FastMath, Instruction, Value};

pub fn run(builder: &Builder, function: Definition) {
    let is_sum = |at: &Instruction| (at.is(LLVMFAdd) || at.is(LLVMFSub)) && only_contracts(*at);
    for sum in Vec::from_iter(function.instructions().filter(is_sum)) {
        let own_product = |side: usize| {
            let product = sum.operand(side).as_instruction()?;
            let fuses = product.is(LLVMFMul)
                && product.allows(FastMath::CONTRACT)
                && product.lone_user() == Some(sum);
            fuses.then_some((side, product))
        };
        let Some((side, product)) = own_product(0).or_else(|| own_product(1)) else { continue };
        builder.forget_inserted();
        builder.before(sum);
        let signed = |value: Value, side: usize| match sum.is(LLVMFSub) && side == 1 {
            true => builder.negate_float(value),
            false => value,
        };
        let (factor, addend) =
            (signed(product.operand(0), side), signed(sum.operand(1 - side), 1 - side));
        let operands = [factor, product.operand(1), addend];
        replace(sum, builder.call_llvm("llvm.fmuladd", &[sum.ty()], &operands));
        product.erase();
    }
}

fn only_contracts(at: Instruction) -> bool {
    at.allows(FastMath::CONTRACT) && !at.allows(FastMath::REASSOCIATE)
}
