//! Random loops over the tiles of a view, in the forms that front ends write, at sizes on both sides of
//! each edge. The buffers end where the views do.

mod nest;
mod shape;

use crate::findings::Findings;
use crate::host;
use crate::kernel::{Failure, Kernel};
use crate::route::{Launch, Route};
use crate::support::{in_parallel, variable};
use fastrand::Rng;
use genx_run::Argument;
use shape::Shape;

pub fn run(default_cases: u64) {
    let first = variable("FUZZ_SEED").unwrap_or(0);
    let end = first + variable("FUZZ_CASES").unwrap_or(default_cases);
    let (devices, others): (Vec<Route>, Vec<Route>) =
        Route::chosen().into_iter().partition(|route| matches!(route, Route::Simulator(_)));
    let findings = Findings::default();
    in_parallel(first..end, |seed| {
        let mut random = Rng::with_seed(seed);
        let shape = Shape::random(&mut random);
        let (source, launch) = (nest::write(&shape), launch(&shape, &mut random));
        let expected = host::run_source(&source, &launch);
        let expected =
            expected.unwrap_or_else(|why| panic!("{source}\nThe reference failed: {why}"));
        let narrow = random.bool().then_some("--narrow-indices");
        for &route in others.iter().chain(devices.get(seed as usize % devices.len().max(1))) {
            let proved = (route.target() == "genx").then_some("--validate");
            let options = Vec::from_iter(narrow.into_iter().chain(proved));
            let found = route.run(&source, &options, &launch);
            if let Some(symptom) = found.map_or_else(Some, |found| difference(&found, &expected)) {
                let source = format!("; {options:?} {:?}\n{source}", launch.arguments);
                let kernel = || Kernel { source, reference: String::new() };
                findings.add(route, &format!("tiles{seed}"), &Failure::Stopped(symptom), kernel);
            }
            findings.count(1);
        }
    });
    findings.expect_none(&format!("the tiles {first}..{end}"));
}

fn difference(found: &[Vec<u8>], expected: &[Vec<u8>]) -> Option<String> {
    found.iter().zip(expected).enumerate().find_map(|(buffer, (found, expected))| {
        let at = found.iter().zip(expected).position(|(found, expected)| found != expected)?;
        Some(format!("byte {at} of buffer {buffer} is {}, not {}", found[at], expected[at]))
    })
}

/// A size near a multiple of its tile.
fn size(tile: u32, random: &mut Rng) -> i64 {
    let whole = i64::from(tile * random.u32(1..5));
    match random.u8(..12) {
        0 => random.i64(0..tile.into()),
        1..4 => whole,
        4..8 => whole + random.i64(-1..=1),
        _ => whole + random.i64(0..tile.into()),
    }
}

fn launch(shape: &Shape, random: &mut Rng) -> Launch {
    let (m, n) = (size(shape.rows, random), size(shape.columns, random));
    let (to_m, to_n) = if shape.transposes { (n, m) } else { (m, n) };
    let mut pitch = |length: i64| match random.bool() {
        true => (length + 3) / 4 * 4,
        false => length + random.i64(0..3),
    };
    let (from_pitch, to_pitch) = (pitch(n), pitch(to_n));
    let skipped = if random.u8(..4) == 0 { random.i64(1..4) } else { 0 };
    let elements = [
        skipped + (m - 1).max(0) * from_pitch + n,
        m,
        skipped + (to_m - 1).max(0) * to_pitch + to_n,
        m + n,
    ];
    // A shader's buffer holds whole dwords.
    let bytes =
        |elements: i64| (elements.max(1) as usize * shape.bits as usize / 8).next_multiple_of(4);
    let buffers = elements.map(|own| Vec::from_iter((0..bytes(own)).map(|_| random.u8(..))));
    let mut launch = Launch::new(1, 1, buffers.into());
    let numbers = [m, n, from_pitch, to_pitch, skipped];
    launch.arguments.extend(numbers.map(|number| Argument::Number(number.to_string())));
    launch
}
