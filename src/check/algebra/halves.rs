//! A 64-bit addition that is done in halves, for cpus that have no other:
//!
//!     low = x + base.low;   high = base.high + (low <u x);   {low, high} = base + zext(x)
//!
//! `x` may have a high half too, if it is a shifted index: that is then added to `high`.

use super::{Term, Terms};
use crate::ir::Signedness;
use rustc_hash::FxHashMap;

#[derive(Default)]
pub(super) struct Halves {
    /// The term that each pair of halves was cut from.
    wholes: FxHashMap<[Term; 2], Term>,
    /// The halves that were last cut with each low half.
    by_low: FxHashMap<Term, [Term; 2]>,
    /// The extended and shifted index that each pair of shifts gives the halves of.
    shifted: FxHashMap<[Term; 2], Term>,
    /// What each term was last tested to be below, which may be the other side of its sum.
    pub limits: FxHashMap<Term, Term>,
}

impl Terms {
    pub fn halve(&mut self, whole: Term) -> [Term; 2] {
        let halves = [0, 32].map(|from| self.slice(whole, from, 32));
        self.halves.wholes.insert(halves, whole);
        self.halves.by_low.insert(halves[0], halves);
        halves
    }

    /// Notes that `high`, which is `index >> count`, is the high half of `index << (32 - count)`.
    pub fn note_shift(&mut self, index: Term, count: u32, signedness: Signedness, high: Term) {
        if self.width(index) != 32 {
            return;
        }
        let wide = self.extend(index, 64, signedness);
        // The copies of the sign are also the high half of the index itself.
        for shift in [32 - count]
            .into_iter()
            .chain((signedness == Signedness::Signed && count == 31).then_some(0))
        {
            let [low, whole] = [32, 64].map(|width| self.sum(width, &[(wide, 1 << shift)], 0));
            self.halves.shifted.insert([low, high], whole);
        }
    }

    pub fn join_halves(&mut self, [low, high]: [Term; 2]) -> Term {
        if let Some(&added) = self.halves.limits.get(&low) {
            let carry = self.below(low, added);
            let before = [(low, added), (high, carry)]
                .map(|(half, part)| self.sum(32, &[(half, 1), (part, u64::MAX)], 0));
            if let Some(&base) = self.halves.wholes.get(&before) {
                let added = self.resize(added, 64);
                return self.sum(64, &[(base, 1), (added, 1)], 0);
            }
            if let Some(&base) = self.halves.by_low.get(&before[0])
                && let rest = self.sum(32, &[(before[1], 1), (base[1], u64::MAX)], 0)
                && let Some(&added) = self.halves.shifted.get(&[added, rest])
            {
                return self.sum(64, &[(self.halves.wholes[&base], 1), (added, 1)], 0);
            }
        }
        self.halves.wholes.get(&[low, high]).copied().unwrap_or_else(|| self.join(64, &[low, high]))
    }
}
