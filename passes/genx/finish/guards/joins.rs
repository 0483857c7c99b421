//! Avoids `Fault::SunkJoin`: a vector that messages fill in a loop stays whole in that loop.
//!
//! The back end lets each message write its piece of the vector directly, so it gives those writes no
//! legal size. It may then move them behind the loop, where they are instructions of their own. A read
//! at an index that it does not know needs all of them in the loop:
//!
//!     dummy.mov (rdregion %vector, at (seal 0))

use super::seals::{Strength, seal};
use crate::decode::callee::Callee;
use crate::driver::Session;
use crate::ir::Opcode::LLVMLoad;
use crate::ir::{Builder, Function, Instruction, Value};
use crate::plan::region::Region;

/// One instruction moves so many bytes on every cpu.
const MOVED_BYTES: u32 = 64;

pub fn rewrite(session: &mut Session, function: Function) {
    for at in function.loop_results() {
        if !is_joined(session, at) {
            continue;
        }
        session.begin(at.next().expect("only a terminator is last"));
        keep_whole(&session.builder, at.value());
    }
}

/// A read of a lane at an index that the back end does not know.
pub fn keep_whole(builder: &Builder, vector: Value) {
    let (bits, index) =
        (builder.to_bits(vector), seal(builder, builder.int(16, 0), Strength::Soft));
    let lane = builder.rdregion(bits.ty().scalar(), bits, Region::contiguous(0, 1), index);
    builder.dummy_move(lane);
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
