//! Extensions, and what the source says of them.
//!
//! Intervals often show that a sum does not wrap. Where only a flag or LLVM's known bits do, the
//! operation is noted, and extending its result extends its operands instead.

use super::{Form, TRUE, Term, Terms};
use crate::ir::Signedness::{self, Signed, Unsigned};
use rustc_hash::{FxHashMap, FxHashSet};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    ShiftLeft,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Promises {
    /// The operation does not wrap as an unsigned one, and as a signed one.
    pub is_exact: [bool; 2],
    pub is_nonnegative: bool,
}

#[derive(Default)]
pub(super) struct Extensions {
    /// For a result and a signedness in which it is exact, the operation that gave it.
    operations: FxHashMap<(Term, Signedness), (Arithmetic, Term, Term)>,
    nonnegative: FxHashSet<Term>,
    /// The extensions to 64 bits that have been derived from those two.
    derived: FxHashMap<(Term, Signedness), Term>,
}

impl Terms {
    /// The operation in the width of `left`; `None` for a shift by other than a constant below it.
    fn apply(&mut self, kind: Arithmetic, left: Term, right: Term) -> Option<Term> {
        let width = self.width(left);
        Some(match kind {
            Arithmetic::Add => self.sum(width, &[(left, 1), (right, 1)], 0),
            Arithmetic::Subtract => self.sum(width, &[(left, 1), (right, u64::MAX)], 0),
            Arithmetic::Multiply => self.multiply(left, right),
            Arithmetic::ShiftLeft => self.sum(width, &[(left, 1 << self.shift_count(right)?)], 0),
        })
    }

    pub fn shift_count(&self, count: Term) -> Option<u32> {
        let known = self.as_constant(count).filter(|&known| known < self.width(count).into());
        known.map(|known| known as u32)
    }

    pub fn arithmetic(
        &mut self,
        kind: Arithmetic,
        left: Term,
        right: Term,
        promises: Promises,
    ) -> Option<Term> {
        let result = self.apply(kind, left, right)?;
        let width = self.width(result);
        let exact = [Unsigned, Signed]
            .into_iter()
            .zip(promises.is_exact)
            .filter(|pair| pair.1)
            .map(|pair| pair.0);
        match *self.form(result) {
            _ if width == 64 => {}
            // Constants that break a promise give poison.
            Form::Constant(value) => {
                let mut is_broken = promises.is_nonnegative && value >> (width - 1) == 1;
                for signedness in exact {
                    let [left, right, wide] =
                        [left, right, result].map(|term| self.extend_plainly(term, 64, signedness));
                    let own = self.apply(kind, left, right)?;
                    is_broken |= own != wide && self.as_constant(own).is_some();
                }
                if is_broken {
                    return Some(self.undefined(width));
                }
            }
            Form::Sum(..) | Form::Product(..) => {
                for signedness in exact {
                    self.extensions
                        .operations
                        .entry((result, signedness))
                        .or_insert((kind, left, right));
                }
                self.extensions.nonnegative.extend(promises.is_nonnegative.then_some(result));
                // Twice a negative number wraps as an unsigned one.
                let grows = matches!(
                    (kind, self.as_constant(right)),
                    (Arithmetic::Multiply, Some(2..)) | (Arithmetic::ShiftLeft, Some(1..))
                );
                self.extensions.nonnegative.extend(
                    (self.compares_extended && grows && promises.is_exact == [true; 2])
                        .then_some(left),
                );
            }
            _ => {}
        }
        Some(result)
    }

    /// Truncates, or extends with zeros.
    pub fn resize(&mut self, term: Term, width: u32) -> Term {
        self.extend(term, width, Unsigned)
    }

    /// Truncates, or extends with the sign.
    pub fn resize_signed(&mut self, term: Term, width: u32) -> Term {
        self.extend(term, width, Signed)
    }

    pub fn extend(&mut self, term: Term, width: u32, signedness: Signedness) -> Term {
        if width <= self.width(term) {
            return self.slice(term, 0, width);
        }
        match self.derive(term, signedness) {
            Some(wide) => self.slice(wide, 0, width),
            None => self.extend_plainly(term, width, signedness),
        }
    }

    /// The first extension of a term that is never negative serves as the other one too.
    fn derive(&mut self, term: Term, signedness: Signedness) -> Option<Term> {
        if let Some(&wide) = self.extensions.derived.get(&(term, signedness)) {
            return Some(wide);
        }
        let is_nonnegative = self.extensions.nonnegative.contains(&term);
        // Taken out, since `(x + 1) - 1` may describe `x` by way of itself.
        let wide = match self.extensions.operations.remove(&(term, signedness)) {
            Some((kind, left, right)) => {
                let [left, right] =
                    [left, right].map(|operand| self.extend(operand, 64, signedness));
                self.apply(kind, left, right)?
            }
            None if is_nonnegative => self.extend_plainly(term, 64, Unsigned),
            None => return None,
        };
        self.extensions.derived.insert((term, signedness), wide);
        if is_nonnegative {
            self.extensions.derived.extend([((term, Signed), wide), ((term, Unsigned), wide)]);
        }
        Some(wide)
    }

    /// Both terms as 64 bits, if a promise has been used to extend one of them.
    pub(super) fn extended_alike(&mut self, pair: [Term; 2]) -> Option<[Term; 2]> {
        let is_derived = |&signedness: &Signedness| {
            pair.iter().any(|&term| self.extensions.derived.contains_key(&(term, signedness)))
        };
        let signedness = [Signed, Unsigned].into_iter().find(is_derived)?;
        Some(pair.map(|term| self.extend(term, 64, signedness)))
    }

    fn extend_plainly(&mut self, term: Term, width: u32, signedness: Signedness) -> Term {
        match (signedness, self.width(term)) {
            (Unsigned, _) => self.sum(width, &[(term, 1)], 0),
            (Signed, 1) => self.sum(width, &[(term, u64::MAX)], 0),
            (Signed, own) => {
                let biased = self.biased(term);
                self.sum(width, &[(biased, 1)], (1u64 << (own - 1)).wrapping_neg())
            }
        }
    }

    /// The term with its top bit flipped, which turns the signed order into the unsigned one.
    pub fn biased(&mut self, term: Term) -> Term {
        let width = self.width(term);
        self.sum(width, &[(term, 1)], 1 << (width - 1))
    }

    /// Whether the inputs keep every promise. One that no term has used may be behind known bits.
    pub(super) fn promises_hold(&mut self) -> Term {
        for (term, signedness) in Vec::from_iter(self.extensions.operations.keys().copied()) {
            self.derive(term, signedness);
        }
        let derived = Vec::from_iter(self.extensions.derived.clone());
        derived.into_iter().fold(TRUE, |all, ((term, signedness), wide)| {
            let plain = self.extend_plainly(term, 64, signedness);
            let holds = self.equal(plain, wide);
            self.and(all, holds)
        })
    }
}
