//! Walks over a function, and those that rewrite single instructions.

use super::{Block, Builder, Call, Definition, Instruction, MemoryAccess, Opcode, Value};
use rustc_hash::FxHashSet;

pub fn calls(function: Definition) -> impl Iterator<Item = Call> {
    function.calls_and_moves().0.into_iter().map(|(call, _)| call)
}

pub fn memory_accesses(function: Definition) -> impl Iterator<Item = MemoryAccess> {
    function.instructions().filter_map(|at| at.as_memory_access())
}

pub fn with_opcode(function: Definition, opcode: Opcode) -> impl Iterator<Item = Instruction> {
    function.instructions().filter(move |at| at.is(opcode))
}

/// Some blocks, and all from which one of them is reached.
pub struct LeadingTo(FxHashSet<Block>);

impl LeadingTo {
    pub fn new(goals: impl IntoIterator<Item = Block>) -> LeadingTo {
        let mut found = LeadingTo(FxHashSet::default());
        goals.into_iter().for_each(|goal| found.add(goal));
        found
    }

    pub fn add(&mut self, goal: Block) {
        let mut pending = vec![goal];
        while let Some(block) = pending.pop() {
            if self.0.insert(block) {
                pending.extend(block.predecessors());
            }
        }
    }

    pub fn contains(&self, block: Block) -> bool {
        self.0.contains(&block)
    }

    pub fn blocks(&self) -> impl Iterator<Item = Block> {
        self.0.iter().copied()
    }
}

/// Calls `edit` for each instruction, with the builder placed before it.
pub fn edit_each<At: Copy + Into<Instruction>>(
    builder: &Builder,
    instructions: impl Iterator<Item = At>,
    mut edit: impl FnMut(At),
) {
    for at in Vec::from_iter(instructions) {
        builder.forget_inserted();
        builder.before(at);
        edit(at);
    }
}

/// Replaces each instruction for which `rule` builds a new value.
pub fn replace_each<At: Copy + Into<Instruction>>(
    builder: &Builder,
    instructions: impl Iterator<Item = At>,
    rule: impl Fn(At) -> Option<Value>,
) {
    edit_each(builder, instructions, |at| {
        if let Some(new) = rule(at) {
            replace(at, new);
        }
    });
}

/// Replaces each instruction by what `rule` builds for it, which may split its block. Splitting a
/// block from its end keeps the time linear, so `work` is in layout order and the last comes first.
pub fn replace_from_end<At: Copy + Into<Instruction>, T>(
    builder: &Builder,
    work: impl Iterator<Item = (At, T)>,
    mut rule: impl FnMut(At, T) -> Value,
) {
    for (at, plan) in Vec::from_iter(work).into_iter().rev() {
        builder.forget_inserted();
        builder.before(at);
        replace(at, rule(at, plan));
    }
}

/// `new` is ignored if `old` has no value.
pub fn replace(old: impl Into<Instruction>, new: Value) {
    let old = old.into();
    if !old.ty().is_void() {
        new.inherit_name(old);
        old.replace_uses_with(new);
    }
    old.erase();
}
