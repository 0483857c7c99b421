//! Random products and moves of tiles as MLIR lowers them, on the routes that have dpas or 2-D blocks.
//! Each kernel runs on views that meet all preconditions of a block, and on views that barely break one.

use crate::findings::Findings;
use crate::kernel::{Failure, Kernel};
use crate::route::{Launch, Route};
use crate::support::{in_parallel, variable};
use crate::tiled::{Edges, Element, Finish, Job, Order, Tiled, View, Work};
use fastrand::Rng;

const PAGE: usize = 4096;
const LAUNCHES: usize = 6;

pub fn run(default_cases: u64) {
    let first = variable("FUZZ_SEED").unwrap_or(0);
    let end = first + variable("FUZZ_CASES").unwrap_or(default_cases);
    let mut routes = Route::chosen();
    routes.retain(|route| route.has_matrix_engine());
    assert!(!routes.is_empty(), "ROUTES names no route with a matrix engine");
    let findings = Findings::default();
    in_parallel(first..end, |seed| {
        let (mut random, route) = (Rng::with_seed(seed), routes[seed as usize % routes.len()]);
        let kernel = choose(&mut random, route);
        let mut options = vec!["--validate", "--matrix-layout=row-major"];
        options.extend((kernel.element.is_float() && random.u8(..8) > 0).then_some("--fast-math"));
        options.extend(random.bool().then_some("--narrow-indices"));
        let source = kernel.ir();
        let built = route.build(&source, &options, &Launch::new(1, 1, Vec::new()));
        for number in 0..LAUNCHES {
            let job = job(&kernel, number % 2 == 0, &mut random);
            let launch =
                Launch { arguments: job.arguments(), ..Launch::new(1, 1, job.buffers.clone()) };
            let found = built.as_ref().map_err(String::clone).and_then(|built| built.run(&launch));
            findings.count(1);
            if let Err(symptom) = found.and_then(|found| job.check(&found)) {
                let source = format!("; {kernel:?} {options:?}\n; {:?}\n{source}", job.views);
                let kernel = || Kernel { source, reference: String::new() };
                return findings.add(
                    route,
                    &format!("products{seed}"),
                    &Failure::Stopped(symptom),
                    kernel,
                );
            }
        }
    });
    findings.expect_none(&format!("the products {first}..{end}"));
}

fn choose(random: &mut Rng, route: Route) -> Tiled {
    use {Edges::*, Element::*, Finish::*};
    let edges = random.choice([Masks, Masks, Transfers, Subviews, Linalg]).unwrap();
    let finish = random.choice([UnrolledRows, UnrolledRows, LoopsOverRows, Optimized]).unwrap();
    let orders =
        [(); 2].map(|()| if random.u8(..3) == 0 { Order::Transposed } else { Order::Plain });
    let mut pick = |choices: &[usize]| *random.choice(choices).unwrap();
    let mut tile = [
        pick(&[2, 3, 4, 5, 8, 8, 10]),
        pick(&[4, 6, 8, 12, 16, 16, 20]),
        pick(&[4, 6, 8, 16, 16, 20]),
    ];
    if random.u8(..3) == 0 {
        let widest = if route.has_doubles() { Double } else { Int };
        let element = random.choice([Signed, Half, Float, widest]).unwrap();
        (tile[0], tile[1]) = (tile[0] * random.usize(1..=2), tile[1] * random.usize(1..=2));
        return Tiled { work: Work::Move(orders[0]), element, tile, edges, finish };
    }
    let (element, sums) = random
        .choice([
            (Half, Float),
            (Half, Float),
            (Half, Half),
            (Bfloat, Float),
            (Signed, Int),
            (Unsigned, Int),
        ])
        .unwrap();
    let lowering = random.choice(["outerproduct", "dot", "llvmintr"]).unwrap();
    Tiled { work: Work::Product { orders, sums, lowering }, element, tile, edges, finish }
}

fn job(kernel: &Tiled, is_friendly: bool, random: &mut Rng) -> Job {
    let (least, unit) = (64 / kernel.element.bytes(), 4usize.div_ceil(kernel.element.bytes()));
    let mut sizes = [(); 3].map(|()| least + unit * random.usize(..16 / unit));
    let spoiled = if is_friendly { usize::MAX } else { random.usize(..12) };
    if spoiled < 3 {
        let size = sizes[spoiled];
        sizes[spoiled] = random.choice([1, least - unit, least - 1, size + 1, size + 2]).unwrap();
    }
    let mut numbers = 0..;
    Job::new(kernel, sizes, |element, sizes| {
        let (mut view, bytes) = (View::padded(element, sizes), element.bytes());
        view.pitch += random.choice([0, 0, 16, 64]).unwrap() / bytes;
        view.offset = random.choice([0, 0, 8, 16, 64, 128]).unwrap() / bytes;
        match spoiled.checked_sub(3 + 3 * numbers.next().unwrap()) {
            Some(0) => view.pitch += random.usize(1..16 / bytes),
            Some(1) => view.offset += random.usize(1..64 / bytes),
            // The next byte lies in a page that is not mapped.
            Some(2) => view.offset += (view.bytes().next_multiple_of(PAGE) - view.bytes()) / bytes,
            _ => {}
        }
        view
    })
}
