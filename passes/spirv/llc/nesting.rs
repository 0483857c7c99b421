//! Gives a shader's control flow the one shape that llc structures reliably: nested regions, each
//! with one entry and one exit. llc fails on as little as `if (a && b)` around a loop.
//!
//! Needed for LLVM 22: test/spirv/llc/nesting.ll

use crate::decode::Refusal;
use crate::decode::intrinsic::LlvmIntrinsic;
use crate::driver::Session;
use crate::ir::walk::LeadingTo;
use crate::ir::{Block, Builder, Definition, Instruction, Opcode, Value};
use crate::passes::spirv::analysis::structure::{Structure, has_fixed_shape};
use crate::passes::spirv::support::tidy::run_simplifying;

/// The time of LLVM's structurizer grows with the square of the blocks; this many take a few
/// seconds.
const MAX_BLOCKS: usize = 8192;

/// SPIR-V has 1,023 levels, and an early exit takes one more.
const DEEPEST: u32 = 1022;

pub fn run(session: &mut Session, function: Definition) {
    depth_once_nested(session, function);
}

/// Later steps add branches and fold some, so this comes again at the end.
pub fn run_last(session: &mut Session, function: Definition) {
    if let Some(depth) = depth_once_nested(session, function).filter(|&depth| depth > DEEPEST) {
        let rule = format!(
            "its branches nest {depth} deep, and a shader has {DEEPEST} levels; each exit from a chain of \
             tests adds one, so make the chain a loop"
        );
        session.refuse(function.value(), rule);
    }
}

fn depth_once_nested(session: &mut Session, function: Definition) -> Option<u32> {
    if has_fixed_shape(function) {
        return None;
    }
    let nested = nest(&session.builder, function);
    session.accept(function.value(), nested).map(|found| found.depth)
}

/// Afterwards each selection and each loop has a merge block of its own.
fn nest(builder: &Builder, function: Definition) -> Result<Structure, Refusal> {
    let structure = || Structure::separating(function, &|to, from| Some(to.join_edges(from)));
    if let Some(found) = structure() {
        return Ok(found);
    }
    if function.blocks().count() > MAX_BLOCKS {
        return Err(format!(
            "control flow that is not nested is past the limit of {MAX_BLOCKS} blocks"
        ));
    }
    hoist_handles(builder, function);
    function.run_passes(c"lower-switch,unreachableblockelim");
    join_twin_edges(builder, function);
    open_endless_loops(builder, function);
    join_exits(builder, function);
    function.run_passes(
        c"fix-irreducible,loop-simplify,unify-loop-exits,structurizecfg,unreachableblockelim",
    );
    structure().ok_or("LLVM cannot make its control flow nested, as a shader needs".into())
}

/// A branch with one target for both cases chooses nothing.
fn join_twin_edges(builder: &Builder, function: Definition) {
    for block in Vec::from_iter(function.blocks()) {
        if let [one, other] = Vec::from_iter(block.successors())[..]
            && one == other
        {
            let between = one.join_edges(&[block]);
            let branch = block.terminator();
            builder.before(branch);
            builder.branch(between);
            branch.erase();
        }
    }
}

/// Each loop of SPIR-V has a merge block, so an endless one gets an exit that it never takes.
fn open_endless_loops(builder: &Builder, function: Definition) {
    let blocks = function.blocks_in_order();
    let mut ending =
        LeadingTo::new(blocks.iter().copied().filter(|of| of.successors().count() == 0));
    for block in blocks.into_iter().rev() {
        if ending.contains(block) {
            continue;
        }
        let (rest, exit) = (Block::split_before(block.terminator()), function.append_block());
        let branch = block.terminator();
        builder.before(branch);
        builder.branch_if(builder.int(1, 1), rest, exit);
        branch.erase();
        builder.at_end(exit);
        builder.ret(Some(function.result_type()).filter(|ty| !ty.is_void()).map(|ty| ty.undef()));
        ending.add(block);
    }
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
