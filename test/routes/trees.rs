//! Random expressions that branch, share values and have constants in them, as no chain does.

use crate::expression::{Expression, Source, Step};
use crate::inputs::{FIRST_NOISE, SLOTS, edges};
use crate::operations::{OPERATIONS, Operation, palette};
use crate::types::{BOOL, FLOATS, INTS, Int, Scalar};
use crate::variable;
use fastrand::Rng;

pub fn random(default_count: u64) -> Vec<Expression> {
    let first = variable("FUZZ_SEED").unwrap_or(0);
    let count = variable("FUZZ_CASES").unwrap_or(default_count);
    (first..first + count).map(|seed| tree(&mut Rng::with_seed(seed))).collect()
}

fn tree(random: &mut Rng) -> Expression {
    loop {
        let scalars = scalars(random);
        let palette = palette(random, &scalars);
        let (root, steps_left) = (random.choice(&palette).unwrap().result, random.usize(3..10));
        let slots = if random.u8(..4) == 0 { FIRST_NOISE..SLOTS } else { 0..random.usize(2..=4) };
        let (slots, extends_leaves) = (slots.collect(), random.u8(..3) == 0);
        let mut grower =
            Grower { random, palette, slots, steps: Vec::new(), steps_left, extends_leaves };
        if grower.step(root, 0).is_some() && grower.steps.len() >= 3 {
            return Expression { steps: grower.steps, may_fold: true };
        }
    }
}

fn scalars(random: &mut Rng) -> Vec<Scalar> {
    let mut scalars = vec![random.choice(INTS).unwrap()];
    for _ in 0..random.usize(..3) {
        let kind: &[Scalar] = if random.bool() { &INTS } else { &FLOATS };
        scalars.push(*random.choice(kind).unwrap());
    }
    scalars
}

struct Grower<'a> {
    random: &'a mut Rng,
    palette: Vec<&'static Operation>,
    slots: Vec<usize>,
    steps: Vec<Step>,
    steps_left: usize,
    extends_leaves: bool,
}

impl Grower<'_> {
    fn step(&mut self, result: Scalar, depth: usize) -> Option<Source> {
        let fitting = Vec::from_iter(self.palette.iter().filter(|own| own.result == result));
        let operation = *self.random.choice(fitting).filter(|_| self.steps_left > 0)?;
        self.steps_left -= 1;
        let mut operands = vec![Source::Input(0); operation.operands.len()];
        // The operand that grows first gets the most steps.
        let mut places = Vec::from_iter(0..operands.len());
        self.random.shuffle(&mut places);
        for (turn, at) in places.into_iter().enumerate() {
            let scalar = operation.operands[at];
            operands[at] = match turn > 0 && scalar != BOOL && self.random.u8(..4) == 0 {
                true => self.constant(scalar),
                false => self.operand(scalar, depth + 1),
            };
        }
        self.steps.push(Step { operation, operands });
        Some(Source::Step(self.steps.len() - 1))
    }

    fn operand(&mut self, scalar: Scalar, depth: usize) -> Source {
        let fitting = (0..self.steps.len()).filter(|&at| self.steps[at].operation.result == scalar);
        let shared = self.random.choice(Vec::from_iter(fitting)).map(Source::Step);
        if self.extends_leaves && depth > 1 && self.random.bool() {
            return self.extended_input(scalar);
        }
        let computed = match self.random.usize(..8) {
            0 | 1 if shared.is_some() => shared,
            chance if chance >= depth => self.step(scalar, depth),
            _ => None,
        };
        computed.unwrap_or_else(|| self.input())
    }

    fn input(&mut self) -> Source {
        Source::Input(*self.random.choice(&self.slots).unwrap())
    }

    /// The hardware extends a narrow integer as it reads it, in any instruction.
    fn extended_input(&mut self, result: Scalar) -> Source {
        let extends = |own: &&Operation| {
            matches!(&own.name[..], "zext" | "sext" | "uitofp" | "sitofp")
                && own.result == result
                && matches!(own.operands[..], [Int(8 | 16)])
        };
        let extensions = Vec::from_iter(OPERATIONS.iter().filter(extends));
        let input = self.input();
        let Some(operation) = self.random.choice(extensions) else { return input };
        self.steps.push(Step { operation, operands: vec![input] });
        Source::Step(self.steps.len() - 1)
    }

    fn constant(&mut self, scalar: Scalar) -> Source {
        // The first edges are the neutral elements.
        let edges = edges(scalar);
        let count = if self.random.bool() { 4 } else { edges.len() };
        Source::Splat(edges[self.random.usize(..count)])
    }
}
