//! The orders of lanes that front ends write.

use fastrand::Rng;

/// `count` lanes of two vectors of `lanes`, counted round and round.
pub fn order(random: &mut Rng, lanes: usize, count: usize) -> Vec<usize> {
    let pattern = pattern(random, lanes, count);
    let (first, second) = (random.usize(..lanes), random.bool());
    let moved = |at: usize| pattern[at] + if second { lanes } else { 0 };
    match random.u8(..8) {
        0 => {
            let part = first..first + random.choice([1, 4, 8, lanes / 4, lanes / 2]).unwrap();
            (0..count).map(|at| if part.contains(&at) { moved(at - first) } else { at }).collect()
        }
        1 => {
            let step = random.choice([2, 4]).unwrap();
            (0..count)
                .map(|at| if at % step == first % step { moved(at / step) } else { at })
                .collect()
        }
        _ => pattern,
    }
}

fn pattern(random: &mut Rng, lanes: usize, count: usize) -> Vec<usize> {
    let kind = random.u8(..17);
    let start = if random.bool() { random.usize(..2 * lanes) } else { 0 };
    let width = random.choice([2, 2, 3, 4, 4, 8, 16]).unwrap();
    let (stride, rows_apart) = (random.usize(..3), random.choice([0, 1, 2, 4, 8]).unwrap());
    let rows = Vec::from_iter((0..count).map(|_| random.usize(..2 * lanes.div_ceil(width))));
    let lane = |at: usize| match kind {
        0 => random.usize(..2 * lanes),
        1 => start + at,
        2 => start + at * stride,
        3 => 2 * lanes - 1 - at % lanes,
        4 => lanes - 1 - at % lanes,
        5 => at + lanes * random.usize(..2),
        6 => start + at / 2 + lanes * (at % 2),
        7 => start + at * width,
        8 => start + 2 * (lanes - at % lanes),
        9 => (start + at) % lanes,
        10 => at ^ start.max(1),
        11 => at ^ (width - 1),
        12 => at % width * (lanes / width) + at / width,
        13 | 14 => rows[at / width] * width + at % width,
        _ => start + at / width * rows_apart + at % width * stride,
    };
    (0..count).map(lane).collect()
}
