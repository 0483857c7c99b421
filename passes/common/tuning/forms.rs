//! Gives one spelling to what MLIR writes in a roundabout way, for the steps that follow.
//!
//!     add (mul %i, -1), %n                       =>    sub %n, %i
//!     extractvalue (select %c, %rows, zero), 2   =>    select %c, (extractvalue %rows, 2), zero

use crate::ir::Opcode::*;
use crate::ir::walk::replace_each;
use crate::ir::{Builder, Definition, Instruction, Value};

/// An array of masks has a level for each dimension of a tile.
const DEEPEST: u32 = 8;

pub fn run(builder: &Builder, function: Definition) {
    replace_each(builder, function.instructions_in_order(), |at| match at.opcode()? {
        LLVMAdd => difference(builder, at),
        LLVMExtractValue if is_masked(at.operand(0)) => {
            Some(member(builder, at.operand(0), &at.aggregate_indices()?, DEEPEST))
        }
        _ => None,
    });
}

fn difference(builder: &Builder, sum: Instruction) -> Option<Value> {
    let is_negation = |term: Value| term.is(LLVMMul) && term.operand(1).as_signed() == Some(-1);
    let position = (0..2).find(|&position| is_negation(sum.operand(position)))?;
    Some(builder.binary(LLVMSub, sum.operand(1 - position), sum.operand(position).operand(0)))
}

fn is_masked(whole: Value) -> bool {
    whole.is(LLVMSelect) && whole.operand(2).is_zero()
}

fn member(builder: &Builder, whole: Value, path: &[u32], depth: u32) -> Value {
    if depth > 0 && is_masked(whole) {
        let own = member(builder, whole.operand(1), path, depth - 1);
        return builder.select(whole.operand(0), own, own.ty().zero());
    }
    let extracted = builder.extract_path(whole, path);
    extracted.as_instruction().and_then(Instruction::simplified).unwrap_or(extracted)
}
