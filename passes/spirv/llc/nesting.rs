//! Gives a shader's control flow the one shape that llc structures reliably: nested regions, each
//! with one entry and one exit. llc fails on as little as `if (a && b)` around a loop.
//!
//! Needed for LLVM 22: test/spirv/llc/nesting.ll

use crate::decode::intrinsic::{LlvmIntrinsic, calls_of};
use crate::driver::Session;
use crate::ir::{Block, Builder, Definition, Instruction, Opcode, Value};
use crate::passes::spirv::support::tidy::run_simplifying;
use rustc_hash::FxHashMap;

/// The time of LLVM's structurizer grows with the square of the blocks; this many take a few
/// seconds.
const MAX_BLOCKS: usize = 8192;

/// Convergence tokens say where invocations meet again, which a new shape would not keep.
pub fn run(session: &mut Session, function: Definition) {
    if is_nested(function) || calls_of(function, LlvmIntrinsic::ConvergenceToken).next().is_some() {
        return;
    }
    if function.blocks().count() > MAX_BLOCKS {
        let rule =
            format!("control flow that is not nested is past the limit of {MAX_BLOCKS} blocks");
        return session.refuse(function.value(), rule);
    }
    let builder = &session.builder;
    hoist_handles(builder, function);
    let exits = function.blocks().filter_map(|block| block.last());
    for dead_end in exits.filter(|at| at.is(Opcode::LLVMUnreachable)).collect::<Vec<Instruction>>()
    {
        let result = Some(function.result_type()).filter(|ty| !ty.is_void());
        builder.before(dead_end);
        builder.ret(result.map(|ty| ty.undef()));
        dead_end.erase();
    }
    function.run_passes(
        c"lower-switch,unreachableblockelim,mergereturn,fix-irreducible,unify-loop-exits,\
          structurizecfg,unreachableblockelim",
    );
}

/// Whether the blocks fold into one through sequences, selections and loops that each have a merge
/// block of their own, as MLIR's `scf` gives them. Such code is left in its shape.
fn is_nested(function: Definition) -> bool {
    let blocks = function.blocks_in_order();
    let numbers: FxHashMap<Block, usize> = blocks.iter().copied().zip(0..).collect();
    let (mut targets, mut entries) = (Vec::new(), vec![0; blocks.len()]);
    for block in &blocks {
        let exit = block.terminator();
        if exit.is(Opcode::LLVMSwitch) || exit.is(Opcode::LLVMUnreachable) {
            return false;
        }
        let own = Vec::from_iter(block.successors().map(|to| numbers[&to]));
        own.iter().for_each(|&to| entries[to] += 1);
        targets.push(own);
    }
    for head in (0..blocks.len()).rev() {
        loop {
            // Where an arm that only `head` enters goes on to.
            let end = |arm: usize| match targets[arm][..] {
                [next] if entries[arm] == 1 => next,
                _ => arm,
            };
            let loops = |body: usize, exit: usize| end(body) == head && entries[exit] == 1;
            let (merge, next) = match targets[head][..] {
                [next] if entries[next] == 1 => {
                    targets[head] = std::mem::take(&mut targets[next]);
                    continue;
                }
                [one, other] if loops(one, other) => (head, other),
                [one, other] if loops(other, one) => (head, one),
                [one, other] if one != other && end(one) == end(other) => (end(one), end(one)),
                _ => break,
            };
            if entries[merge] != 2 {
                break;
            }
            (entries[merge], targets[head]) = (1, vec![next]);
        }
    }
    targets[0].is_empty()
}

/// A handle cannot pass through a phi.
fn hoist_handles(builder: &Builder, function: Definition) {
    let is_handle = |at: &Instruction| {
        at.as_call().is_some_and(|call| {
            LlvmIntrinsic::of(call) == Some(LlvmIntrinsic::MakeHandle)
                && call.arguments().all(Value::is_constant)
        })
    };
    let is_kept = |at: &Instruction| !at.is(Opcode::LLVMAlloca) && !is_handle(at);
    let first = function.instructions().find(is_kept).expect("a terminator");
    let handles: Vec<Instruction> = function.instructions().filter(is_handle).collect();
    handles.into_iter().for_each(|handle| handle.move_before(first));
    run_simplifying(builder, function, c"early-cse");
}
