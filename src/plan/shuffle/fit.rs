//! Finds the region that selects given lanes.

use crate::plan::region::Region;

/// A region within `length` elements that has each wanted lane; `None` stands for any lane. The
/// widest such region is taken.
pub fn fit(wanted: &[Option<u32>], length: u32) -> Option<Region> {
    let count = wanted.len() as u32;
    let known: Vec<(u32, i64)> =
        (0..).zip(wanted).filter_map(|(at, lane)| Some((at, i64::from((*lane)?)))).collect();
    let widths = (1..=count).rev().filter(|&width| count.is_multiple_of(width));
    let is_right = |region: &Region| {
        let (low, high) = region.bounds();
        low >= 0 && high < length.into() && known.iter().all(|&(at, lane)| region.index(at) == lane)
    };
    // Where no row has two known lanes, the stride is free.
    let guesses = widths.flat_map(|width| [1, 0].map(|free_stride| (width, free_stride)));
    guesses.map(|(width, free_stride)| solve(&known, count, width, free_stride)).find(is_right)
}

/// The only region of this width that can have the first known lanes of a row and of a column.
fn solve(known: &[(u32, i64)], count: u32, width: u32, free_stride: i64) -> Region {
    let place = |at: u32| (i64::from(at / width), i64::from(at % width));
    let in_one_row = known.windows(2).find(|pair| place(pair[0].0).0 == place(pair[1].0).0);
    let stride = in_one_row
        .map_or(free_stride, |pair| (pair[1].1 - pair[0].1) / i64::from(pair[1].0 - pair[0].0));
    // Each known lane tells where its row starts.
    let mut rows = known.iter().map(|&(at, lane)| (place(at).0, lane - place(at).1 * stride));
    let (row, start) = rows.next().expect("a lane is wanted");
    let later = rows.find(|later| later.0 != row);
    let vstride = later.map_or(0, |later| (later.1 - start) / (later.0 - row));
    Region { start: start - row * vstride, vstride, width, stride, count }
}
