//! Kernels that keep more values alive than the registers hold. A compiler stores some in memory,
//! and must then read and write just the right parts of them.

use super::program::{Program, Statement};

/// Twice the registers of the older cpus, and all those of the newer ones.
const LIVE_BYTES: usize = 8192;
const MOST_VALUES: usize = 100;

impl<'a> Program<'a> {
    pub fn write_spills(&mut self) {
        self.rows = 4;
        self.make_cells();
        let (mut live, mut bytes) = (Vec::new(), 0);
        while bytes < LIVE_BYTES && live.len() < MOST_VALUES {
            self.start_run(&[3, 8, 12, 16, 17, 24, 32, 32, 40, 48, 64, 64]);
            self.pool.extend(self.random.choice(&live).cloned());
            let count = self.random.usize(1..4);
            self.sequence(count);
            bytes += self.pool.iter().map(|value| value.ty.bytes()).sum::<usize>();
            live.append(&mut self.pool);
        }
        self.random.shuffle(&mut live);
        for value in live {
            self.run(|program| program.store(&value));
        }
    }

    pub fn kinds_of_spills(&self) -> Vec<(usize, Statement<'a>)> {
        let more: [(usize, Statement<'a>); 3] =
            [(6, Program::insert), (4, Program::masked_read), (4, Program::resize)];
        [&self.kinds_of_moves()[..], &more].concat()
    }
}
