//! The back end writes out a copy or a fill of constant length, which takes it seconds for 100 KB. So a
//! long one becomes a loop of short ones.

use crate::decode::intrinsic::{Transfer, as_transfer};
use crate::ir::Opcode::LLVMMul;
use crate::ir::walk::{calls, replace_from_end};
use crate::ir::{Builder, Call, Definition, Value, with_branches};
use crate::rules::formulas::by_constant;

const LONGEST: u64 = 4096;
const PIECE: u64 = 256;

pub fn cut(builder: &Builder, kernel: Definition) {
    let length = |call: Call| match as_transfer(call)? {
        Transfer::Copy | Transfer::Fill => call.operand(2).as_unsigned().filter(|&of| of > LONGEST),
        _ => None,
    };
    replace_from_end(
        builder,
        calls(kernel).filter_map(|call| Some((call, length(call)?))),
        |call, all| {
            let part = |start: Value, bytes: u64| {
                let moved = |side: Value| match side.ty().is_pointer() {
                    true => builder.gep(builder.int_type(8), side, &[start]),
                    false => side,
                };
                let length = call.operand(2).ty().constant(bytes as i64);
                let operands =
                    [moved(call.operand(0)), moved(call.operand(1)), length, call.operand(3)];
                let new = builder.call(call.callee(), &operands);
                for side in 0..2 {
                    if let Some(align) = call.argument_alignment(side) {
                        new.set_argument_alignment(side, align.min(PIECE));
                    }
                }
            };
            let pieces = all / PIECE;
            with_branches(builder, call, |flow| {
                flow.repeat(builder.int(64, pieces as i64), &[], |_, number, _| {
                    part(by_constant(builder, LLVMMul, number, PIECE as i64), PIECE);
                    Vec::new()
                })
            });
            if all > pieces * PIECE {
                part(builder.int(64, (pieces * PIECE) as i64), all % PIECE);
            }
            call.value()
        },
    );
}
