//! A 64-bit addition that is done in halves, for cpus that have no other:
//!
//!     low = x + base.low;   high = base.high + (low <u x);   {low, high} = base + zext(x)

use super::{Term, Terms};
use rustc_hash::FxHashMap;

#[derive(Default)]
pub(super) struct Halves {
    /// The term that each pair of halves was cut from.
    wholes: FxHashMap<[Term; 2], Term>,
    /// What each term was last tested to be below, which may be the other side of its sum.
    pub limits: FxHashMap<Term, Term>,
}

impl Terms {
    pub fn halve(&mut self, whole: Term) -> [Term; 2] {
        let halves = [0, 32].map(|from| self.slice(whole, from, 32));
        self.halves.wholes.insert(halves, whole);
        halves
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
        }
        self.halves.wholes.get(&[low, high]).copied().unwrap_or_else(|| self.join(64, &[low, high]))
    }
}
