//! The random decisions that shape a case. They are recorded, and 0 is always the simplest, so a
//! failing case shrinks by replaying smaller ones.

use std::ops::RangeInclusive;

pub struct Choices {
    source: fastrand::Rng,
    replayed: Option<Vec<u32>>,
    pub taken: Vec<u32>,
    /// For lane values, which are not shrunk.
    pub noise: fastrand::Rng,
    pub most_lanes: u32,
}

impl Choices {
    pub fn new(seed: u64, replayed: Option<Vec<u32>>, most_lanes: u32) -> Choices {
        let mut source = fastrand::Rng::with_seed(seed);
        Choices { noise: source.fork(), source, replayed, taken: Vec::new(), most_lanes }
    }

    pub fn below(&mut self, bound: u32) -> u32 {
        let choice = match &self.replayed {
            Some(replayed) => replayed.get(self.taken.len()).map_or(0, |&at| at.min(bound - 1)),
            None => self.source.u32(..bound),
        };
        self.taken.push(choice);
        choice
    }

    pub fn within(&mut self, range: RangeInclusive<u32>) -> u32 {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn one_in(&mut self, odds: u32) -> bool {
        self.below(odds) == odds - 1
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len() as u32) as usize].clone()
    }

    /// Mostly a few messages wide, often near a power of two, and now and then up to 1,024.
    pub fn lanes(&mut self) -> u32 {
        let lanes = match self.below(200) {
            0..80 => self.within(1..=40),
            80..160 => self.pick(&[1, 2, 4, 8, 16, 16, 24, 32, 32, 32, 48, 64]),
            160..194 => self.within(41..=72),
            194..199 => self.within(73..=260),
            _ => self.pick(&[256, 511, 513, 1000, 1024]),
        };
        1 + (lanes - 1) % self.most_lanes
    }
}
