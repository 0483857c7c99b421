//! Before LLVM 22, the simplifier takes a vector with a zero in it for a divisor that is never chosen,
//! although a select chooses lane by lane. No lane divides by that zero, so it may be a one.
//!
//!     udiv %x, (select %m, %y, <2, 0>)    =>    udiv %x, (select %m, %y, <2, 1>)

use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Builder, Definition, Value};

/// The simplifier looks through no more selects.
const MOST_DEPTH: u32 = 3;

pub fn replace_zeros(session: &mut Session, kernel: Definition) {
    if cfg!(llvm_at_least = "22") {
        return;
    }
    for at in Vec::from_iter(kernel.instructions()) {
        let divides = matches!(at.opcode(), Some(LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem));
        if divides && at.ty().lanes().is_some() && at.operand(1).is(LLVMSelect) {
            session.begin(at);
            let divisor = without_zeros(&session.builder, at.operand(1), MOST_DEPTH);
            // An arm may only later turn out to be such a constant.
            at.set_operand(1, session.builder.freeze(divisor));
        }
    }
}

fn without_zeros(builder: &Builder, divisor: Value, depth: u32) -> Value {
    if let Some(lanes) = divisor.elements() {
        let one = divisor.ty().scalar().constant(1);
        let mended = |lane: Value| if lane.is_zero() || lane.is_undef() { one } else { lane };
        return Value::constant_vector(&Vec::from_iter(lanes.into_iter().map(mended)));
    }
    if depth == 0 || !divisor.is(LLVMSelect) {
        return divisor;
    }
    let [on, off] = [1, 2].map(|arm| without_zeros(builder, divisor.operand(arm), depth - 1));
    builder.select(divisor.operand(0), on, off)
}
