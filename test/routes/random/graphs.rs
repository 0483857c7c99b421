//! Kernels of short runs of arithmetic whose values have several users and are stored last, also from
//! inside a loop. A compiler then reuses registers, and moves work out of the loop.

use super::program::{KINDS, Program, Statement};
use crate::types::{INTS, Int};
use crate::writer::Value;

const RUNS: usize = 8;

impl<'a> Program<'a> {
    pub fn write_graphs(&mut self) {
        for _ in 0..RUNS {
            self.start_run(&[2, 4, 8, 16, 16, 32]);
            self.leanings = [0; KINDS];
            self.scalars[1] = self.random.choice(INTS).unwrap();
            if self.one_in(3) {
                let ty = self.number().lanes(1);
                self.pool = vec![self.input(ty)];
            }
            let before = self.random.usize(1..6);
            self.sequence(before);
            if !self.one_in(4) {
                self.run(Program::open_loop);
            }
            let after = self.random.usize(..5);
            self.compute_and_store(after);
            if let Some(value) = self.random.choice(&self.pool).cloned() {
                self.run(|program| program.store(&value));
            }
        }
    }

    pub fn kinds_of_graphs(&self) -> Vec<(usize, Statement<'a>)> {
        vec![(8, Program::operation), (8, Program::sum_or_product), (4, Program::extend_or_cut)]
    }

    fn integers(&mut self) -> Value {
        let fresh = self.any_type().with(self.scalars[0]);
        let ty = self.recent(|ty| INTS.contains(&ty.scalar)).map_or(fresh, |value| value.ty);
        self.pick(ty)
    }

    fn sum_or_product(&mut self) -> Vec<Value> {
        let one = self.integers();
        let other = if self.one_in(3) { self.constant(one.ty) } else { self.pick(one.ty) };
        let opcode = self.random.choice(["add", "sub", "mul", "xor"]).unwrap();
        vec![self.writer.value(one.ty, format!("{opcode} {one}, {}", other.name))]
    }

    fn extend_or_cut(&mut self) -> Vec<Value> {
        let source = self.integers();
        let is_first = source.ty.scalar == self.scalars[0];
        let ty = source.ty.with(self.scalars[usize::from(is_first)]);
        if ty == source.ty {
            return Vec::new();
        }
        if ty.bytes() > source.ty.bytes() && self.random.bool() {
            return vec![self.writer.value(ty, format!("sext {source} to {ty}"))];
        }
        vec![self.resized(source, ty)]
    }

    /// A loop that gives all its values from before its test, which is at its end or in its middle.
    /// A variable that is the same from the second round on makes LLVM peel the first.
    fn open_loop(&mut self) -> Vec<Value> {
        let word = Int(32).lanes(1);
        let last = self.index(1, 4);
        let last = self.resized(last, word);
        let types = Vec::from_iter((0..self.random.usize(2..5)).map(|_| self.any_type()));
        let starts = Vec::from_iter(types.iter().map(|&ty| self.pick(ty)));
        let invariant = self.input(types[0]);
        let [head, latch, exit] = ["head", "latch", "exit"].map(|stem| self.writer.fresh(stem));
        let (before, outer) = (self.block.clone(), self.pool.len());
        self.writer.line(format!("br label %{head}"));
        self.start_block(&head);
        let (place, round) = (self.writer.body.len(), self.writer.fresh("%round"));
        let carried = Vec::from_iter(
            types.iter().map(|&ty| Value { ty, name: self.writer.fresh("%carried") }),
        );
        self.pool.extend_from_slice(&carried);
        let count = self.random.usize(2..8);
        self.sequence(count);
        let visible = self.pool.len();
        let more = self.writer.name(format!("icmp ult i32 {round}, {}", last.name));
        self.writer.line(format!("br i1 {more}, label %{latch}, label %{exit}"));
        self.start_block(&latch);
        let count = self.random.choice([0, 0, 1, 3]).unwrap();
        self.sequence(count);
        let mut ends = Vec::from_iter(types.iter().map(|&ty| self.pick(ty)));
        if self.random.bool() {
            ends[0] = invariant;
        }
        let next = self.writer.name(format!("add i32 {round}, 1"));
        self.writer.line(format!("br label %{head}"));

        let end_block = &self.block;
        let mut phis = format!("  {round} = phi i32 [0, %{before}], [{next}, %{end_block}]\n");
        for ((own, start), end) in carried.iter().zip(&starts).zip(&ends) {
            let edges = format!("[{}, %{before}], [{}, %{end_block}]", start.name, end.name);
            phis += &format!("  {} = phi {} {edges}\n", own.name, own.ty);
        }
        self.writer.body.insert_str(place, &phis);
        self.start_block(&exit);
        self.pool.truncate(visible);
        self.pool.split_off(outer)
    }
}
