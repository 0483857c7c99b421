//! Polynomials modulo 2^64 in numbered symbols.

use std::collections::BTreeMap;

const MOST_TERMS: usize = 64;
const MOST_FACTORS: usize = 8;

/// The coefficient of each product of symbols. None is zero.
#[derive(Clone, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Polynomial(BTreeMap<Vec<usize>, i64>);

impl Polynomial {
    pub fn constant(number: i64) -> Polynomial {
        Polynomial::from_terms([(Vec::new(), number)])
    }

    pub fn symbol(number: usize) -> Polynomial {
        Polynomial::from_terms([(vec![number], 1)])
    }

    pub fn from_terms(terms: impl IntoIterator<Item = (Vec<usize>, i64)>) -> Polynomial {
        let mut sums: BTreeMap<Vec<usize>, i64> = BTreeMap::new();
        for (mut symbols, coefficient) in terms {
            symbols.sort_unstable();
            let sum = sums.entry(symbols).or_default();
            *sum = sum.wrapping_add(coefficient);
        }
        sums.retain(|_, sum| *sum != 0);
        Polynomial(sums)
    }

    pub fn plus(&self, other: &Polynomial) -> Polynomial {
        Polynomial::from_terms(self.0.clone().into_iter().chain(other.0.clone()))
    }

    pub fn minus(&self, other: &Polynomial) -> Polynomial {
        self.plus(&other.times(&Polynomial::constant(-1)))
    }

    pub fn times(&self, other: &Polynomial) -> Polynomial {
        let pairs = self.0.iter().flat_map(|one| other.0.iter().map(move |two| (one, two)));
        Polynomial::from_terms(
            pairs.map(|(one, two)| ([&one.0[..], two.0].concat(), one.1.wrapping_mul(*two.1))),
        )
    }

    pub fn is_small(&self) -> bool {
        self.0.len() <= MOST_TERMS && self.0.keys().all(|symbols| symbols.len() <= MOST_FACTORS)
    }

    /// The signed number that it is modulo 2^bits, if no symbol matters there.
    pub fn as_constant(&self, bits: u32) -> Option<i64> {
        let cut = |coefficient: i64| coefficient << (64 - bits) >> (64 - bits);
        let is_constant = self.0.iter().all(|(symbols, &own)| symbols.is_empty() || cut(own) == 0);
        is_constant.then(|| cut(self.0.get(&[][..]).copied().unwrap_or(0)))
    }

    pub fn equals(&self, other: &Polynomial, bits: u32) -> bool {
        self.minus(other).as_constant(bits) == Some(0)
    }

    pub fn terms(&self) -> impl Iterator<Item = (&[usize], i64)> {
        self.0.iter().map(|(symbols, &coefficient)| (&symbols[..], coefficient))
    }

    pub fn symbols(&self) -> impl Iterator<Item = usize> {
        self.0.keys().flatten().copied()
    }

    /// The terms that `is_kept` picks.
    pub fn part(&self, mut is_kept: impl FnMut(&[usize], i64) -> bool) -> Polynomial {
        let kept = self.terms().filter(|&(symbols, coefficient)| is_kept(symbols, coefficient));
        Polynomial::from_terms(kept.map(|(symbols, coefficient)| (symbols.to_vec(), coefficient)))
    }

    pub fn coefficient(&self, symbols: &[usize]) -> i64 {
        self.0.get(symbols).copied().unwrap_or(0)
    }

    /// The terms with symbols, and the constant.
    pub fn split_constant(&self) -> (Polynomial, i64) {
        (self.part(|symbols, _| !symbols.is_empty()), self.coefficient(&[]))
    }

    pub fn offset(&self, number: i64) -> Polynomial {
        self.plus(&Polynomial::constant(number))
    }

    pub fn scaled(&self, factor: i64) -> Polynomial {
        self.times(&Polynomial::constant(factor))
    }

    /// The quotients of the terms that `divisor` divides. Zero unless that is one positive term.
    pub fn quotient(&self, divisor: &Polynomial) -> Polynomial {
        let [(factors, by @ 1..)] = Vec::from_iter(divisor.terms())[..] else {
            return Polynomial::default();
        };
        let divide = |(symbols, coefficient): (&[usize], i64)| {
            let mut rest = symbols.to_vec();
            for factor in factors {
                rest.remove(rest.iter().position(|own| own == factor)?);
            }
            (coefficient % by == 0).then_some((rest, coefficient / by))
        };
        Polynomial::from_terms(self.terms().filter_map(divide))
    }
}
