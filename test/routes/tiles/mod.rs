//! Random loops over the tiles of a view, in the forms that front ends write, at sizes on both sides of
//! each edge, and of each precondition of a 2-D block. The buffers end where the views do, and the two
//! views may overlap.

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

const PAGE: i64 = 4096;

#[derive(Clone, Copy, PartialEq)]
enum Views {
    Small,
    /// Their rows have about the 64 bytes that a block needs, or more.
    Wide,
    Overlapping,
}

pub fn run(default_cases: u64) {
    let first = variable("FUZZ_SEED").unwrap_or(0);
    let end = first + variable("FUZZ_CASES").unwrap_or(default_cases);
    let (devices, others): (Vec<Route>, Vec<Route>) =
        Route::chosen().into_iter().partition(|route| matches!(route, Route::Simulator(_)));
    let findings = Findings::default();
    in_parallel(first..end, |seed| {
        let mut random = Rng::with_seed(seed);
        let shape = Shape::random(&mut random);
        let source = nest::write(&shape);
        let launches = [Views::Small, Views::Wide, Views::Wide, Views::Overlapping].map(|views| {
            let launch = launch(&shape, views, &mut random);
            let expected = host::run_source(&source, &launch);
            (launch, expected.unwrap_or_else(|why| panic!("{source}\nThe reference failed: {why}")))
        });
        let narrow = random.bool().then_some("--narrow-indices");
        for &route in others.iter().chain(devices.get(seed as usize % devices.len().max(1))) {
            let proved = (route.target() == "genx").then_some("--validate");
            let options = Vec::from_iter(narrow.into_iter().chain(proved));
            let built = route.build(&source, &options, &launches[0].0);
            for (launch, expected) in &launches {
                let found = built.as_ref().map_err(String::clone).and_then(|own| own.run(launch));
                findings.count(1);
                if let Some(symptom) = found.map_or_else(Some, |found| difference(&found, expected))
                {
                    let source = format!("; {options:?} {:?}\n{source}", launch.arguments);
                    let kernel = || Kernel { source, reference: String::new() };
                    findings.add(
                        route,
                        &format!("tiles{seed}"),
                        &Failure::Stopped(symptom),
                        kernel,
                    );
                    break;
                }
            }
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

fn launch(shape: &Shape, views: Views, random: &mut Rng) -> Launch {
    let (mut m, mut n) = (size(shape.rows, random), size(shape.columns, random));
    let bytes = i64::from(shape.bits / 8);
    let rounded = |elements: i64, unit: i64| (elements * bytes + unit - 1) / unit * unit / bytes;
    if views != Views::Small {
        let mut widened = |size: i64| match random.u8(..10) {
            0 => 64 / bytes - random.i64(0..=4),
            1 => 64 / bytes + size,
            _ => rounded(64 / bytes + size, 4),
        };
        n = widened(n);
        if shape.transposes {
            m = widened(m);
        }
    }
    let to_sizes = if shape.transposes { (n, m) } else { (m, n) };
    let [from, to] = [(m, n), to_sizes].map(|(rows, length)| {
        let pitch = match random.u8(..8) {
            0 => length + random.i64(0..3),
            1..4 => rounded(length, 16) + 64 / bytes,
            _ => rounded(length, 16),
        };
        let extent = (rows - 1).max(0) * pitch + length;
        let skipped = match random.u8(..8) {
            0 => random.i64(1..4),
            1 => rounded(random.i64(1..20), 4),
            // The next byte lies in a page that is not mapped.
            2 => rounded(extent, PAGE) - extent,
            3 => pitch * random.i64(1..4),
            4..6 if views == Views::Overlapping => pitch,
            _ => 0,
        };
        (pitch, skipped, skipped + extent)
    });
    let first = if views == Views::Overlapping { from.2.max(to.2) } else { from.2 };
    // A shader's buffer holds whole dwords.
    let buffer = |elements: i64| {
        Vec::from_iter((0..rounded(elements.max(1), 4) * bytes).map(|_| random.u8(..)))
    };
    let mut launch = Launch::new(1, 1, [first, m, to.2, m + n].map(buffer).into());
    if views == Views::Overlapping {
        launch.arguments[2] = Argument::Buffer(0);
    }
    launch.arguments.extend([m, n, from.0, to.0, from.1, to.1].map(Argument::number));
    launch
}
