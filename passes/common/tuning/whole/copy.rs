//! Copies one round of a loop, with some of its values taken as constants.

use crate::ir::{Block, Builder, Call, Instruction, Loop, Value};
use rustc_hash::FxHashMap;

pub struct Round {
    /// The twin of each value of the loop.
    twins: FxHashMap<Value, Value>,
}

impl Round {
    /// Fills `first`, which holds the twins of the loop's phis, and new blocks up to `end`. The
    /// constants among `twins` must decide each exit.
    pub fn copy(
        builder: &Builder,
        within: &Loop,
        [first, end]: [Block; 2],
        twins: FxHashMap<Value, Value>,
    ) -> Round {
        let mut round = Round { twins };
        let mut blocks = FxHashMap::from_iter([(within.header, first)]);
        for &old in &within.own_blocks {
            // No way is left to a block without a twin.
            let Some(&new) = blocks.get(&old) else { continue };
            for at in old.instructions().filter(|at| at.next().is_some()) {
                round.copy_instruction(builder, at, new, &blocks);
            }
            builder.before(old.terminator());
            builder.at_end(new);
            let mut twin_of = |next: Block| {
                if next == within.header {
                    return end;
                }
                *blocks.entry(next).or_insert_with(|| {
                    let twin = next.function().append_block();
                    twin.move_before(end);
                    twin
                })
            };
            let ways = Vec::from_iter(old.successors());
            match old.branch_condition().map(|condition| round.twin(condition)) {
                None => builder.branch(twin_of(ways[0])),
                Some(condition) => match condition.as_unsigned() {
                    Some(outcome) => builder.branch(twin_of(ways[usize::from(outcome == 0)])),
                    None => builder.branch_if(condition, twin_of(ways[0]), twin_of(ways[1])),
                },
            };
        }
        round
    }

    pub fn twin(&self, value: Value) -> Value {
        self.twins.get(&value).copied().unwrap_or(value)
    }

    /// `None` for an instruction behind a branch that the constants decide against.
    pub fn copy_of(&self, call: Call) -> Option<Call> {
        self.twins.get(&call.value())?.as_call()
    }

    fn copy_instruction(
        &mut self,
        builder: &Builder,
        at: Instruction,
        into: Block,
        blocks: &FxHashMap<Block, Block>,
    ) {
        if self.twins.contains_key(&at.value()) || at.is_debug_call() {
            return;
        }
        builder.before(at);
        builder.at_end(into);
        let copy = match at.as_phi() {
            Some(phi) => {
                let copy = builder.phi(at.ty());
                let leads_here = |from: &&Block| from.successors().any(|next| next == into);
                for (value, from) in phi.incoming() {
                    if let Some(&from) = blocks.get(&from).filter(leads_here) {
                        copy.add_incoming(self.twin(value), from);
                    }
                }
                copy.instruction()
            }
            None => {
                let operands = Vec::from_iter(at.operands().map(|operand| self.twin(operand)));
                builder.clone_as(at, at.ty(), &operands)
            }
        };
        self.twins.insert(at.value(), copy.value());
    }
}
