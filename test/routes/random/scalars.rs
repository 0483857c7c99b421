//! Kernels of short runs that go back and forth between numbers and short vectors. A compiler reads
//! and writes such a number in its lane, beside the lanes that must stay.

use super::program::{Program, Statement};
use crate::types::INTS;
use crate::writer::Value;

const RUNS: usize = 12;

impl<'a> Program<'a> {
    pub fn write_scalars(&mut self) {
        for _ in 0..RUNS {
            self.start_run(&[2, 3, 4, 4, 5, 8, 8, 12, 16, 16, 32]);
            self.scalars[1] = self.random.choice(INTS).unwrap();
            let ty = self.number().lanes(1);
            let number = self.input(ty);
            self.pool.push(number);
            let count = self.random.usize(3..9);
            self.compute_and_store(count);
        }
    }

    pub fn kinds_of_scalars(&self) -> Vec<(usize, Statement<'a>)> {
        let nesting = usize::from(self.depth == 0);
        vec![
            (16, Program::operation),
            (8, Program::extract),
            (8, Program::insert),
            (5, Program::compute_on_broadcast),
            (3, Program::extract_or_reduce),
            (3, Program::shuffle),
            (2, Program::recast),
            (1, Program::select_whole),
            (nesting, Program::branch),
            (nesting, Program::repeat),
        ]
    }

    fn recent_number(&mut self) -> Value {
        let fresh = self.number().lanes(1);
        let ty = self.recent(|ty| ty.lanes == 1).map_or(fresh, |value| value.ty);
        self.pick(ty)
    }

    fn extract(&mut self) -> Vec<Value> {
        let vector = self.vector(|_| true);
        vec![self.some_lane(&vector)]
    }

    pub fn insert(&mut self) -> Vec<Value> {
        let number = self.recent_number();
        let ty = number.ty.scalar.lanes(self.width());
        let vector = if self.one_in(3) { self.constant(ty) } else { self.pick(ty) };
        vec![self.with_lane(&vector, &number)]
    }

    fn compute_on_broadcast(&mut self) -> Vec<Value> {
        let (number, lanes) = (self.recent_number(), self.width());
        let vector = self.broadcast(&number, lanes);
        vec![self.operation_with(vector)]
    }
}
