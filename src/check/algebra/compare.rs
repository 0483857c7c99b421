//! Comparisons. An equation is divided and narrowed as far as it goes, so that comparing two
//! addresses and comparing the indices that they were made from give the same term.

use super::linear::nearest;
use super::{Bitwise, FALSE, Form, Linear, TRUE, Term, Terms};

/// The inverse of an odd number modulo `2^64`; each of Newton's steps doubles the right bits.
fn inverse(odd: u64) -> u64 {
    (0..5).fold(odd, |guess, _| guess.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(guess))))
}

pub fn greatest_divisor(left: i128, right: i128) -> i128 {
    if right == 0 { left.abs() } else { greatest_divisor(right, left % right) }
}

impl Terms {
    pub fn equal(&mut self, left: Term, right: Term) -> Term {
        self.differ_by(left, right, 0)
    }

    /// Whether `left = right + distance`.
    pub fn differ_by(&mut self, left: Term, right: Term, distance: u64) -> Term {
        if let Some(&known) = self.equations.get(&(left, right, distance)) {
            return known;
        }
        let equation = self.equate(left, right, distance);
        self.equations.insert((left, right, distance), equation);
        equation
    }

    fn equate(&mut self, left: Term, right: Term, distance: u64) -> Term {
        // A value that was replaced by a constant in disabled lanes is compared as itself.
        for (one, other, distance) in
            [(left, right, distance), (right, left, distance.wrapping_neg())]
        {
            if let Some((condition, arms)) = self.as_masked(one) {
                let [on, off] = arms.map(|arm| self.differ_by(arm, other, distance));
                return self.select(condition, on, off);
            }
        }
        if (self.as_constant(right), distance) == (Some(0), 0)
            && let Some((one, other)) = self.as_or_or_maximum(left)
        {
            let [one, other] = [one, other].map(|side| self.equal(side, right));
            return self.and(one, other);
        }
        // Indices are equal exactly when the extensions in their addresses are.
        if self.compares_extended
            && distance == 0
            && let Some([left, right]) = self.extended_alike([left, right])
        {
            return self.equal(left, right);
        }
        let mut difference = Linear::new(self.width(left), distance.wrapping_neg());
        self.add_to(&mut difference, left, 1);
        self.add_to(&mut difference, right, u64::MAX);
        self.is_zero(difference)
    }

    /// The condition and the arms of a select that has a constant arm, or of some bits of one.
    fn as_masked(&mut self, term: Term) -> Option<(Term, [Term; 2])> {
        let (whole, from) = match *self.form(term) {
            Form::Slice(whole, from) => (whole, from),
            _ => (term, 0),
        };
        let Form::Select(condition, on, off) = *self.form(whole) else { return None };
        self.as_constant(on).or(self.as_constant(off))?;
        let width = self.width(term);
        Some((condition, [on, off].map(|arm| self.slice(arm, from, width))))
    }

    /// The same bit as `bit`. An equation in it comes with what it implies: the equations of its low
    /// 16 bits and fewer, which the solver would otherwise take for unrelated.
    pub fn with_low_equations(&mut self, bit: Term) -> Term {
        let Form::IsZero(difference) = *self.form(bit) else { return bit };
        (1..=self.width(difference).min(16)).fold(bit, |all, width| {
            let mut sum = Linear::new(self.width(difference), 0);
            self.add_to(&mut sum, difference, 1);
            let low = self.rescale(&sum, width, |factor| factor);
            let low = self.is_zero(low);
            self.and(all, low)
        })
    }

    /// The operands of a term that is zero exactly if both are.
    fn as_or_or_maximum(&self, term: Term) -> Option<(Term, Term)> {
        match *self.form(term) {
            Form::Bitwise(Bitwise::Or, one, other) => Some((one, other)),
            Form::Select(test, on, off) if *self.form(test) == Form::Below(off, on) => {
                Some((on, off))
            }
            _ => None,
        }
    }

    /// The sum with `change` applied to every factor and to the constant, in `width` bits.
    fn rescale(&mut self, sum: &Linear, width: u32, change: impl Fn(u64) -> u64) -> Linear {
        let mut scaled = Linear::new(width, change(sum.constant));
        for addend in &sum.addends {
            self.add_run(&mut scaled, *addend, change(addend.factor));
        }
        scaled
    }

    fn is_zero(&mut self, mut sum: Linear) -> Term {
        self.collect(&mut sum);
        let shift = sum.addends.iter().fold(0, |all, addend| all | addend.factor).trailing_zeros();
        if sum.constant.trailing_zeros() < shift {
            return FALSE;
        }
        let Some(odd) = sum.addends.iter().find(|addend| addend.factor % 2 == 1).copied() else {
            if sum.addends.is_empty() {
                return TRUE;
            }
            let divided = self.rescale(&sum, sum.width - shift, |factor| factor >> shift);
            return self.is_zero(divided);
        };
        if let Some(decided) = self.is_zero_by_bounds(&sum) {
            return decided;
        }
        if odd.factor != 1 {
            let inverse = inverse(odd.factor);
            sum = self.rescale(&sum, sum.width, |factor| factor.wrapping_mul(inverse));
            self.collect(&mut sum);
            if let Some(decided) = self.is_zero_by_bounds(&sum) {
                return decided;
            }
        }
        if sum.width > 1 {
            let term = self.finish(sum);
            return self.make(Form::IsZero(term), 1);
        }
        let addends = sum.addends.iter().flat_map(|addend| addend.terms());
        addends.fold([TRUE, FALSE][sum.constant as usize], |is_even, term| {
            let bit = self.slice(term, 0, 1);
            self.bitwise(Bitwise::Xor, is_even, bit)
        })
    }

    /// Decides or narrows the equation, if the sum can reach only one multiple of its modulus.
    fn is_zero_by_bounds(&mut self, sum: &Linear) -> Option<Term> {
        let width = sum.width;
        let (low, high) = self.bounds(&sum.addends, sum.constant, width)?;
        let zero = high >> width << width;
        if zero < low {
            return Some(FALSE);
        }
        if zero - low >= 1 << width {
            return None;
        }
        let factors = sum.addends.iter().map(|addend| nearest(addend.factor, width));
        let step = factors.fold(0, greatest_divisor);
        if step != 0 && (zero - i128::from(sum.constant)) % step != 0 {
            return Some(FALSE);
        }
        // At either end, each bit has one value: this is "none" or "all" of a packed mask.
        let are_bits = sum.addends.iter().all(|addend| self.width(addend.term) == 1);
        if are_bits && (zero == low || zero == high) {
            let mut all = TRUE;
            for addend in &sum.addends {
                let is_on = (nearest(addend.factor, width) > 0) == (zero == high);
                for bit in addend.terms() {
                    all = if is_on { self.and(all, bit) } else { self.and_not(all, bit) };
                }
            }
            return Some(all);
        }
        let needed = (high - zero).max(zero - low).max(1).ilog2() + 1;
        (needed < width).then(|| {
            let narrow = self.rescale(sum, needed, |factor| factor);
            self.is_zero(narrow)
        })
    }

    /// Unsigned less-than.
    pub fn below(&mut self, left: Term, right: Term) -> Term {
        if self.width(left) == 32 {
            self.halves.limits.insert(left, right);
        }
        match (self.as_constant(left), self.as_constant(right)) {
            (Some(left), Some(right)) => [FALSE, TRUE][usize::from(left < right)],
            _ if let Some((low, high, 1..)) = self.as_flags(left, right) => self.and_not(high, low),
            (_, Some(0)) => FALSE,
            (_, Some(limit)) if self.most(left) < limit => TRUE,
            (Some(0), _) => {
                let is_zero = self.equal(right, left);
                self.not(is_zero)
            }
            // `x < c` is the opposite of `c - 1 < x`.
            (_, Some(limit)) => {
                let last = self.constant(self.width(left), limit - 1);
                let above = self.below(last, left);
                self.not(above)
            }
            _ => self.make(Form::Below(left, right), 1),
        }
    }
}
