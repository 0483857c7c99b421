//! Takes the masks off the terms of a sum. A term needs none where its factors were loaded under the
//! same sizes, and so are zero. What is left must be the same for all terms, and then masks the sum.

use super::sums::{Root, Term};
use crate::decode::portable::Portable;
use crate::ir::Opcode::*;
use crate::ir::{Signedness, Value};
use crate::passes::genx::tiles::lanes::{Lane, Tracer};
use crate::passes::genx::tiles::masks::{self, Bit, Comparison};
use crate::rules::full_masks::capped;

/// The engine's result is masked by comparisons of words.
pub const LARGEST_SIZE: i64 = i16::MAX as i64;

/// `number < size`
#[derive(Clone, Copy, PartialEq)]
pub struct Bound {
    pub size: Value,
    pub number: i64,
}

pub struct Cell {
    pub root: Root,
    /// Unless all of them hold, the sum is its addend alone.
    pub bounds: Vec<Bound>,
}

/// `sizes_fit` is the promise that cutting a size to 32 bits loses nothing.
pub fn resolve(tracer: &mut Tracer, root: Root, sizes_fit: bool) -> Option<Cell> {
    let mut reader = Reader { tracer, sizes_fit };
    let mut bounds = reader.left_over(&root.sum.terms[0])?;
    for term in &root.sum.terms[1..] {
        if reader.left_over(term)? != bounds {
            return None;
        }
    }
    // Where the addend is undefined, so is the sum.
    if let Some(addend) = root.sum.addend
        && load_of(reader.tracer, addend).is_some_and(|load| load.pass_through().is_undef())
    {
        bounds.retain(|&bound| !reader.is_loaded_within(addend, bound));
    }
    Some(Cell { root, bounds })
}

/// The masked load that gives this lane, if its disabled lanes are zero or may be made so.
pub fn load_of(tracer: &Tracer, lane: Lane) -> Option<Portable> {
    let load = Portable::decode(tracer.module, lane.source.as_call()?)?.ok()?;
    let is_padded = load.pass_through().is_zero() || load.pass_through().is_undef();
    (is_padded && load.length().is_none()).then_some(load)
}

struct Reader<'a> {
    tracer: &'a mut Tracer,
    sizes_fit: bool,
}

impl Reader<'_> {
    fn left_over(&mut self, term: &Term) -> Option<Vec<Bound>> {
        let Some(Lane { source, index }) = term.guard else { return Some(Vec::new()) };
        let Bit::OnIf(comparisons) = masks::read(self.tracer, source, index)? else { return None };
        let mut bounds: Vec<Bound> =
            comparisons.into_iter().map(as_bound).collect::<Option<_>>()?;
        let bytes = term.narrows[0].bits() / 8;
        bounds.retain(|&bound| {
            let [left, right] = term.factors.map(|factor| {
                load_of(self.tracer, factor).is_some_and(|load| load.element_bytes == bytes)
                    && self.is_loaded_within(factor, bound)
            });
            // A float that is not finite survives a factor of zero.
            if bytes == 1 { !(left || right) } else { !(left && right) }
        });
        Some(bounds)
    }

    /// Whether the lane of a load is off unless `bound` holds.
    fn is_loaded_within(&mut self, lane: Lane, bound: Bound) -> bool {
        let mask = load_of(self.tracer, lane).expect("a load").mask();
        match masks::read(self.tracer, mask, lane.index) {
            Some(Bit::Off) => true,
            Some(Bit::OnIf(comparisons)) => {
                comparisons.into_iter().filter_map(as_bound).any(|own| self.implies(own, bound))
            }
            None => false,
        }
    }

    fn implies(&self, known: Bound, wanted: Bound) -> bool {
        let uncut = |size: Value| if size.is(LLVMTrunc) { size.operand(0) } else { size };
        let is_below_cap = |(size, cap)| size == known.size && wanted.number < cap;
        let is_same = known.size == wanted.size
            || capped(uncut(wanted.size)).is_some_and(is_below_cap)
            || uncut(wanted.size) == known.size && capped(known.size).is_some()
            || uncut(wanted.size) == uncut(known.size) && self.sizes_fit;
        is_same && known.number >= wanted.number
    }
}

fn as_bound(comparison: Comparison) -> Option<Bound> {
    let number = comparison.low.source.as_signed()?.checked_add(comparison.gap - 1)?;
    let size = comparison.high.source;
    let is_bound = comparison.signedness == Signedness::Signed && size.ty().lanes().is_none();
    (is_bound && (0..LARGEST_SIZE).contains(&number)).then_some(Bound { size, number })
}
