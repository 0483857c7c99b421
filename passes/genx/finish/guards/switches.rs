//! Avoids `Fault::JumpTable`: only cases without gaps between them become a table.

use super::seals::{Strength, seal};
use crate::driver::Session;
use crate::ir::Function;
use crate::ir::Opcode::*;

/// The back end makes no table of fewer.
const FEWEST_CASES: usize = 4;
/// An odd factor keeps numbers apart. Under a smaller one, LLVM finds even cases dense enough to
/// close their gaps by a rotation, which the back end cannot do on bytes.
const SPREAD: u32 = 5;
/// A narrower product could wrap into a gap.
const LEAST_BITS: u32 = 32;

pub fn rewrite(session: &mut Session, function: Function) {
    let long = function.blocks().filter(|block| block.successors().count() > FEWEST_CASES);
    for switch in long.filter_map(|block| block.last()).filter(|last| last.is(LLVMSwitch)) {
        session.begin(switch);
        let (builder, number) = (&session.builder, switch.operand(0));
        let bits = number.ty().int_bits().expect("a switch on a number").max(LEAST_BITS);
        let number = builder.zext_or_trunc(number, bits);
        let spread = builder.binary(LLVMMul, number, number.ty().constant(SPREAD.into()));
        switch.scale_switch(seal(builder, spread, Strength::Soft), SPREAD);
    }
}
