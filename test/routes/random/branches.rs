//! Kernels in which many blocks read the same few vectors. A compiler moves such reads between the
//! blocks, and lets one of them overwrite the vector.

use super::program::{KINDS, Program, Statement};
use crate::types::INTS;
use crate::writer::Value;

const RUNS: usize = 8;

impl<'a> Program<'a> {
    pub fn write_branches(&mut self) {
        for _ in 0..RUNS {
            self.shared = 0;
            self.start_run(&[6, 8, 12, 12, 16, 24, 24, 32, 48, 64]);
            self.leanings = [0; KINDS];
            for _ in 0..self.random.usize(..3) {
                let views =
                    [Program::operation, Program::resize, Program::recast, Program::shuffle];
                let view = self.random.choice(views).unwrap();
                self.run(view);
            }
            self.shared = self.pool.len();
            for _ in 0..self.random.usize(1..4) {
                let flow = if self.one_in(4) { Program::repeat } else { Program::branch };
                self.run(flow);
            }
            let count = self.random.usize(1..3);
            self.compute_and_store(count);
        }
    }

    pub fn kinds_of_reads(&self) -> Vec<(usize, Statement<'a>)> {
        let nesting = usize::from(self.depth == 1);
        vec![
            (20, Program::plain_operation),
            (6, Program::resize),
            (4, Program::operation),
            (4, Program::shuffle),
            (2, Program::recast),
            (2, Program::select_lanes),
            (2, Program::move_one_lane),
            (3 * nesting, Program::branch),
            (nesting, Program::repeat),
        ]
    }

    fn plain_operation(&mut self) -> Vec<Value> {
        let one = self.vector(|scalar| INTS.contains(&scalar));
        let other = if self.random.bool() { self.constant(one.ty) } else { self.input(one.ty) };
        let opcode = self.random.choice(["add", "mul", "and", "xor"]).unwrap();
        vec![self.writer.value(one.ty, format!("{opcode} {one}, {}", other.name))]
    }

    pub fn resize(&mut self) -> Vec<Value> {
        let source = self.vector(|scalar| INTS.contains(&scalar));
        let others = Vec::from_iter(INTS.into_iter().filter(|&other| other != source.ty.scalar));
        let ty = source.ty.with(self.random.choice(others).unwrap());
        if ty.bytes() > source.ty.bytes() && self.random.bool() {
            return vec![self.writer.value(ty, format!("sext {source} to {ty}"))];
        }
        vec![self.resized(source, ty)]
    }
}
