//! Kernels of many short runs of moves between lanes. A compiler joins such moves, writes them in
//! place and drops their dead lanes, which it seldom can amid other code.

use super::program::{KINDS, Program, Statement};
use crate::types::{BOOL, Float, INTS, Int, NUMBERS};
use crate::writer::Value;

const RUNS: usize = 12;

impl<'a> Program<'a> {
    pub fn write_moves(&mut self) {
        for _ in 0..RUNS {
            self.start_run(&[4, 6, 8, 8, 12, 16, 16, 24, 32, 64]);
            let count = self.random.usize(2..7);
            self.compute_and_store(count);
        }
    }

    /// Forgets all values, and starts with one or two vectors of new types.
    pub fn start_run(&mut self, widths: &[usize]) {
        let scalar = self.random.choice(NUMBERS).unwrap();
        self.scalars = vec![self.random.choice(INTS).unwrap(); 2];
        if scalar != Float(64) || self.route.has_doubles() {
            self.scalars.push(scalar);
        }
        self.widths = [*self.random.choice(widths).unwrap(); 2];
        let ty = self.number().lanes(self.widths[0]);
        self.pool = vec![self.input(ty)];
        let second = match self.random.u8(..6) {
            0 => Some(self.input(ty.with(BOOL))),
            1 => Some(self.constant(ty)),
            _ => None,
        };
        self.pool.extend(second);
        self.leanings = [0; KINDS];
        for _ in 0..self.random.usize(..3) {
            self.leanings[self.random.usize(1..KINDS)] = 12;
        }
    }

    pub fn kinds_of_moves(&self) -> Vec<(usize, Statement<'a>)> {
        let nesting = usize::from(self.depth == 0);
        vec![
            (16, Program::shuffle),
            (5, Program::operation),
            (5, Program::select_lanes),
            (5, Program::part_of_joined_lanes),
            (3, Program::recast),
            (3, Program::overwrite_run),
            (3, Program::move_one_lane),
            (1, Program::splat_or_insert),
            (2 * nesting, Program::repeat),
            (nesting, Program::branch),
        ]
    }

    pub fn select_lanes(&mut self) -> Vec<Value> {
        let one = self.vector(|_| true);
        let other = self.pick(one.ty);
        let mask = self.pick(one.ty.with(BOOL));
        vec![self.writer.value(one.ty, format!("select {mask}, {one}, {other}"))]
    }

    pub fn move_one_lane(&mut self) -> Vec<Value> {
        let source = self.vector(|_| true);
        let (element, vector) = (self.some_lane(&source), self.pick(source.ty));
        vec![self.with_lane(&vector, &element)]
    }

    /// Puts a shorter vector anywhere into a longer one. It is often the bits of wider lanes.
    fn overwrite_run(&mut self) -> Vec<Value> {
        let whole = self.vector(|scalar| INTS.contains(&scalar));
        let (lanes, count) = (whole.ty.lanes, self.random.choice([2, 4, 4, 8, 8, 16]).unwrap());
        if count >= lanes {
            return Vec::new();
        }
        let ty = whole.ty.scalar.lanes(count);
        let wider = INTS
            .into_iter()
            .filter(|own| (ty.scalar.bytes() + 1..=ty.bytes()).contains(&own.bytes()));
        let part = match self.random.choice(Vec::from_iter(wider)) {
            Some(wide) if !self.one_in(3) => {
                let wide = wide.lanes(ty.bytes() / wide.bytes());
                let (one, other) = (self.input(wide), self.pick(wide));
                let sum = self.writer.value(wide, format!("add {one}, {}", other.name));
                self.writer.value(ty, format!("bitcast {sum} to {ty}"))
            }
            _ if self.random.bool() => self.constant(ty),
            _ => self.pick(ty),
        };
        let long =
            self.shuffled(&part, &part, &Vec::from_iter((0..lanes).map(|lane| lane % count)));
        let start = self.random.usize(..=lanes - count);
        let source = |lane: usize| match (start..start + count).contains(&lane) {
            true => lanes + lane - start,
            false => lane,
        };
        vec![self.shuffled(&whole, &long, &Vec::from_iter((0..lanes).map(source)))]
    }

    /// Takes some lanes for one wider integer, and keeps a part of that.
    fn part_of_joined_lanes(&mut self) -> Vec<Value> {
        let narrow = self.vector(|scalar| INTS.contains(&scalar));
        let (bits, joined) = (narrow.ty.scalar.bits(), self.random.choice([2, 2, 4]).unwrap());
        let lanes = narrow.ty.lanes / joined as usize;
        if bits * joined > 64 || lanes < 2 || !narrow.ty.lanes.is_multiple_of(joined as usize) {
            return Vec::new();
        }
        let (ty, part) = (Int(bits * joined).lanes(lanes), Int(bits).lanes(lanes));
        let mut wide = self.writer.value(ty, format!("bitcast {narrow} to {ty}"));
        let half = u64::from(bits * joined / 2);
        let changes =
            [("lshr", bits.into()), ("ashr", half), ("shl", half), ("and", (1 << bits) - 1)];
        if let Some((opcode, by)) = changes.get(self.random.usize(..6)) {
            wide = self.writer.value(ty, format!("{opcode} {wide}, {}", ty.constant(|_| *by)));
        }
        vec![if self.one_in(4) { wide } else { self.resized(wide, part) }]
    }
}
