//! Writes out the short loops that move the rows of a tile to or from a variable, as MLIR's
//! `convert-vector-to-scf` leaves them. The variable then becomes values.
//!
//!     for r in 0..8: tile[r] = load row r    =>    %row0 = load row 0; ... %row7 = load row 7

use crate::ir::IntPredicate::LLVMIntSLT;
use crate::ir::Opcode::*;
use crate::ir::dead_code::erase_dead_code;
use crate::ir::{Definition, Instruction, Loop, Value};
use std::ffi::CStr;

const MOST_ROUNDS: i64 = 64;
const MOST_INSTRUCTIONS: usize = 128;
const DEEPEST: u32 = 2;
/// With these options, LLVM unrolls only the loops that ask for it.
const PASSES: &CStr = c"loop-unroll<O2;no-partial;no-peeling;no-runtime;no-upperbound;full-unroll-max=0>,simplifycfg,early-cse";

pub fn run(function: Definition) {
    for _ in 0..DEEPEST {
        if !function.first_instruction().block().instructions().any(|at| at.is(LLVMAlloca)) {
            return;
        }
        let chosen = Vec::from_iter(function.loops().into_iter().filter(moves_rows));
        if chosen.is_empty() {
            return;
        }
        chosen.iter().for_each(|within| within.latch.terminator().ask_for_unrolling());
        function.run_passes(PASSES);
        erase_dead_code(function);
        function.run_passes(c"sroa,early-cse,simplifycfg");
    }
}

fn moves_rows(within: &Loop) -> bool {
    let body = || within.own_blocks.iter().flat_map(|block| block.instructions());
    let Some(counter) = short_counter(within).filter(|_| within.is_innermost()) else {
        return false;
    };
    let is_row = |at: Instruction| {
        let Some(pointer) = at.as_memory_access().map(|access| access.pointer()) else {
            return false;
        };
        let data = if at.is(LLVMStore) { at.operand(0) } else { at.value() };
        data.ty().lanes().is_some()
            && pointer.is(LLVMGetElementPtr)
            && pointer.operands().any(|index| index == counter)
            && is_in_variable(pointer)
    };
    body().nth(MOST_INSTRUCTIONS).is_none() && body().any(is_row)
}

fn is_in_variable(mut pointer: Value) -> bool {
    while pointer.is(LLVMGetElementPtr) || pointer.is(LLVMBitCast) {
        pointer = pointer.operand(0);
    }
    pointer.is(LLVMAlloca)
}

/// The phi that counts by ones from zero to a small constant.
fn short_counter(within: &Loop) -> Option<Value> {
    let test =
        within.header.branch_condition().filter(|test| test.int_predicate() == Some(LLVMIntSLT))?;
    let phi = within.phis().find(|&phi| test.operand(0) == phi)?;
    let next = within.next_value(phi);
    let is_short = within.first_value(phi).is_zero()
        && within.contains(within.header.successors().next()?)
        && next.is(LLVMAdd)
        && next.operand(0) == phi
        && next.operand(1).as_signed() == Some(1)
        && test.operand(1).as_signed()? <= MOST_ROUNDS;
    is_short.then_some(phi.value())
}
