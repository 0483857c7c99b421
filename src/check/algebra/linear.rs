//! Sums. They are the normal form of addresses, and of bit fields and extensions too: joining two
//! fields is `low + 2^k * high`, and a sign extension is `zext(x + 2^(w-1)) - 2^(w-1)`.

use super::{Form, Term, Terms, ones};
use smallvec::SmallVec;

/// `factor` times each of `count` terms with consecutive numbers. Only one-bit symbols form runs,
/// which keeps each prefix sum of a mask at one addend.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Addend {
    pub term: Term,
    pub count: u32,
    pub factor: u64,
}

impl Addend {
    pub fn terms(self) -> impl Iterator<Item = Term> {
        (self.term.0..self.term.0 + self.count).map(Term)
    }
}

/// A sum that is being built, modulo `2^width`.
pub struct Linear {
    pub(super) width: u32,
    pub(super) addends: SmallVec<[Addend; 4]>,
    pub(super) constant: u64,
}

impl Linear {
    pub fn new(width: u32, constant: u64) -> Linear {
        Linear { width, addends: SmallVec::new(), constant }
    }

    fn add_constant(&mut self, value: u64, factor: u64) {
        self.constant = self.constant.wrapping_add(value.wrapping_mul(factor));
    }
}

/// The integer nearest to 0 among those that `factor` stands for; a top bit alone is positive.
pub(super) fn nearest(factor: u64, width: u32) -> i128 {
    i128::from(factor) - if factor > 1 << (width - 1) { 1 << width } else { 0 }
}

/// Products of longer sums are not multiplied out.
const MOST_MONOMIALS: usize = 64;

impl Terms {
    /// Adds `factor` times the unsigned value of `term`, whatever its width.
    pub fn add_to(&mut self, sum: &mut Linear, term: Term, factor: u64) {
        let factor = factor & ones(sum.width);
        if factor == 0 {
            return;
        }
        let width = self.width(term);
        // Then bits above the term's own would fall off the sum's top.
        let wraps_alike = width + factor.trailing_zeros() >= sum.width;
        match self.form(term).clone() {
            Form::Constant(value) => sum.add_constant(value, factor),
            Form::Sum(addends, constant) if wraps_alike => {
                sum.add_constant(constant, factor);
                for addend in addends.iter() {
                    self.add_run(sum, *addend, addend.factor.wrapping_mul(factor));
                }
            }
            Form::Sum(..) if let Some((fields, constant)) = self.fields(term) => {
                sum.add_constant(constant, factor);
                for (field, at) in fields {
                    self.add_to(sum, field, factor << at);
                }
            }
            Form::Sum(addends, constant)
                if let Some((low, high)) = self.bounds(&addends, constant, width)
                    && low >> width == high >> width =>
            {
                sum.add_constant((i128::from(constant) - (low >> width << width)) as u64, factor);
                for addend in addends.iter() {
                    let own = nearest(addend.factor, width) as u64;
                    self.add_run(sum, *addend, own.wrapping_mul(factor));
                }
            }
            // It may wrap, but its low bits are constant.
            Form::Sum(addends, constant)
                if let low @ 1.. =
                    addends.iter().fold(0, |all, addend| all | addend.factor).trailing_zeros() =>
            {
                sum.add_constant(constant & ones(low), factor);
                let high = self.slice(term, low, width - low);
                self.add_to(sum, high, factor << low);
            }
            Form::Slice(whole, 0) if self.most(whole) <= ones(width) => {
                self.add_to(sum, whole, factor)
            }
            Form::Slice(whole, from) if wraps_alike && from + width < self.width(whole) => {
                let rest = self.slice(whole, from, self.width(whole) - from);
                self.add_to(sum, rest, factor);
            }
            Form::Product(left, right) if width > sum.width => {
                let (left, right) =
                    (self.sum(sum.width, &[(left, 1)], 0), self.sum(sum.width, &[(right, 1)], 0));
                let narrow = self.multiply(left, right);
                self.add_to(sum, narrow, factor);
            }
            Form::Select(..) if let Some((bit, on, off)) = self.two_values(term) => {
                sum.add_constant(off, factor);
                self.add_to(sum, bit, on.wrapping_sub(off).wrapping_mul(factor));
            }
            _ => sum.addends.push(Addend { term, count: 1, factor }),
        }
    }

    pub(super) fn add_run(&mut self, sum: &mut Linear, run: Addend, factor: u64) {
        match run.count {
            1 => self.add_to(sum, run.term, factor),
            _ => sum.addends.push(Addend { factor, ..run }),
        }
    }

    /// The least and the greatest value of a sum before it wraps, with `nearest` factors.
    pub(super) fn bounds(
        &self,
        addends: &[Addend],
        constant: u64,
        width: u32,
    ) -> Option<(i128, i128)> {
        let (mut low, mut high) = (i128::from(constant), i128::from(constant));
        for addend in addends {
            let most = i128::from(self.most(addend.term)) * i128::from(addend.count);
            let extreme = nearest(addend.factor, width).checked_mul(most)?;
            (low, high) = (low.checked_add(extreme.min(0))?, high.checked_add(extreme.max(0))?);
        }
        high.checked_sub(low).map(|_| (low, high))
    }

    /// Sorts the addends and joins like ones, by a sweep over the places where the factor changes.
    pub(super) fn collect(&self, sum: &mut Linear) {
        sum.constant &= ones(sum.width);
        let mut steps: SmallVec<[(u32, u64); 8]> = SmallVec::new();
        for Addend { term, count, factor } in sum.addends.drain(..) {
            steps.extend([(term.0, factor), (term.0 + count, factor.wrapping_neg())]);
        }
        steps.sort_unstable_by_key(|step| step.0);
        let is_bit = |term: Term| {
            self.width(term) == 1 && *self.form(term) == Form::Symbol && !self.is_undefined(term)
        };
        let mut factor = 0u64;
        for pair in steps.windows(2) {
            factor = factor.wrapping_add(pair[0].1) & ones(sum.width);
            let (term, count) = (Term(pair[0].0), pair[1].0 - pair[0].0);
            match sum.addends.last_mut() {
                _ if factor == 0 || count == 0 => {}
                Some(last)
                    if (last.term.0 + last.count, last.factor) == (term.0, factor)
                        && is_bit(last.term)
                        && is_bit(term) =>
                {
                    last.count += count
                }
                _ => sum.addends.push(Addend { term, count, factor }),
            }
        }
    }

    pub fn finish(&mut self, mut sum: Linear) -> Term {
        self.collect(&mut sum);
        match (&sum.addends[..], sum.constant) {
            ([], constant) => self.constant(sum.width, constant),
            (&[Addend { term, count: 1, factor: 1 }], 0) if self.width(term) >= sum.width => {
                self.slice(term, 0, sum.width)
            }
            (&[Addend { term, count: 1, .. }], 1) if sum.width == 1 => {
                let bit = self.slice(term, 0, 1);
                self.not(bit)
            }
            (addends, constant) => self.make(Form::Sum(addends.into(), constant), sum.width),
        }
    }

    /// `constant` plus the multiples, in `width` bits.
    pub fn sum(&mut self, width: u32, multiples: &[(Term, u64)], constant: u64) -> Term {
        let mut sum = Linear::new(width, constant);
        for &(term, factor) in multiples {
            self.add_to(&mut sum, term, factor);
        }
        self.finish(sum)
    }

    /// A sum as it is when `bit` is on, if that is one of its addends or the opposite of one.
    pub fn given(&mut self, term: Term, bit: Term) -> Term {
        let Form::Sum(addends, _) = self.form(term) else { return term };
        let opposite = if let Form::Not(inner) = *self.form(bit) { inner } else { bit };
        match addends
            .iter()
            .find(|addend| addend.count == 1 && [bit, opposite].contains(&addend.term))
        {
            Some(&Addend { term: own, factor, .. }) => {
                let value = if own == bit { factor } else { 0 };
                self.sum(self.width(term), &[(term, 1), (own, factor.wrapping_neg())], value)
            }
            None => term,
        }
    }

    /// A term as one without a constant addend, and that constant.
    pub fn split_constant(&mut self, term: Term) -> (Term, u64) {
        match *self.form(term) {
            Form::Constant(constant) | Form::Sum(_, constant) if constant != 0 => {
                (self.sum(self.width(term), &[(term, 1)], constant.wrapping_neg()), constant)
            }
            _ => (term, 0),
        }
    }

    pub fn multiply(&mut self, left: Term, right: Term) -> Term {
        let width = self.width(left);
        let [first, second] = [left, right].map(|term| {
            let mut sum = Linear::new(width, 0);
            self.add_to(&mut sum, term, 1);
            sum
        });
        let length = |sum: &Linear| sum.addends.iter().map(|run| run.count as usize).sum::<usize>();
        if length(&first) * length(&second) > MOST_MONOMIALS {
            return self.make(Form::Product(left.min(right), left.max(right)), width);
        }
        let mut product = Linear::new(width, 0);
        self.add_to(&mut product, left, second.constant);
        for other in &second.addends {
            self.add_run(&mut product, *other, other.factor.wrapping_mul(first.constant));
            for own in &first.addends {
                for (x, y) in own.terms().flat_map(|x| other.terms().map(move |y| (x, y))) {
                    let monomial = self.make(Form::Product(x.min(y), x.max(y)), width);
                    self.add_to(&mut product, monomial, own.factor.wrapping_mul(other.factor));
                }
            }
        }
        self.finish(product)
    }
}
