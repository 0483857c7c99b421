//! The comparisons that come out the same way in every round of a whole tile, and the bounds on which
//! that rests.

use super::super::motion::Motions;
use crate::ir::IntPredicate::{self, *};
use crate::ir::Opcode::*;
use crate::ir::Value;
use crate::ir::predicate::ascending_order;
use crate::rules::full_masks::{Part, capped};
use rustc_hash::FxHashMap;

/// Lane numbers and steps stay far from the limits of an `i32`.
const LARGEST_CONSTANT: i64 = 1 << 20;
const MOST_BOUNDS: usize = 16;

/// `last < end - start`, where the difference counts as signed and an absent start as zero.
#[derive(Clone)]
pub struct Bound {
    pub start: Option<Value>,
    pub end: Value,
    pub last: i64,
    /// The orders in which `start` must also lie below `end`.
    pub orders: Vec<IntPredicate>,
    /// Whether the difference must fit a signed `i32`, to which the kernel cuts it.
    pub is_cut: bool,
    /// Whether each round takes from the difference.
    pub shrinks: bool,
}

/// One comparison: it holds under `bound`, or `folded` then equals `constant`.
struct Claim {
    bound: Bound,
    folded: Value,
    constant: Value,
}

pub struct Bounds<'a> {
    motions: &'a Motions<'a>,
    pub all: Vec<Bound>,
    /// What each round takes from the differences that shrink.
    pub pace: Option<i64>,
    /// The constant that each value is within the bounds.
    pub folds: FxHashMap<Value, Value>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum NewBound {
    Allowed,
    /// The comparison may only tighten a bound that is there.
    Refused,
}

impl<'a> Bounds<'a> {
    pub fn new(motions: &'a Motions<'a>) -> Bounds<'a> {
        Bounds { motions, all: Vec::new(), pace: None, folds: FxHashMap::default() }
    }

    /// Tries to make sure that each lane of a comparison is `outcome`. If a tile is narrower than its
    /// vector, the comparison only becomes a constant, and this gives `false`.
    pub fn assume(&mut self, comparison: Value, outcome: bool, new_bound: NewBound) -> bool {
        let Some(Claim { bound, folded, constant }) = self.claim(comparison, outcome) else {
            return false;
        };
        if !self.add(bound, new_bound) {
            return false;
        }
        self.folds.insert(folded, constant);
        folded == comparison
    }

    fn claim(&self, comparison: Value, outcome: bool) -> Option<Claim> {
        let (start, mut last, order, end) = match comparison.ty().lanes() {
            Some(_) => match Part::prefix(comparison).filter(|_| outcome)? {
                Part::Prefix { start, last, order, bound } => (start, last, order, bound),
                _ => return None,
            },
            None => self.scalar_prefix(comparison, outcome)?,
        };
        if !matches!(end.ty().int_bits()?, 32 | 64) || !(0..LARGEST_CONSTANT).contains(&last) {
            return None;
        }
        if matches!(order, LLVMIntSLE | LLVMIntULE) && last > 0 {
            last -= 1;
        }
        let (mut folded, mut constant) = (comparison, comparison.ty().constant(outcome.into()));
        let mut bound =
            Bound { start, end, last, orders: Vec::new(), is_cut: false, shrinks: false };
        if start.is_some() {
            let is_signed = matches!(order, LLVMIntSLT | LLVMIntSLE);
            bound.orders.push(if is_signed { LLVMIntSLT } else { LLVMIntULT });
        } else {
            if end.is(LLVMTrunc) && end.operand(0).ty().is_int(64) {
                (bound.end, bound.is_cut) = (end.operand(0), true);
            }
            if let Some((left, tile)) = capped(bound.end) {
                if tile <= last {
                    (folded, constant) = (bound.end, bound.end.ty().constant(tile));
                    bound.last = tile - 1;
                }
                (bound.end, bound.is_cut) = (left, false);
            }
            if bound.end.is(LLVMSub) {
                (bound.start, bound.end) = (Some(bound.end.operand(1)), bound.end.operand(0));
            }
        }
        // The rows of a tile share one bound.
        while let Some((rest, row)) = bound.start.and_then(without_row)
            && bound.last + row < LARGEST_CONSTANT
        {
            (bound.start, bound.last) = (Some(rest), bound.last + row);
        }
        Some(Claim { bound, folded, constant })
    }

    /// A comparison of scalars that has `outcome`, as `start + last order end`.
    fn scalar_prefix(
        &self,
        comparison: Value,
        outcome: bool,
    ) -> Option<(Option<Value>, i64, IntPredicate, Value)> {
        let (order, lower) = match (ascending_order(comparison), outcome) {
            (Some(ascending), true) => ascending,
            (Some((order, lower)), false) => (opposite(order), 1 - lower),
            // Two numbers differ while the one that rises, or does not fall, is below the other.
            (None, _) if (comparison.int_predicate()? == LLVMIntNE) == outcome => {
                let step =
                    |position| self.motions.step(comparison.operand(position))?.as_constant();
                (LLVMIntULT, usize::from(step(0)? < step(1)?))
            }
            (None, _) => return None,
        };
        let (low, end) = (comparison.operand(lower), comparison.operand(1 - lower));
        Some(match (low.as_signed(), without_row(low)) {
            (Some(last), _) => (None, last, order, end),
            (None, Some((start, last))) => (Some(start), last, order, end),
            (None, None) => (Some(low), 0, order, end),
        })
    }

    fn add(&mut self, mut new: Bound, new_bound: NewBound) -> bool {
        let Some(pace) = self.pace_of(&new) else { return false };
        new.shrinks = pace > 0;
        if new.shrinks && self.pace.is_some_and(|own| own != pace) {
            return false;
        }
        let has_room = self.all.len() < MOST_BOUNDS;
        match self.all.iter_mut().find(|old| (old.start, old.end) == (new.start, new.end)) {
            Some(old) if new_bound == NewBound::Refused => return covers(old, &new),
            Some(old) => {
                (old.last, old.is_cut) = (old.last.max(new.last), old.is_cut || new.is_cut);
                new.orders.retain(|order| !old.orders.contains(order));
                old.orders.extend(new.orders);
            }
            None if new_bound == NewBound::Allowed && has_room => {
                self.pace = if new.shrinks { Some(pace) } else { self.pace };
                self.all.push(new);
            }
            None => return false,
        }
        true
    }

    /// The start may rise, or the end may fall, but not both.
    fn pace_of(&self, bound: &Bound) -> Option<i64> {
        let step = |value: Value| self.motions.step(value)?.as_constant();
        let pace = match (bound.start.map_or(Some(0), step)?, step(bound.end)?) {
            (rise, 0) => rise,
            (0, change) => change.checked_neg()?,
            _ => return None,
        };
        (0..LARGEST_CONSTANT).contains(&pace).then_some(pace)
    }
}

/// Lets a bound take on the conditions of another that hardly ever decide.
fn covers(old: &mut Bound, new: &Bound) -> bool {
    let is_covered = new.last <= old.last && new.orders.iter().all(|own| old.orders.contains(own));
    old.is_cut |= is_covered && new.is_cut;
    is_covered
}

/// `!(a < b)` is `b <= a`.
fn opposite(order: IntPredicate) -> IntPredicate {
    match order {
        LLVMIntSLT => LLVMIntSLE,
        LLVMIntSLE => LLVMIntSLT,
        LLVMIntULT => LLVMIntULE,
        _ => LLVMIntULT,
    }
}

fn without_row(number: Value) -> Option<(Value, i64)> {
    let row = number.is(LLVMAdd).then(|| number.operand(1).as_signed())??;
    (0..LARGEST_CONSTANT).contains(&row).then(|| (number.operand(0), row))
}
