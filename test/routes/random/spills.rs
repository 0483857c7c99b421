//! Kernels that keep more values alive than the registers hold. A compiler stores some in memory or
//! computes them again, and must then read and write just the right parts of them.

use super::program::{Program, Statement};
use crate::operations::OPERATIONS;
use crate::types::Int;
use crate::writer::Value;

/// The registers of the older cpus hold the first, and those of the newer ones the third.
const LIVE_BYTES: [usize; 4] = [4096, 6144, 8192, 12288];
const MOST_VALUES: usize = 100;

/// Each of these is a call of a library, or a sequence with a branch.
const LONG_OPERATIONS: [&str; 8] =
    ["fdiv", "reciprocal", "sqrt", "udiv", "srem", "fptosi.sat", "uitofp", "ctpop"];

impl<'a> Program<'a> {
    pub fn write_spills(&mut self) {
        let (mut live, mut bytes) = (Vec::new(), self.random.choice(LIVE_BYTES).unwrap());
        while bytes > 0 && live.len() < MOST_VALUES {
            self.start_run(&[3, 8, 12, 16, 17, 24, 32, 32, 40, 48, 64, 64, 64]);
            let count = self.random.usize(1..4);
            self.sequence(count);
            bytes = bytes.saturating_sub(self.pool.iter().map(|value| value.ty.bytes()).sum());
            live.append(&mut self.pool);
        }
        self.random.shuffle(&mut live);
        for value in live {
            self.pool = vec![value];
            if self.one_in(4) {
                self.sequence(1);
            }
            for value in self.pool.clone() {
                self.run(|program| program.store(&value));
            }
        }
    }

    /// Values that leave other statements few registers, if they are stored after those.
    pub fn load_ballast(&mut self) -> Vec<Value> {
        let ty = Int(64).lanes(64);
        let count = self.random.choice([5, 6, 7, 12, 14]).unwrap();
        (0..count).map(|_| self.input(ty)).collect()
    }

    pub fn kinds_of_spills(&mut self) -> Vec<(usize, Statement<'a>)> {
        let mut kinds = match self.random.u8(..6) {
            0 => self.kinds_of_masks(),
            1 => self.kinds_of_scalars(),
            2 => self.kinds_of_known_lanes(),
            _ => self.kinds_of_moves(),
        };
        kinds.push((4, Program::insert));
        kinds.push((3, Program::masked_read));
        kinds.push((3, Program::resize));
        kinds.push((5, Program::window));
        kinds.push((5, Program::long_operation));
        kinds
    }

    /// The neighbouring lanes of a vector and the next, as a stencil reads them.
    fn window(&mut self) -> Vec<Value> {
        let first = self.vector(|_| true);
        let (second, start) = (self.input(first.ty), self.random.usize(..first.ty.lanes));
        vec![self.shuffled(&first, &second, &Vec::from_iter(start..start + first.ty.lanes))]
    }

    fn long_operation(&mut self) -> Vec<Value> {
        let ty = self.any_type();
        let long = OPERATIONS.iter().filter(|own| {
            LONG_OPERATIONS.contains(&&own.name[..])
                && own.operands[0] == ty.scalar
                && (own.result == ty.scalar || self.scalars.contains(&own.result))
        });
        let Some(operation) = self.random.choice(Vec::from_iter(long)) else { return Vec::new() };
        let operands = self.operands_of(operation, ty);
        vec![self.writer.apply_guarded(operation, &operands)]
    }
}
