//! Gives a shader's control flow the one shape that llc structures reliably: nested regions, each
//! with one entry and one exit. llc fails on as little as `if (a && b)` around a loop.
//!
//! Needed for LLVM 22: test/spirv/llc/nesting.ll

use crate::decode::intrinsic::{LlvmIntrinsic, calls_of};
use crate::driver::Session;
use crate::ir::{Block, Builder, Definition, Instruction, Opcode, Value};
use crate::passes::spirv::analysis::structure::Structure;
use crate::passes::spirv::support::tidy::run_simplifying;

/// The time of LLVM's structurizer grows with the square of the blocks; this many take a few
/// seconds.
const MAX_BLOCKS: usize = 8192;

/// Convergence tokens say where invocations meet again, which a new shape would not keep.
pub fn run(session: &mut Session, function: Definition) {
    let has_tokens = calls_of(function, LlvmIntrinsic::ConvergenceToken).next().is_some();
    if has_tokens
        || Structure::separating(function, &|to, from| Some(to.join_edges(from))).is_some()
    {
        return;
    }
    if function.blocks().count() > MAX_BLOCKS {
        let rule =
            format!("control flow that is not nested is past the limit of {MAX_BLOCKS} blocks");
        return session.refuse(function.value(), rule);
    }
    let builder = &session.builder;
    hoist_handles(builder, function);
    join_exits(builder, function);
    function.run_passes(
        c"lower-switch,unreachableblockelim,fix-irreducible,unify-loop-exits,structurizecfg,\
          unreachableblockelim",
    );
}

/// A dead end returns too.
fn join_exits(builder: &Builder, function: Definition) {
    let ends = function.blocks().map(Block::terminator);
    let exits =
        Vec::from_iter(ends.filter(|at| at.is(Opcode::LLVMRet) || at.is(Opcode::LLVMUnreachable)));
    if matches!(exits[..], [only] if only.is(Opcode::LLVMRet)) || exits.is_empty() {
        return;
    }
    let last = function.append_block();
    builder.at_end(last);
    let result = Some(function.result_type()).filter(|ty| !ty.is_void()).map(|ty| builder.phi(ty));
    builder.ret(result.map(|phi| phi.value()));
    for exit in exits {
        if let Some(phi) = result {
            phi.add_incoming(exit.operands().next().unwrap_or(phi.ty().undef()), exit.block());
        }
        builder.before(exit);
        builder.branch(last);
        exit.erase();
    }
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
