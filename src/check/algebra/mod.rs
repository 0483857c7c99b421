//! Terms: what one element holds, as a function of the inputs.
//!
//! Terms are shared, so equal handles are equal values. Every constructor keeps the value exactly,
//! and brings it to a normal form that makes the usual spellings of one value the same term.

mod bits;
mod compare;
mod extension;
mod gates;
mod halves;
mod linear;
mod model;
mod solver;

pub use bits::Bitwise;
pub use compare::greatest_divisor;
pub use extension::{Arithmetic, Promises};
pub use linear::Linear;
pub use solver::Solver;

use extension::Extensions;
use halves::Halves;
use linear::Addend;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// A bit vector of 1 to 64 bits. Its operands have lower numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Term(u32);

pub const FALSE: Term = Term(0);
pub const TRUE: Term = Term(1);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Form {
    Constant(u64),
    /// Any value, unrelated to every other symbol.
    Symbol,
    Not(Term),
    And(Term, Term),
    IsZero(Term),
    /// Unsigned less-than.
    Below(Term, Term),
    Select(Term, Term, Term),
    /// The bits of a term from a position up.
    Slice(Term, u32),
    /// Multiples of unsigned terms of any width, and a constant, modulo the sum's own width.
    Sum(Rc<[Addend]>, u64),
    Product(Term, Term),
    Bitwise(Bitwise, Term, Term),
    /// A function of which nothing is known, of a tag and of `term + constant`.
    Lookup(Term, Term, u64),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Undefined {
    No,
    Partly,
    /// The term may take any value, whatever the inputs are.
    Wholly,
}

struct Entry {
    form: Form,
    width: u32,
    undefined: Undefined,
    /// An upper bound of the unsigned value.
    most: u64,
    /// How many of the low bits are surely zero.
    low_zeros: u32,
}

pub struct Terms {
    /// See `Reach::compares_extended`.
    pub compares_extended: bool,
    entries: Vec<Entry>,
    known: FxHashMap<(Form, u32), Term>,
    extensions: Extensions,
    halves: Halves,
    equations: FxHashMap<(Term, Term, u64), Term>,
}

pub fn ones(width: u32) -> u64 {
    u64::MAX >> (64 - width)
}

impl Default for Terms {
    fn default() -> Terms {
        let mut terms = Terms {
            compares_extended: false,
            entries: Vec::new(),
            known: Default::default(),
            extensions: Default::default(),
            halves: Default::default(),
            equations: Default::default(),
        };
        assert!([terms.constant(1, 0), terms.constant(1, 1)] == [FALSE, TRUE]);
        terms
    }
}

impl Terms {
    fn entry(&self, term: Term) -> &Entry {
        &self.entries[term.0 as usize]
    }

    fn form(&self, term: Term) -> &Form {
        &self.entry(term).form
    }

    pub fn width(&self, term: Term) -> u32 {
        self.entry(term).width
    }

    pub fn most(&self, term: Term) -> u64 {
        self.entry(term).most
    }

    pub fn low_zeros(&self, term: Term) -> u32 {
        self.entry(term).low_zeros
    }

    pub fn undefinedness(&self, term: Term) -> Undefined {
        self.entry(term).undefined
    }

    pub fn is_undefined(&self, term: Term) -> bool {
        self.undefinedness(term) == Undefined::Wholly
    }

    /// Whether some bit of the term is undefined, whatever the inputs are.
    pub fn has_undefined_bit(&self, term: Term) -> bool {
        match self.form(term) {
            _ if self.undefinedness(term) != Undefined::Partly => self.is_undefined(term),
            Form::Sum(addends, _) => addends.iter().any(|addend| self.is_undefined(addend.term)),
            _ => false,
        }
    }

    pub fn as_constant(&self, term: Term) -> Option<u64> {
        match self.form(term) {
            Form::Constant(value) => Some(*value),
            _ => None,
        }
    }

    fn push(&mut self, entry: Entry) -> Term {
        self.entries.push(entry);
        Term(self.entries.len() as u32 - 1)
    }

    fn make(&mut self, form: Form, width: u32) -> Term {
        let key = (form, width);
        if let Some(&term) = self.known.get(&key) {
            return term;
        }
        let (undefined, most) = (self.undefinedness_of(&key.0, width), self.most_of(&key.0, width));
        let low_zeros = self.low_zeros_of(&key.0).min(width);
        let term = self.push(Entry { form: key.0.clone(), width, undefined, most, low_zeros });
        self.known.insert(key, term);
        term
    }

    fn undefinedness_of(&self, form: &Form, width: u32) -> Undefined {
        let partly = |term: Term| self.undefinedness(term).min(Undefined::Partly);
        match *form {
            Form::Constant(_) | Form::Symbol | Form::Lookup(..) => Undefined::No,
            Form::Not(term) | Form::IsZero(term) | Form::Slice(term, _) => self.undefinedness(term),
            Form::And(left, right)
            | Form::Below(left, right)
            | Form::Product(left, right)
            | Form::Bitwise(_, left, right) => partly(left).max(partly(right)),
            Form::Select(condition, on, off) => partly(condition).max(partly(on)).max(partly(off)),
            Form::Sum(ref addends, _) => {
                let of = |addend: &Addend| {
                    let reaches_all = addend.factor % 2 == 1 && self.width(addend.term) >= width;
                    if reaches_all { self.undefinedness(addend.term) } else { partly(addend.term) }
                };
                addends.iter().map(of).max().unwrap_or(Undefined::No)
            }
        }
    }

    fn most_of(&self, form: &Form, width: u32) -> u64 {
        let most = |term: Term| self.most(term);
        let bound = match *form {
            Form::Constant(value) => value,
            Form::Select(_, on, off) => most(on).max(most(off)),
            Form::Slice(term, from) => most(term) >> from,
            Form::Product(left, right) => most(left).saturating_mul(most(right)),
            Form::Bitwise(Bitwise::And, left, right) => most(left).min(most(right)),
            Form::Sum(ref addends, constant) => match self.bounds(addends, constant, width) {
                Some((low, high)) if low >> width == high >> width => high as u64 & ones(width),
                _ => u64::MAX,
            },
            _ => u64::MAX,
        };
        bound.min(ones(width))
    }

    fn low_zeros_of(&self, form: &Form) -> u32 {
        let zeros = |term: Term| self.low_zeros(term);
        match *form {
            Form::Constant(value) => value.trailing_zeros(),
            Form::Slice(term, from) => zeros(term).saturating_sub(from),
            Form::Product(left, right) => zeros(left) + zeros(right),
            Form::Bitwise(Bitwise::And, left, right) => zeros(left).max(zeros(right)),
            Form::Bitwise(_, left, right) | Form::Select(_, left, right) => {
                zeros(left).min(zeros(right))
            }
            Form::Sum(ref addends, constant) => addends
                .iter()
                .map(|addend| addend.factor.trailing_zeros() + zeros(addend.term))
                .fold(constant.trailing_zeros(), u32::min),
            _ => 0,
        }
    }

    pub fn constant(&mut self, width: u32, value: u64) -> Term {
        self.make(Form::Constant(value & ones(width)), width)
    }

    pub fn symbol(&mut self, width: u32, most: u64) -> Term {
        if most == 0 {
            return self.constant(width, 0);
        }
        let most = most.min(ones(width));
        self.push(Entry { form: Form::Symbol, width, undefined: Undefined::No, most, low_zeros: 0 })
    }

    /// A symbol too, so the new code must be right for every value of it; only `Solver::refines`
    /// lets it stand for a value of our choice, and only in the old code.
    pub fn undefined(&mut self, width: u32) -> Term {
        let undefined = Undefined::Wholly;
        self.push(Entry { form: Form::Symbol, width, undefined, most: ones(width), low_zeros: 0 })
    }

    pub fn lookup(&mut self, width: u32, tag: Term, term: Term, constant: u64) -> Term {
        self.make(Form::Lookup(tag, term, constant), width)
    }
}
