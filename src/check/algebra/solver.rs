//! Reasoning by cases over the bits that guards and selects depend on.
//!
//! A comparison counts as a free bit here. That allows more cases than can happen, so whatever
//! holds in all of them is true.

use super::{FALSE, Form, Linear, TRUE, Term, Terms, Undefined};

/// The most case splits for one question; past them, the answer is that nothing was shown.
const MOST_SPLITS: u32 = 20_000;

#[derive(Default)]
pub struct Solver {
    pub terms: Terms,
    /// What the current case says of each term.
    values: Vec<Option<bool>>,
    assigned: Vec<Term>,
    /// Assigned gates that leave a choice for their operands.
    choices: Vec<Term>,
    splits: u32,
}

impl Solver {
    pub(super) fn value(&self, bit: Term) -> Option<bool> {
        match *self.terms.form(bit) {
            Form::Constant(value) => Some(value != 0),
            Form::Not(inner) => self.value(inner).map(|value| !value),
            _ => self.values.get(bit.0 as usize).copied().flatten(),
        }
    }

    /// Narrows the case; `false` if that contradicts it at once.
    pub fn assume(&mut self, bit: Term, value: bool) -> bool {
        self.values.resize(self.terms.entries.len(), None);
        let mut pending: smallvec::SmallVec<[_; 8]> = smallvec::smallvec![(bit, value)];
        while let Some((bit, value)) = pending.pop() {
            match (self.value(bit), self.terms.form(bit)) {
                (Some(known), _) if known == value => continue,
                (Some(_), _) => return false,
                (_, &Form::Not(inner)) => {
                    pending.push((inner, !value));
                    continue;
                }
                (_, &Form::And(left, right)) if value => {
                    pending.extend([(left, true), (right, true)])
                }
                (_, Form::And(..) | Form::Select(..)) => self.choices.push(bit),
                _ => {}
            }
            self.values[bit.0 as usize] = Some(value);
            self.assigned.push(bit);
        }
        true
    }

    /// Runs `work`, and then takes back what it assumed.
    pub fn within<T>(&mut self, work: impl FnOnce(&mut Solver) -> T) -> T {
        let (assigned, choices) = (self.assigned.len(), self.choices.len());
        let outcome = work(self);
        for bit in self.assigned.drain(assigned..) {
            self.values[bit.0 as usize] = None;
        }
        self.choices.truncate(choices);
        outcome
    }

    /// Whether `bit` is shown to be false throughout the current case.
    pub fn never(&mut self, bit: Term) -> bool {
        self.value(bit) == Some(false)
            || self.within(|solver| !solver.assume(bit, true) || solver.is_impossible())
    }

    pub fn implies(&mut self, premise: Term, conclusion: Term) -> bool {
        let exception = self.terms.and_not(premise, conclusion);
        self.never(exception)
    }

    fn is_impossible(&mut self) -> bool {
        self.splits = 0;
        self.within(|solver| solver.search(solver.choices.clone()))
    }

    /// The two ways to meet an assigned gate, each of two assumptions.
    fn ways(&self, gate: Term) -> [[(Term, bool); 2]; 2] {
        let value = self.value(gate) == Some(true);
        match *self.terms.form(gate) {
            Form::And(left, right) => {
                [[(left, false), (TRUE, true)], [(left, true), (right, false)]]
            }
            Form::Select(bit, on, off) => {
                [[(bit, true), (on, value)], [(bit, false), (off, value)]]
            }
            _ => unreachable!("only gates leave a choice"),
        }
    }

    /// New gates go where the met one was, so that those of the question, the last, stay last.
    fn take(&mut self, way: [(Term, bool); 2], open: &mut Vec<Term>, at: usize) -> bool {
        let before = self.choices.len();
        let is_consistent = way.into_iter().all(|(bit, value)| self.assume(bit, value));
        open.splice(at..at, self.choices[before..].iter().copied());
        is_consistent
    }

    /// Whether every way to meet the `open` gates ends in a contradiction.
    fn search(&mut self, mut open: Vec<Term>) -> bool {
        loop {
            let is_blocked = |way: &[(Term, bool); 2]| {
                way.iter().any(|&(bit, value)| self.value(bit) == Some(!value))
            };
            let forced = open.iter().rposition(|&gate| self.ways(gate).iter().any(is_blocked));
            let Some(at) = forced.or(open.len().checked_sub(1)) else { return false };
            let [first, second] = self.ways(open.remove(at));
            let last = if is_blocked(&second) { first } else { second };
            if forced.is_none() {
                self.splits += 1;
                let mut rest = open.clone();
                let fails =
                    |solver: &mut Solver| !solver.take(first, &mut rest, at) || solver.search(rest);
                if self.splits > MOST_SPLITS || !self.within(fails) {
                    return false;
                }
            }
            if !self.take(last, &mut open, at) {
                return true;
            }
        }
    }

    /// The term as the case decides it, or else the condition of a select that is still open.
    fn settle(&mut self, term: Term) -> Result<Term, Term> {
        let width = self.terms.width(term);
        match self.terms.form(term).clone() {
            Form::Select(condition, on, off) => {
                self.settle(if self.value(condition).ok_or(condition)? { on } else { off })
            }
            Form::Not(inner) => self.settle(inner).map(|inner| self.terms.not(inner)),
            Form::Slice(whole, from) => {
                self.settle(whole).map(|whole| self.terms.slice(whole, from, width))
            }
            Form::Sum(addends, constant) => {
                let mut sum = Linear::new(width, constant);
                for addend in addends.iter() {
                    let term = self.settle(addend.term)?;
                    self.terms.add_run(&mut sum, super::Addend { term, ..*addend }, addend.factor);
                }
                Ok(self.terms.finish(sum))
            }
            _ => Ok(term),
        }
    }

    /// Shows that `new` is `old` wherever `old` is defined and `guard` holds. Otherwise gives a
    /// condition under which they differ, which need not be possible.
    pub fn refines(&mut self, guard: Term, old: Term, new: Term) -> Result<(), Term> {
        if old == new {
            return Ok(());
        }
        let mut cases = MOST_SPLITS;
        self.refines_if(guard, true, old, new, &mut cases).map_err(|first_case| {
            if self.terms.undefinedness(old) != Undefined::No {
                return first_case;
            }
            let same = self.terms.equal(old, new);
            self.terms.and_not(guard, same)
        })
    }

    fn refines_if(
        &mut self,
        bit: Term,
        value: bool,
        old: Term,
        new: Term,
        cases: &mut u32,
    ) -> Result<(), Term> {
        *cases = cases.checked_sub(1).ok_or(FALSE)?;
        let outcome = self.within(|solver| match solver.assume(bit, value) {
            true => solver.refines_here(old, new, cases),
            false => Ok(()),
        });
        outcome.map_err(|differ| match value {
            true => self.terms.and(differ, bit),
            false => self.terms.and_not(differ, bit),
        })
    }

    fn refines_here(&mut self, old: Term, new: Term, cases: &mut u32) -> Result<(), Term> {
        if old == new || self.terms.is_undefined(old) {
            return Ok(());
        }
        let (old, new) = match self.settle(old).and_then(|old| Ok((old, self.settle(new)?))) {
            Ok(settled) => settled,
            Err(bit) => {
                self.refines_if(bit, true, old, new, cases)?;
                return self.refines_if(bit, false, old, new, cases);
            }
        };
        if old == new || self.terms.is_undefined(old) || self.is_impossible() {
            return Ok(());
        }
        let width = self.terms.width(old);
        if width > 1 {
            // Parts may be undefined, or equal where the whole terms do not show it.
            return [(0, width / 2), (width / 2, width - width / 2)].into_iter().try_for_each(
                |(from, width)| {
                    let [old, new] = [old, new].map(|term| self.terms.slice(term, from, width));
                    self.refines_here(old, new, cases)
                },
            );
        }
        let differ = self.terms.bitwise(super::Bitwise::Xor, old, new);
        match (self.never(differ), self.terms.undefinedness(old)) {
            (true, _) => Ok(()),
            (false, Undefined::No) => Err(differ),
            (false, _) => Err(FALSE),
        }
    }
}
