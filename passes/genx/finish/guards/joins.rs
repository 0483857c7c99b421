//! Avoids `Fault::SunkJoin`: a vector that messages fill in a loop stays whole in that loop.
//!
//! The back end lets each message write its piece of the vector directly, so it gives those writes no
//! legal size. It may then move them behind the loop, where they are instructions of their own. So the loop
//! holds the vector.

use crate::decode::callee::Callee;
use crate::driver::Session;
use crate::ir::Opcode::LLVMLoad;
use crate::ir::{Function, Instruction};

/// One instruction moves so many bytes on every cpu.
const MOVED_BYTES: u32 = 64;

pub fn rewrite(session: &mut Session, function: Function) {
    for at in function.loop_results() {
        if !is_joined(session, at) {
            continue;
        }
        session.begin(at.first_after());
        session.builder.hold(at.value());
    }
}

fn is_joined(session: &mut Session, at: Instruction) -> bool {
    let (Some(lanes), Some(bits @ 8..)) = (at.ty().lanes(), session.module.scalar_bits(at.ty()))
    else {
        return false;
    };
    if lanes.is_power_of_two() && lanes * bits / 8 <= MOVED_BYTES {
        return false;
    }
    match session.callees.of(at) {
        Callee::Region(kind) if kind.is_write() => {
            let piece = at.operand(1).as_instruction();
            piece.is_some_and(|piece| matches!(session.callees.of(piece), Callee::Message(_)))
        }
        _ => at.is(LLVMLoad),
    }
}
