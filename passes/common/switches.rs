//! Turns switches into branches where one is on a boolean, or on an integer of an odd width.

use crate::ir::LOWER_SWITCHES;
use crate::ir::contents::is_odd_int;
use crate::ir::{Block, Builder, Definition, Opcode, Type};

pub fn run(_: &Builder, function: Definition) {
    let is_odd = |ty: Type| is_odd_int(ty) || ty.is_int(1);
    let mut exits = function.blocks().filter_map(Block::last);
    if exits.any(|exit| exit.is(Opcode::LLVMSwitch) && is_odd(exit.operand(0).ty())) {
        function.run_passes(LOWER_SWITCHES);
    }
}
