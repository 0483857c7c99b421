//! Writes out `memcmp` and `bcmp`, by which C and Rust compare arrays, as a loop over the bytes.

use crate::driver::Session;
use crate::ir::walk::{calls, replace_from_end};
use crate::ir::{Call, Definition, IntPredicate, Opcode, with_branches};

pub fn run(session: &mut Session, function: Definition) {
    let comparisons = Vec::from_iter(calls(function).filter(|&call| is_comparison(call)));
    if comparisons.is_empty() || session.may_be_linked() {
        return;
    }
    let (builder, lacks) = (&session.builder, session.lacks());
    replace_from_end(builder, comparisons.into_iter().map(|call| (call, ())), |call, ()| {
        let (byte, equal) = (builder.int_type(8), call.ty().zero());
        let length = if lacks.long_indices {
            builder.zext_or_trunc(call.operand(2), 32)
        } else {
            call.operand(2)
        };
        with_branches(builder, call, |flow| {
            flow.repeat(length, &[equal], |_, number, so_far| {
                let [left, right] = [0, 1].map(|side| {
                    let place = builder.gep(byte, call.operand(side), &[number]);
                    builder.zext_or_trunc(builder.load(byte, place, 1).value(), 32)
                });
                let is_open = builder.compare(IntPredicate::LLVMIntEQ, so_far[0], equal);
                let difference = builder.binary(Opcode::LLVMSub, left, right);
                vec![builder.select(is_open, difference, so_far[0])]
            })[0]
        })
    });
}

fn is_comparison(call: Call) -> bool {
    let callee = call.callee();
    if !callee.is_declaration() || !matches!(&callee.name()[..], "memcmp" | "bcmp") {
        return false;
    }
    let types = Vec::from_iter(call.arguments().map(|argument| argument.ty()));
    let fits = matches!(types[..], [left, right, length]
        if left.is_pointer() && right.is_pointer() && length.int_bits() >= Some(32));
    fits && call.is(Opcode::LLVMCall) && call.ty().is_int(32)
}
