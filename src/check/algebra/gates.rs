//! Logic on bits, and selects.

use super::{FALSE, Form, TRUE, Term, Terms, Undefined};

impl Terms {
    pub fn not(&mut self, bit: Term) -> Term {
        match *self.form(bit) {
            Form::Constant(value) => [TRUE, FALSE][value as usize],
            Form::Not(inner) => inner,
            _ => self.make(Form::Not(bit), 1),
        }
    }

    pub fn and(&mut self, left: Term, right: Term) -> Term {
        match (left.min(right), left.max(right)) {
            (FALSE, _) => FALSE,
            (TRUE, other) => other,
            (low, high) if low == high => low,
            (low, high) if *self.form(high) == Form::Not(low) => FALSE,
            (low, high) => self.make(Form::And(low, high), 1),
        }
    }

    pub fn and_not(&mut self, left: Term, right: Term) -> Term {
        let opposite = self.not(right);
        self.and(left, opposite)
    }

    pub fn or(&mut self, left: Term, right: Term) -> Term {
        let opposite = self.not(left);
        let neither = self.and_not(opposite, right);
        self.not(neither)
    }

    /// A select with a constant arm, as its two arms, each with the bit that chooses it.
    pub fn as_cases(&mut self, term: Term) -> Option<[(Term, Term); 2]> {
        let Form::Select(bit, on, off) = *self.form(term) else { return None };
        self.as_constant(on).or(self.as_constant(off))?;
        Some([(bit, on), (self.not(bit), off)])
    }

    /// The `y` of `either = x | y`.
    fn other_disjunct(&mut self, either: Term, x: Term) -> Option<Term> {
        let Form::Not(neither) = *self.form(either) else { return None };
        let Form::And(left, right) = *self.form(neither) else { return None };
        let (left, right) = (self.not(left), self.not(right));
        [(left, right), (right, left)].into_iter().find(|pair| pair.0 == x).map(|pair| pair.1)
    }

    pub fn select(&mut self, condition: Term, on: Term, off: Term) -> Term {
        // As a gate, an undefined arm could no longer be told from a defined one.
        let is_gate = self.width(on) == 1
            && self.undefinedness(on).max(self.undefinedness(off)) == Undefined::No;
        match (condition, on, off) {
            (TRUE, ..) => on,
            (FALSE, ..) => off,
            _ if on == off => on,
            _ if let Form::Not(inner) = *self.form(condition) => self.select(inner, off, on),
            (_, _, FALSE) if is_gate => self.and(condition, on),
            (_, FALSE, _) if is_gate => self.and_not(off, condition),
            (_, TRUE, _) if is_gate => self.or(condition, off),
            (_, _, TRUE) if is_gate => {
                let fails = self.and_not(condition, on);
                self.not(fails)
            }
            // Clamping a value to its own upper bound does nothing.
            _ if let Form::Below(limit, tested) = *self.form(condition)
                && tested == off
                && self.as_constant(on) == Some(self.most(off))
                && self
                    .as_constant(limit)
                    .is_some_and(|limit| limit >= self.most(off).saturating_sub(1)) =>
            {
                off
            }
            // Predicates that are kept in words.
            _ if (self.as_constant(on).is_none() || self.as_constant(off).is_none())
                && let Some((on_bit, off_bit, word)) = self.as_flags(on, off) =>
            {
                let bit = self.select(condition, on_bit, off_bit);
                self.sum(self.width(on), &[(bit, word)], 0)
            }
            // `c ? x | y : x` is `x | (c & y)`, which mentions `x` once.
            _ if let Some(extra) = self.other_disjunct(on, off) => {
                let taken = self.and(condition, extra);
                self.or(off, taken)
            }
            _ if let Some(extra) = self.other_disjunct(off, on) => {
                let taken = self.and_not(extra, condition);
                self.or(on, taken)
            }
            _ => self.make(Form::Select(condition, on, off), self.width(on)),
        }
    }
}
