//! What the sections share: timing in rounds, running a kernel, and summing up ratios.

use crate::support::ocloc::Compiler;
use machine::{Counts, Launch, Memory, Space};
use std::time::Instant;

/// The best of `rounds` rounds, each of which measures everything once. That leaves out the
/// machine's other work, and what remains of it falls on all figures alike.
pub fn best<const N: usize>(rounds: usize, measures: [&dyn Fn() -> f64; N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..rounds {
        for (best, measure) in best.iter_mut().zip(measures) {
            *best = best.min(measure());
        }
    }
    best
}

pub fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    1000.0 * start.elapsed().as_secs_f64()
}

pub fn summarize(what: &str, ratios: &[f64], limit: f64) {
    let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
    let worst = ratios.iter().copied().fold(0.0, f64::max);
    let within = ratios.iter().filter(|&&ratio| ratio <= limit).count();
    println!(
        "{what}: geometric mean {mean:.2}, worst {worst:.2}, {within} of {} at most {limit:.2}",
        ratios.len()
    );
}

/// The memory of a kernel `@k(%in, %out)`.
#[derive(Clone, PartialEq)]
pub struct Buffers {
    pub input: Vec<u8>,
    pub output: Vec<u8>,
    pub local: Vec<u8>,
}

/// What one thread of IGC 2.40's machine code executes, or why that does not count.
pub fn execute(
    ir: &str,
    device: &str,
    before: &Buffers,
    wanted: &Buffers,
) -> Result<Counts, &'static str> {
    let binary = Compiler::Latest.build_text(ir, device).or(Err("aborts"))?;
    let mut memory = Memory::default();
    let arguments = [&before.input, &before.output].map(|bytes| memory.buffer(&bytes[..]));
    memory.map(Space::Local, 0, &before.local[..]);
    let run =
        binary.kernel("k").and_then(|kernel| kernel.run(&mut memory, &Launch::new(&arguments)));
    let counts = run.map_err(|error| match error {
        machine::Error::Unsupported(_) => "not run",
        machine::Error::Fault(_) => "wrong",
    })?;
    let contents = |space, address| memory.contents(space, address).unwrap().to_vec();
    let after = Buffers {
        input: contents(Space::Flat, arguments[0]),
        output: contents(Space::Flat, arguments[1]),
        local: contents(Space::Local, 0),
    };
    if after == *wanted { Ok(counts) } else { Err("wrong") }
}
