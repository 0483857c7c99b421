//! The counter of a loop: the phi that rises by a fixed step until a comparison ends the loop.

use super::numbers::{Number, Numbers};
use crate::ir::IntPredicate::{LLVMIntEQ, LLVMIntNE};
use crate::ir::Opcode::*;
use crate::ir::{Block, Loop, Phi, Signedness, Value};
use crate::passes::genx::tiles::lanes::Lane;
use crate::passes::genx::tiles::masks::Comparison;
use crate::plan::polynomial::Polynomial;

#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    /// The header tests the counter.
    Top,
    /// The first round runs untested.
    Bottom,
}

pub struct Counter<'a> {
    pub within: &'a Loop,
    pub phi: Phi,
    pub start: Number,
    pub step: Number,
    /// A round that has passed the test has a counter below this.
    pub end: Number,
    pub exit: Exit,
    /// Whether the loop ends only if the counter meets the end exactly.
    pub must_meet: bool,
}

/// The first value of a phi, and what each round adds to it.
pub fn recurrence(numbers: &mut Numbers, within: &Loop, phi: Phi) -> Option<(Number, Number)> {
    let next = within.next_value(phi);
    let own = next.operands().position(|operand| operand == phi)?;
    let step = match next.opcode()? {
        LLVMAdd if next.ty().lanes().is_none() => numbers.scalar(next.operand(1 - own)),
        LLVMGetElementPtr if next.ty().is_pointer() => numbers.added_by(next)?,
        _ => return None,
    };
    let start = numbers.scalar(within.first_value(phi));
    numbers.is_the_same_in(within, &step).then_some((start, step))
}

impl<'a> Counter<'a> {
    pub fn of(numbers: &mut Numbers, within: &'a Loop) -> Option<Counter<'a>> {
        Counter::tested_in(numbers, within, within.latch)
            .or_else(|| Counter::tested_in(numbers, within, within.header))
    }

    /// Whether the range of the counter is known in a block.
    pub fn is_bounded_in(&self, block: Block) -> bool {
        self.within.contains(block) && (self.exit == Exit::Bottom || block != self.within.header)
    }

    fn tested_in(numbers: &mut Numbers, within: &'a Loop, block: Block) -> Option<Counter<'a>> {
        let condition = block.branch_condition()?;
        let leaves_if_true = block.successors().position(|next| !within.contains(next))? == 0;
        let exit = if block == within.latch { Exit::Bottom } else { Exit::Top };
        let must_meet =
            condition.int_predicate()? == if leaves_if_true { LLVMIntEQ } else { LLVMIntNE };
        let goes_on = match must_meet {
            true => {
                let [low, high] = [0, 1].map(|position| Lane::scalar(condition.operand(position)));
                low.source.ty().int_bits().filter(|bits| matches!(bits, 32 | 64))?;
                Comparison { low, high, gap: 1, signedness: Signedness::Signed }
            }
            false => {
                let comparison = Comparison::of(&mut numbers.tracer, Lane::scalar(condition))?;
                if leaves_if_true { comparison.negated() } else { comparison }
            }
        };
        let tested = goes_on.low.source;
        let is_tested =
            |&phi: &Phi| tested == phi || exit == Exit::Bottom && tested == within.next_value(phi);
        let phi = within.phis().find(is_tested)?;
        let (start, step) = recurrence(numbers, within, phi)?;
        let mut end = read_end(numbers, within, goes_on.high.source)?;
        end = end
            .read_as(goes_on.signedness)
            .with(&Number::constant(1 - goes_on.gap), Polynomial::plus);
        if exit == Exit::Bottom && tested == phi {
            end = end.with(&step, Polynomial::plus);
        }
        Some(Counter { within, phi, start, step, end, exit, must_meet })
    }
}

fn read_end(numbers: &mut Numbers, within: &Loop, end: Value) -> Option<Number> {
    let end = Some(end).filter(|end| end.ty().lanes().is_none()).map(|end| numbers.scalar(end))?;
    numbers.is_the_same_in(within, &end).then_some(end)
}
