//! Building a loop in the middle of a block.

use super::{Block, Builder, Instruction, IntPredicate, Value};

/// Runs `body` for each index below `count`, before `at`, where the builder is left.
///
/// `body` gets the index, the value that the last round gave (at first `start`), and the instruction
/// before which it builds. The result is what the last round gave.
pub fn counted_loop(
    builder: &Builder,
    at: Instruction,
    count: Value,
    start: Option<Value>,
    body: impl FnOnce(Value, Option<Value>, Instruction) -> Option<Value>,
) -> Option<Value> {
    let before = at.block();
    let after = Block::split_before(at);
    let head = Block::split_before(before.last().expect("a split adds a branch"));
    let round = Block::split_before(head.last().expect("a split adds a branch"));

    let onward = head.last().expect("a split adds a branch");
    builder.before(at);
    builder.at_end(head);
    onward.erase();
    let (index, carried) = (builder.phi(count.ty()), start.map(|start| builder.phi(start.ty())));
    builder.branch_if(
        builder.compare(IntPredicate::LLVMIntSLT, index.value(), count),
        round,
        after,
    );

    round.last().expect("a split adds a branch").erase();
    builder.at_end(round);
    let back = builder.branch(head);
    builder.before(back);
    let given = body(index.value(), carried.map(|phi| phi.value()), back);
    builder.before(back);
    index.add_incoming(count.ty().zero(), before);
    index.add_incoming(builder.add(index.value(), count.ty().constant(1)), back.block());
    if let (Some(phi), Some(start), Some(given)) = (carried, start, given) {
        phi.add_incoming(start, before);
        phi.add_incoming(given, back.block());
    }
    builder.before(at);
    carried.map(|phi| phi.value())
}
