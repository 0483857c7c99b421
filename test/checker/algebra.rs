//! Normal forms keep their value, and the solver shows nothing false: random expressions are built
//! as terms and computed on numbers side by side.

use fastrand::Rng;
use genx_lower::check::algebra::{Bitwise, Solver, Term, ones};
use std::collections::HashMap;

const INPUTS: usize = 24;
const WIDTHS: [u32; 8] = [1, 1, 2, 4, 8, 16, 32, 64];

/// A term, and its value for each set of inputs.
#[derive(Clone, Copy)]
struct Sample {
    term: Term,
    width: u32,
    values: [u64; INPUTS],
}

struct Generator {
    random: Rng,
    solver: Solver,
    samples: Vec<Sample>,
    symbols: HashMap<Term, [u64; INPUTS]>,
}

impl Generator {
    /// Mostly small numbers and ones near a power of two, where sums start to wrap.
    fn number(&mut self, width: u32) -> u64 {
        let (power, near) = (1u64 << self.random.u32(..width), self.random.u64(..3));
        let options =
            [near, power, power.wrapping_sub(near), !near, 3 * (power / 4), self.random.u64(..)];
        options[self.random.usize(..options.len())] & ones(width)
    }

    fn leaf(&mut self, width: u32) -> Sample {
        if self.random.u8(..3) == 0 {
            let value = self.number(width);
            return Sample {
                term: self.solver.terms.constant(width, value),
                width,
                values: [value; INPUTS],
            };
        }
        let most = if self.random.bool() { ones(width) } else { self.number(width).max(1) };
        let term = self.solver.terms.symbol(width, most);
        let values = std::array::from_fn(|_| self.number(width).min(most));
        self.symbols.insert(term, values);
        self.samples.push(Sample { term, width, values });
        Sample { term, width, values }
    }

    fn operand(&mut self, width: u32) -> Sample {
        let fitting =
            Vec::from_iter(self.samples.iter().filter(|sample| sample.width == width).copied());
        match self.random.choice(fitting) {
            Some(sample) if self.random.u8(..5) > 0 => sample,
            _ => self.leaf(width),
        }
    }

    fn grow(&mut self, widths: &[u32]) -> Sample {
        let [width, other] = [(); 2].map(|_| *self.random.choice(widths).unwrap());
        let [x, y, bit] = [width, width, 1].map(|width| self.operand(width));
        let (factor, from) = (self.number(width), self.random.u32(..width));
        let length = self.random.u32(1..=width - from).min(other);
        let operation = self.random.choice([Bitwise::And, Bitwise::Or, Bitwise::Xor]).unwrap();
        let terms = &mut self.solver.terms;
        let signed = |value: u64| ((value << (64 - width)) as i64 >> (64 - width)) as u64;
        let (term, rule): (Term, &dyn Fn(u64, u64, u64) -> u64) = match self.random.u8(..15) {
            0 => (terms.sum(width, &[(x.term, 1), (y.term, 1)], 0), &|x, y, _| x.wrapping_add(y)),
            1 => (terms.sum(other, &[(x.term, factor), (y.term, !0)], 0), &|x, y, _| {
                x.wrapping_mul(factor).wrapping_sub(y)
            }),
            2 => (terms.sum(other, &[(x.term, 1 << from), (bit.term, 1)], factor), &|x, _, bit| {
                (x << from).wrapping_add(bit).wrapping_add(factor)
            }),
            3 => (terms.multiply(x.term, y.term), &|x, y, _| x.wrapping_mul(y)),
            4 => (terms.resize(x.term, other), &|x, _, _| x),
            5 => (terms.resize_signed(x.term, other), &|x, _, _| signed(x)),
            6 => (terms.slice(x.term, from, length), &|x, _, _| x >> from),
            7 if width <= 32 => {
                (terms.join(2 * width, &[x.term, y.term]), &|x, y, _| x | y << width)
            }
            7 => (terms.count_ones(x.term), &|x, _, _| x.count_ones().into()),
            14 if width == 64 => {
                // An addition in halves, with the right carry or with any bit.
                let ([low, high], added) = (terms.halve(x.term), terms.resize(y.term, 32));
                let low = terms.sum(32, &[(low, 1), (added, 1)], 0);
                let carry = terms.below(low, added);
                let high =
                    terms.sum(32, &[(high, 1), (if from < 32 { carry } else { bit.term }, 1)], 0);
                (terms.join_halves([low, high]), &|x, y, bit| match from {
                    ..32 => x.wrapping_add(y & ones(32)),
                    _ => x.wrapping_add(y) & ones(32) | ((x >> 32) + bit) << 32,
                })
            }
            8 | 9 => (terms.bitwise(operation, x.term, y.term), &|x, y, _| match operation {
                Bitwise::And => x & y,
                Bitwise::Or => x | y,
                Bitwise::Xor => x ^ y,
            }),
            10 => (terms.equal(x.term, y.term), &|x, y, _| (x == y).into()),
            11 => (terms.differ_by(x.term, y.term, factor), &|x, y, _| {
                (x == y.wrapping_add(factor) & ones(width)).into()
            }),
            12 => (terms.below(x.term, y.term), &|x, y, _| (x < y).into()),
            _ => {
                (terms.select(bit.term, x.term, y.term), &|x, y, bit| if bit == 1 { x } else { y })
            }
        };
        let width = terms.width(term);
        let values = std::array::from_fn(|at| {
            rule(x.values[at], y.values[at], bit.values[at]) & ones(width)
        });
        self.samples.push(Sample { term, width, values });
        Sample { term, width, values }
    }
}

#[test]
fn terms_have_the_value_of_their_expressions_and_the_solver_is_sound() {
    let (mut implied, mut refined) = (0, 0);
    for seed in 0..1500 {
        let mut random = Rng::with_seed(seed);
        let widths = [(); 3].map(|_| random.choice(WIDTHS).unwrap());
        let mut generator = Generator {
            random,
            solver: Solver::default(),
            samples: Vec::new(),
            symbols: HashMap::new(),
        };
        for step in 0..40 {
            let made = generator.grow(&widths);
            let [guard, claim, other] = [1, 1, made.width].map(|width| generator.operand(width));
            let Generator { solver, symbols, .. } = &mut generator;
            for (at, &expected) in made.values.iter().enumerate() {
                let found = solver.terms.evaluate(made.term, |symbol| symbols[&symbol][at]);
                assert_eq!(found, expected, "seed {seed}, step {step}");
                assert!(
                    expected.trailing_zeros() >= solver.terms.low_zeros(made.term),
                    "seed {seed}, step {step}"
                );
                assert!(expected <= solver.terms.most(made.term), "seed {seed}, step {step}");
            }
            let given = solver.terms.given(made.term, guard.term);
            let mut guarded = (0..INPUTS).filter(|&at| guard.values[at] == 1);
            for at in guarded.clone() {
                assert_eq!(
                    solver.terms.evaluate(given, |symbol| symbols[&symbol][at]),
                    made.values[at]
                );
            }
            if solver.implies(guard.term, claim.term) {
                assert!(
                    guarded.clone().all(|at| claim.values[at] == 1),
                    "seed {seed}, step {step}"
                );
                implied += usize::from(guard.term != claim.term && guarded.clone().count() > 0);
            }
            if solver.refines(guard.term, made.term, other.term).is_ok() {
                refined += usize::from(made.term != other.term && guarded.clone().count() > 0);
                assert!(
                    guarded.all(|at| made.values[at] == other.values[at]),
                    "seed {seed}, step {step}"
                );
            }
        }
    }
    assert!(implied > 500 && refined > 100, "{implied} implications and {refined} equalities");
}
