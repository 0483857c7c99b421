//! Running terms on numbers, to find inputs that show a difference to be real.

use super::{Addend, Entry, Form, Solver, Term, Terms, ones};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::BuildHasher;

const TRIALS: u64 = 256;

fn noise(seed: [u64; 3]) -> u64 {
    FxBuildHasher.hash_one(FxBuildHasher.hash_one(seed).swap_bytes())
}

impl Terms {
    /// For each symbol that is compared with a constant, a value that matches; chance finds none.
    fn sought_values(&self) -> FxHashMap<Term, u64> {
        let sought = |entry: &Entry| {
            let Form::IsZero(difference) = entry.form else { return None };
            let Form::Sum(addends, constant) = self.form(difference) else { return None };
            let [Addend { term, .. }] = addends[..] else { return None };
            let value = constant.wrapping_neg() & ones(self.width(difference));
            Some(match *self.form(term) {
                Form::Slice(whole, from) => (whole, value << from),
                _ => (term, value),
            })
        };
        self.entries.iter().filter_map(sought).collect()
    }

    /// The value of `term` when each symbol has the value that `input` gives for it.
    pub fn evaluate(&self, term: Term, mut input: impl FnMut(Term) -> u64) -> u64 {
        let mut values: Vec<u64> = Vec::with_capacity(term.0 as usize + 1);
        for (number, entry) in (0..=term.0).zip(&self.entries) {
            let of = |term: Term| values[term.0 as usize];
            let value = match entry.form {
                Form::Constant(value) => value,
                Form::Symbol => (input(Term(number)) & ones(entry.width)).min(entry.most),
                Form::Not(bit) => !of(bit),
                Form::And(left, right) => of(left) & of(right),
                Form::IsZero(term) => (of(term) == 0).into(),
                Form::Below(left, right) => (of(left) < of(right)).into(),
                Form::Select(bit, on, off) => of(if of(bit) == 1 { on } else { off }),
                Form::Slice(whole, from) => of(whole) >> from,
                Form::Sum(ref addends, constant) => (addends.iter())
                    .flat_map(|run| run.terms().map(|term| of(term).wrapping_mul(run.factor)))
                    .fold(constant, u64::wrapping_add),
                Form::Product(left, right) => of(left).wrapping_mul(of(right)),
                Form::Bitwise(operation, left, right) => operation.apply(of(left), of(right)),
                Form::Lookup(tag, term, constant) => {
                    noise([of(tag), of(term).wrapping_add(constant) & ones(self.width(term)), 0])
                }
            };
            values.push(value & ones(entry.width));
        }
        values[term.0 as usize]
    }
}

impl Solver {
    /// Whether some trial makes `condition` true. Narrow numbers make addresses collide, and
    /// nearly empty or nearly full masks single lanes out.
    pub fn happens(&mut self, condition: Term) -> bool {
        let is_fair = self.terms.promises_hold();
        let (condition, sought) = (self.terms.and(condition, is_fair), self.terms.sought_values());
        self.within(|solver| {
            solver.assume(condition, true)
                && (0..TRIALS).any(|trial| {
                    let input = |symbol: Term| {
                        let random = |salt: u64| noise([trial, symbol.0.into(), salt]);
                        match (solver.value(symbol), solver.terms.width(symbol)) {
                            (Some(forced), _) => forced.into(),
                            _ if trial % 7 == 6
                                && let Some(&value) = sought.get(&symbol) =>
                            {
                                value
                            }
                            (_, 1) => {
                                (random(0) % 16 < [8, 16, 0, 1, 15][trial as usize % 5]).into()
                            }
                            _ => random(1) & [u64::MAX, 0, 1, 7, 0xfc, 0xfff][trial as usize % 6],
                        }
                    };
                    solver.terms.evaluate(condition, input) == 1
                })
        })
    }
}
