//! Every new access has the alignment that its message needs, given what the old ones state.

use super::access::{ANYWHERE, LaneAccess, Place};
use super::algebra::{TRUE, Term};
use super::proof::{Doubt, Proof, name};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// The alignment of the address that is `distance` bytes from one with `align`.
pub fn at_distance(align: u64, distance: u64) -> u64 {
    1 << (align | distance).trailing_zeros()
}

impl Proof<'_> {
    pub fn expect_alignment(&mut self) -> Result<(), Doubt> {
        let (old_side, new_side) = (self.old, self.new);
        let is_bound = |new: &&LaneAccess| new.align > 1 && new.place != ANYWHERE;
        let mut at_place: FxHashMap<Place, SmallVec<[usize; 2]>> = FxHashMap::default();
        // Accesses with one root and one guard tell of each other; the best aligned tells most.
        let mut best: FxHashMap<(Term, Term), &LaneAccess> = FxHashMap::default();
        for (at, old) in old_side.accesses.iter().enumerate() {
            at_place.entry(old.place).or_default().push(at);
            let known = best.entry((old.place.root, old.guard)).or_insert(old);
            if old.align > known.align {
                *known = old;
            }
        }
        for new in new_side.accesses.iter().filter(is_bound) {
            let is_aligned = |&at: &usize| {
                let old = &old_side.accesses[at];
                let known = best[&(old.place.root, old.guard)];
                at_distance(known.align, old.place.offset.wrapping_sub(known.place.offset))
                    >= new.align
            };
            let sources = at_place.get(&new.place).into_iter().flatten().copied();
            let aligned: SmallVec<[usize; 2]> = sources.filter(is_aligned).collect();
            if self.is_enabled_with_one_of(new, &aligned) {
                continue;
            }
            let excess = self.excess(new);
            if self.solver.terms.low_zeros(excess) < new.align.ilog2() {
                return Err(self.misalignment(new));
            }
        }
        Ok(())
    }

    /// The bits of an address that its alignment says are zero.
    fn excess(&mut self, access: &LaneAccess) -> Term {
        let Place { root, offset, .. } = access.place;
        self.solver.terms.sum(access.align.ilog2(), &[(root, 1)], offset)
    }

    fn is_misaligned(&mut self, access: &LaneAccess) -> Term {
        let (excess, terms) = (self.excess(access), &mut self.solver.terms);
        let zero = terms.constant(terms.width(excess), 0);
        let is_aligned = terms.equal(excess, zero);
        terms.and_not(access.guard, is_aligned)
    }

    fn misalignment(&mut self, new: &LaneAccess) -> Doubt {
        let mut source_is_aligned = TRUE;
        for old in self.old.accesses.iter().filter(|old| old.align > 1) {
            let is_broken = self.is_misaligned(old);
            source_is_aligned = self.solver.terms.and_not(source_is_aligned, is_broken);
        }
        let is_broken = self.is_misaligned(new);
        Doubt {
            what: format!("{} is not aligned to {} bytes", name(self.new, new, "new"), new.align),
            when: self.solver.terms.and(source_is_aligned, is_broken),
        }
    }
}
