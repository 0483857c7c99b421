//! LLVM's vectorizer tests at run time whether two arrays overlap, and keeps the scalar loop for the
//! case that they do. A shader cannot compare two buffers, so it takes that loop, which is always right.

use crate::driver::Session;
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::dead_code::erase_dead_code;
use crate::ir::{Block, Definition, Instruction, Value};
use crate::passes::spirv::analysis::differences::leaks;
use crate::passes::spirv::analysis::flows::Flows;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// How many blocks may lie between a test and its scalar loop, as when that is unrolled.
const FARTHEST: usize = 64;
/// How many logical operations may join the tests of one loop.
const DEEPEST: u32 = 256;

pub fn run(session: &mut Session, function: Definition) {
    if !function.blocks().any(|block| is_vectorized(block.terminator())) {
        return;
    }
    let (flows, mut tests) = (Flows::of(function), FxHashMap::default());
    for at in leaks(&flows, function).comparisons {
        tests.extend(answer_for_overlap(at).map(|answer| (at.value(), answer)));
    }
    let numbers = FxHashMap::from_iter(function.blocks().zip(0..));
    let guess = |block: Block| decide(&tests, block.branch_condition()?, 0);
    let testing = FxHashMap::from_iter(function.blocks().filter_map(|at| Some((at, guess(at)?))));
    for block in function.blocks() {
        let Some(&taken) = testing.get(&block) else { continue };
        let [arm, other] = [!taken, taken].map(|second| block.successors().nth(second.into()));
        let ahead = |arm: Option<Block>| blocks_ahead(arm.expect("two arms"), &numbers);
        if leads_to_scalar_loop(&ahead(arm), &testing) && ahead(other).iter().any(has_vectors) {
            session.missed(block.terminator(), c"Overlap", || {
                "a shader cannot tell whether two buffers overlap, so this loop runs without its \
                 vectors; declare the pointers `restrict`"
                    .into()
            });
            block.terminator().set_operand(0, session.builder.int(1, taken.into()));
        }
    }
    if !testing.is_empty() {
        function.run_passes(c"sccp,unreachableblockelim");
        erase_dead_code(function);
    }
}

fn is_vectorized(latch: Instruction) -> bool {
    latch.has_loop_property("llvm.loop.isvectorized")
}

/// What a test gives if the arrays overlap: each starts before the other ends, and their distance is small.
fn answer_for_overlap(test: Instruction) -> Option<bool> {
    match (test.operand(0).ty().address_space(), test.int_predicate()?) {
        (Some(_), LLVMIntULT | LLVMIntUGT) => Some(true),
        (Some(_), LLVMIntULE | LLVMIntUGE) => Some(false),
        (None, predicate @ (LLVMIntULT | LLVMIntULE | LLVMIntUGT | LLVMIntUGE)) => {
            let is_below = matches!(predicate, LLVMIntULT | LLVMIntULE);
            Some(is_below != test.operand(0).is_constant())
        }
        _ => None,
    }
}

/// The value of a condition, if the tests decide it.
fn decide(tests: &FxHashMap<Value, bool>, condition: Value, depth: u32) -> Option<bool> {
    if let Some(&answer) = tests.get(&condition) {
        return Some(answer);
    }
    let part = |position: usize| {
        let own = condition.operand(position);
        let is_tree = depth < DEEPEST && own.lone_user().is_some() || tests.contains_key(&own);
        is_tree.then(|| decide(tests, own, depth + 1))?
    };
    let is = |position: usize, value| condition.operand(position).as_unsigned() == Some(value);
    let (deciding, parts) = match condition.opcode()? {
        LLVMFreeze => return part(0),
        LLVMXor if is(1, 1) => return part(0).map(|answer| !answer),
        LLVMOr => (true, [part(0), part(1)]),
        LLVMAnd => (false, [part(0), part(1)]),
        LLVMSelect if is(1, 1) => (true, [part(0), part(2)]),
        LLVMSelect if is(2, 0) => (false, [part(0), part(1)]),
        _ => return None,
    };
    match parts {
        _ if parts.contains(&Some(deciding)) => Some(deciding),
        [Some(_), Some(_)] => Some(!deciding),
        _ => None,
    }
}

/// A test that the user wrote has the vectorizer's own, or its vector code, between it and that loop. The
/// vectorizer marks both of its loops, and forbids unrolling unless a loop is the fallback of a test.
fn leads_to_scalar_loop(ahead: &[Block], testing: &FxHashMap<Block, bool>) -> bool {
    for block in ahead.iter().take_while(|block| !testing.contains_key(block)) {
        if is_vectorized(block.terminator()) {
            return !block.terminator().has_loop_property("llvm.loop.unroll.runtime.disable");
        } else if has_vectors(block) {
            break;
        }
    }
    false
}

fn has_vectors(block: &Block) -> bool {
    block.instructions().flat_map(|at| at.operands()).any(|of| of.ty().lanes().is_some())
}

/// The first blocks that `arm` leads to without going back, in their order.
fn blocks_ahead(arm: Block, numbers: &FxHashMap<Block, usize>) -> Vec<Block> {
    let (mut pending, mut found) = (BTreeMap::from([(numbers[&arm], arm)]), Vec::new());
    while let Some((number, block)) = pending.pop_first().filter(|_| found.len() < FARTHEST) {
        let following = block.successors().map(|next| (numbers[&next], next));
        pending.extend(following.filter(|next| next.0 > number));
        found.push(block);
    }
    found
}
