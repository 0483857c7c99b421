//! Turns into loops the copies and fills of a kernel that llc fails on: the inline forms, those of
//! no bytes, long fills, and moves, which it may write as copies that must not overlap.
//!
//! Needed for LLVM 22: test/spirv/llc/kernel-copies.ll

use crate::decode::intrinsic::{Transfer, as_transfer};
use crate::ir::walk::{calls, replace_from_end};
use crate::ir::{Builder, Call, Definition};
use crate::passes::spirv::support::copy_loop::{Direction, copy_in_loop, widest_unit};
use crate::target::spirv::Flavour;

/// llc makes a constant array of the bytes that a fill of constant length writes.
const MOST_FILLED: u64 = 1024;

pub fn run(builder: &Builder, function: Definition) {
    let work = calls(function).filter(|&call| is_beyond_llc(call)).map(|call| (call, ()));
    replace_from_end(builder, work, |call, ()| {
        let (unit, direction) = match as_transfer(call) {
            Some(Transfer::Move) => (widest_unit(builder, call), Direction::ByAddress),
            _ => (builder.int_type(8), Direction::Upwards),
        };
        copy_in_loop(builder, Flavour::Kernel, call, unit, direction)
    });
}

fn is_beyond_llc(call: Call) -> bool {
    let length = || call.operand(2).as_unsigned();
    match as_transfer(call) {
        Some(Transfer::CopyInline | Transfer::FillInline | Transfer::Move) => true,
        Some(Transfer::Copy) => length() == Some(0),
        Some(Transfer::Fill) => length() == Some(0) || length() > Some(MOST_FILLED),
        None => false,
    }
}
