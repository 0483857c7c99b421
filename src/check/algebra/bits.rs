//! Bit fields and bitwise operations.

use super::linear::{Addend, nearest};
use super::{FALSE, Form, Linear, TRUE, Term, Terms, ones};
use smallvec::SmallVec;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Bitwise {
    And,
    Or,
    Xor,
}

impl Bitwise {
    pub(super) fn apply(self, left: u64, right: u64) -> u64 {
        match self {
            Bitwise::And => left & right,
            Bitwise::Or => left | right,
            Bitwise::Xor => left ^ right,
        }
    }
}

/// Terms, each with the position of its lowest bit.
type Fields = SmallVec<[(Term, u32); 4]>;

/// Ones from the top set bit of `value` down.
fn smear(value: u64) -> u64 {
    u64::MAX.checked_shr(value.leading_zeros()).unwrap_or(0)
}

impl Terms {
    /// A sum in which nothing carries, as its fields and its constant bits.
    pub(super) fn fields(&mut self, term: Term) -> Option<(Fields, u64)> {
        let Form::Sum(addends, constant) = self.form(term).clone() else { return None };
        let (width, mut taken) = (self.width(term), constant);
        for addend in addends.iter() {
            let at = addend.factor.trailing_zeros();
            let bits = smear(self.most(addend.term)) << at & ones(width);
            if addend.count > 1 || !addend.factor.is_power_of_two() || bits & taken != 0 {
                return None;
            }
            taken |= bits;
        }
        let field = |addend: &Addend| {
            let at = addend.factor.trailing_zeros();
            (self.slice(addend.term, 0, self.width(addend.term).min(width - at)), at)
        };
        Some((addends.iter().map(field).collect(), constant))
    }

    /// `width` bits of `term`, from bit `from` up.
    pub fn slice(&mut self, term: Term, from: u32, width: u32) -> Term {
        if width == self.width(term) {
            return term;
        }

        match self.form(term).clone() {
            Form::Constant(value) => self.constant(width, value >> from),
            _ if self.most(term) >> from == 0 => self.constant(width, 0),
            Form::Slice(whole, start) => self.slice(whole, start + from, width),
            Form::Sum(..) | Form::Product(..) if from == 0 => self.sum(width, &[(term, 1)], 0),
            Form::Sum(..) if let Some(slice) = self.slice_fields(term, from, width) => slice,
            Form::Sum(..) if let Some(slice) = self.slice_above_carries(term, from, width) => slice,
            _ => self.make(Form::Slice(term, from), width),
        }
    }

    fn slice_fields(&mut self, term: Term, from: u32, width: u32) -> Option<Term> {
        let (fields, constant) = self.fields(term)?;
        let mut sum = Linear::new(width, constant >> from);
        for (field, at) in fields {
            let (start, end) = (at.max(from), (at + self.width(field)).min(from + width));
            if start < end {
                let part = self.slice(field, start - at, end - start);
                self.add_to(&mut sum, part, 1 << (start - from));
            }
        }
        Some(self.finish(sum))
    }

    /// The upper part of a sum, if the lower part always carries the same amount into it.
    fn slice_above_carries(&mut self, term: Term, from: u32, width: u32) -> Option<Term> {
        let Form::Sum(addends, constant) = self.form(term).clone() else { return None };
        let whole = self.width(term);
        // Ways to choose a factor's share in the lower part. A term that is in several fields, as
        // itself or negated, has one factor that spans them.
        let shares: [&dyn Fn(u64) -> u64; 3] = [
            &|factor| if factor.trailing_zeros() >= from { 0 } else { factor },
            &|factor| factor & ones(from),
            &|factor| nearest(factor & ones(from), from) as u64 & ones(whole),
        ];
        let (share, carry) = shares.into_iter().find_map(|share| {
            let lower = |addend: &Addend| Addend { factor: share(addend.factor), ..*addend };
            let lower: SmallVec<[Addend; 4]> = addends.iter().map(lower).collect();
            let (low, high) = self.bounds(&lower, constant, whole)?;
            (low >> from == high >> from).then_some((share, low >> from))
        })?;
        let mut sum = Linear::new(width, carry as u64);
        for &addend in addends.iter() {
            let upper = addend.factor.wrapping_sub(share(addend.factor)) & ones(whole);
            self.add_run(&mut sum, addend, (nearest(upper, whole) >> from) as u64);
        }
        Some(self.finish(sum))
    }

    /// The parts side by side, the first lowest, with zeros above them up to `width`.
    pub fn join(&mut self, width: u32, parts: &[Term]) -> Term {
        if let &[part] = parts
            && self.width(part) == width
        {
            return part;
        }
        let (mut sum, mut at) = (Linear::new(width, 0), 0);
        for &part in parts {
            self.add_to(&mut sum, part, 1 << at);
            at += self.width(part);
        }
        self.finish(sum)
    }

    /// A term that one bit decides: the bit, and the values with it on and off.
    pub(super) fn two_values(&self, term: Term) -> Option<(Term, u64, u64)> {
        match *self.form(term) {
            Form::Constant(value) => Some((TRUE, value, 0)),
            Form::Select(bit, on, off) => {
                Some((bit, self.as_constant(on)?, self.as_constant(off)?))
            }
            Form::Sum(ref addends, off) => match addends[..] {
                [Addend { term: bit, count: 1, factor }] if self.width(bit) == 1 => {
                    Some((bit, off.wrapping_add(factor) & ones(self.width(term)), off))
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// Two terms that are each 0 or one same word: the bits that decide them, and the word.
    pub(super) fn as_flags(&mut self, left: Term, right: Term) -> Option<(Term, Term, u64)> {
        let pair = [self.two_values(left)?, self.two_values(right)?];
        let [(first, one), (second, other)] = pair.map(|values| match values {
            (_, 0, 0) => (Some(FALSE), 0),
            (bit, word, 0) => (Some(bit), word),
            (bit, 0, word) => (Some(self.not(bit)), word),
            _ => (None, 0),
        });
        (one == other || one.min(other) == 0).then_some((first?, second?, one | other))
    }

    /// The bits that may be set.
    pub fn possible_bits(&mut self, term: Term) -> u64 {
        if let Some((fields, constant)) = self.fields(term) {
            let bits = fields.iter().map(|&(field, at)| smear(self.most(field)) << at);
            return bits.fold(constant, |all, bits| all | bits);
        }
        let Form::Sum(addends, constant) = self.form(term) else {
            return self.as_constant(term).unwrap_or(smear(self.most(term)));
        };
        let steps = addends.iter().fold(0, |all, addend| all | addend.factor);
        (u64::MAX << steps.trailing_zeros() | constant) & smear(self.most(term))
    }

    fn keep_bits(&mut self, term: Term, mask: u64) -> Term {
        let (width, possible) = (self.width(term), self.possible_bits(term));
        if possible & !mask == 0 {
            return term;
        }
        let (mut sum, mut left) = (Linear::new(width, 0), mask);
        while left & possible != 0 {
            let from = left.trailing_zeros();
            let length = (left >> from).trailing_ones();
            let field = self.slice(term, from, length);
            self.add_to(&mut sum, field, 1 << from);
            left &= !(ones(length) << from);
        }
        self.finish(sum)
    }

    fn gate(&mut self, operation: Bitwise, left: Term, right: Term) -> Term {
        match operation {
            Bitwise::And => self.and(left, right),
            Bitwise::Or => self.or(left, right),
            Bitwise::Xor => {
                let (low, high) = (left.min(right), left.max(right));
                let opposite = self.not(high);
                self.select(low, opposite, high)
            }
        }
    }

    pub fn bitwise(&mut self, operation: Bitwise, left: Term, right: Term) -> Term {
        let width = self.width(left);
        if width == 1 {
            return self.gate(operation, left, right);
        }
        if let Some((first, second, word)) = self.as_flags(left, right) {
            let bit = self.gate(operation, first, second);
            return self.sum(width, &[(bit, word)], 0);
        }
        let (left, right) =
            if self.as_constant(left).is_some() { (right, left) } else { (left, right) };
        match (operation, self.as_constant(right)) {
            (_, Some(second)) if let Some(first) = self.as_constant(left) => {
                self.constant(width, operation.apply(first, second))
            }
            (Bitwise::And, Some(mask)) => self.keep_bits(left, mask),
            (Bitwise::Or, Some(mask)) => {
                let rest = self.keep_bits(left, !mask & ones(width));
                self.sum(width, &[(rest, 1)], mask)
            }
            (Bitwise::Xor, Some(mask)) if mask == ones(width) => {
                self.sum(width, &[(left, u64::MAX)], mask)
            }
            (Bitwise::Or | Bitwise::Xor, _)
                if self.possible_bits(left) & self.possible_bits(right) == 0 =>
            {
                self.sum(width, &[(left, 1), (right, 1)], 0)
            }
            _ => self.make(Form::Bitwise(operation, left.min(right), left.max(right)), width),
        }
    }

    pub fn count_ones(&mut self, term: Term) -> Term {
        let width = self.width(term);
        let bits: Vec<(Term, u64)> = (0..width).map(|at| (self.slice(term, at, 1), 1)).collect();
        self.sum(width, &bits, 0)
    }
}
