//! Giving a stretch of a block a branch of its own.

use super::{Block, Builder, Instruction, Opcode, Value};

/// The blocks around a stretch that runs only under a condition.
pub struct Detour {
    pub before: Block,
    pub stretch: Block,
    pub after: Block,
}

impl Detour {
    /// Cuts the instructions from `first` up to `end`, exclusive, out of their block. The time is that
    /// of the rest of the block, so cut a block from its end towards its start.
    pub fn cut(first: Instruction, end: Instruction) -> Detour {
        let before = first.block();
        let after = Block::split_before(end);
        // An alloca is static only in the entry block.
        if before.function().blocks().next() == Some(before) {
            let is_static =
                |at: &Instruction| at.is(Opcode::LLVMAlloca) && at.operand(0).is_constant();
            let start = before.instructions().next().expect("the stretch");
            Vec::from_iter(after.instructions().filter(is_static))
                .iter()
                .for_each(|at| at.move_before(start));
        }
        Detour { before, stretch: Block::split_before(first), after }
    }

    /// An empty block between `before` and the stretch.
    pub fn add_other_way(&self) -> Block {
        let way = Block::split_before(self.before.terminator());
        way.terminator().erase();
        way
    }

    /// Ends `before` with a choice.
    pub fn choose(&self, builder: &Builder, condition: Value, on: Block, off: Block) {
        let old = self.before.terminator();
        builder.before(old);
        builder.branch_if(condition, on, off);
        old.erase();
    }
}

impl Block {
    fn terminator(self) -> Instruction {
        self.last().expect("a split adds a branch")
    }
}
