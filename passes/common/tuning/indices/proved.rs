//! Which 64-bit scalars fit 32 bits without a promise, by the ranges of the numbers that they come from.

use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::predicate::ascending_order;
use crate::ir::{Definition, Instruction, Loop, Module, Phi, Signedness, Value};
use rustc_hash::{FxHashMap, FxHashSet};

/// The least and the greatest value.
type Range = (i64, i64);

const LARGEST: i64 = i32::MAX as i64;

pub fn fitting(function: Definition) -> FxHashSet<Value> {
    let loops = FxHashMap::from_iter(function.loops().into_iter().map(|own| (own.header, own)));
    let mut ranges = Ranges { module: function.module(), known: FxHashMap::default() };
    for at in function.instructions_in_order().filter(|at| at.ty().is_int(64)) {
        let range = match at.as_phi() {
            Some(phi) => loops.get(&at.block()).and_then(|within| ranges.of_counter(within, phi)),
            None => ranges.of_result(at),
        };
        if let Some(range) = range.filter(|&range| fits(range)) {
            ranges.known.insert(at.value(), range);
        }
    }
    ranges.known.into_keys().collect()
}

/// The lowest `i32` is left out, so that no quotient and no negation wraps.
fn fits((low, high): Range) -> bool {
    -LARGEST <= low && high <= LARGEST
}

struct Ranges {
    module: Module,
    known: FxHashMap<Value, Range>,
}

impl Ranges {
    fn of(&self, value: Value) -> Option<Range> {
        let constant = value.as_signed().map(|number| (number, number)).filter(|&own| fits(own));
        constant.or_else(|| self.known.get(&value).copied())
    }

    fn of_result(&self, at: Instruction) -> Option<Range> {
        let range = |position: usize| self.of(at.operand(position));
        let natural = |position: usize| range(position).filter(|own| own.0 >= 0);
        let product = |(a, b): Range, (c, d): Range| {
            let corners = [a * c, a * d, b * c, b * d];
            Some((*corners.iter().min()?, *corners.iter().max()?))
        };
        match at.opcode()? {
            LLVMAdd => range(0).zip(range(1)).map(|((a, b), (c, d))| (a + c, b + d)),
            LLVMSub => range(0).zip(range(1)).map(|((a, b), (c, d))| (a - d, b - c)),
            LLVMMul => product(range(0)?, range(1)?),
            LLVMShl => {
                let factor = 1 << at.operand(1).as_unsigned().filter(|&amount| amount < 31)?;
                product(range(0)?, (factor, factor))
            }
            LLVMUDiv | LLVMSDiv | LLVMLShr | LLVMAShr => natural(1).and(Some((0, natural(0)?.1))),
            LLVMURem | LLVMSRem => natural(0).and(Some((0, natural(1)?.1))),
            LLVMSelect => range(1).zip(range(2)).map(|((a, b), (c, d))| (a.min(c), b.max(d))),
            LLVMZExt | LLVMSExt | LLVMAnd => {
                let (low, high) = at.bounds(self.module, Signedness::Signed);
                Some((low.try_into().ok()?, high.try_into().ok()?))
            }
            _ => None,
        }
    }

    /// A counter passes the end that each round tests it against by less than a step.
    fn of_counter(&self, within: &Loop, phi: Phi) -> Option<Range> {
        let next = within.next_value(phi);
        let step =
            (next.is(LLVMAdd) && next.operand(0) == phi).then(|| self.of(next.operand(1)))??;
        let first = self.of(within.first_value(phi)).filter(|own| own.0 >= 0 && step.0 >= 0)?;
        let end = [within.header, within.latch].into_iter().find_map(|block| {
            let test = block.branch_condition()?;
            let (LLVMIntSLT | LLVMIntULT, lower) = ascending_order(test)? else { return None };
            let leaves_if_false = !within.contains(block.successors().nth(1)?);
            let tests_counter = [phi.value(), next].contains(&test.operand(lower));
            self.of(test.operand(1 - lower))
                .filter(|end| leaves_if_false && tests_counter && end.0 >= 0)
        })?;
        Some((first.0, first.1.max(end.1 + step.1)))
    }
}
