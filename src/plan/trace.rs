//! Follows a region back through another, or through a chain of writes.

use super::region::Region;
use super::shuffle::fit;
use rustc_hash::FxHashSet;
use std::rc::Rc;

const CHUNK: usize = 32;

/// What was last written to each element. A clone shares the chunks that it leaves alone, so every
/// link in a long chain of updates can keep its own.
#[derive(Clone)]
pub struct LastWritten<T>(Vec<Option<Rc<[Option<T>; CHUNK]>>>);

impl<T: Copy> LastWritten<T> {
    pub fn nothing() -> LastWritten<T> {
        LastWritten(Vec::new())
    }

    pub fn get(&self, element: usize) -> Option<T> {
        self.0.get(element / CHUNK)?.as_ref()?[element % CHUNK]
    }

    pub fn set(&mut self, element: usize, written: T) {
        if self.0.len() <= element / CHUNK {
            self.0.resize(element / CHUNK + 1, None);
        }
        let chunk = self.0[element / CHUNK].get_or_insert_with(|| Rc::new([None; CHUNK]));
        Rc::make_mut(chunk)[element % CHUNK] = Some(written);
    }
}

pub enum Overlap {
    None,
    /// Every element was written; this is the same region in the written value.
    Within(Region),
    /// Some were written, or no one region finds them.
    Partial,
}

/// The one region that reads what `second` reads from the result of `first`.
pub fn compose(first: Region, second: Region) -> Option<Region> {
    if first.width == first.count {
        let Region { start, vstride, stride, .. } = second;
        let scaled = Region {
            start: first.index(start as u32),
            vstride: vstride * first.stride,
            stride: stride * first.stride,
            ..second
        };
        return is_no_worse(scaled, first, second).then_some(scaled);
    }
    let wanted: Vec<Option<u32>> =
        second.indices().map(|at| Some(first.index(at as u32) as u32)).collect();
    fit(&wanted, first.bounds().1 as u32 + 1).filter(|&both| is_no_worse(both, first, second))
}

/// A register region has strides of 0, 1, 2 or 4; the back end moves others lane by lane.
fn is_no_worse(both: Region, first: Region, second: Region) -> bool {
    let is_native = |region: Region| region.width == 1 || matches!(region.stride, 0 | 1 | 2 | 4);
    is_native(both) || !is_native(first) || !is_native(second)
}

/// How a read lies to an earlier write of the same vector.
pub fn overlap(read: Region, write: Region) -> Overlap {
    let ((read_low, read_high), (low, high)) = (read.bounds(), write.bounds());
    if read_high < low || high < read_low {
        return Overlap::None;
    }
    if read == write && (is_ascending(write) || has_distinct_elements(write)) {
        return Overlap::Within(Region::contiguous(0, read.count));
    }
    if !is_ascending(write) {
        return Overlap::Partial;
    }
    let mut positions = read.indices().map(|index| position(write, index)).peekable();
    if positions.peek().is_some_and(Option::is_none) {
        return if positions.all(|at| at.is_none()) { Overlap::None } else { Overlap::Partial };
    }
    let wanted: Option<Vec<Option<u32>>> = positions.map(|at| at.map(Some)).collect();
    wanted.and_then(|wanted| fit(&wanted, write.count)).map_or(Overlap::Partial, Overlap::Within)
}

fn is_ascending(region: Region) -> bool {
    let row = i64::from(region.width - 1) * region.stride;
    (region.width == 1 || region.stride > 0)
        && (region.width == region.count || region.vstride > row)
}

/// Of several writes to one element only the last stays.
fn has_distinct_elements(region: Region) -> bool {
    let mut seen = FxHashSet::default();
    region.indices().all(|index| seen.insert(index))
}

/// The element of an ascending region that is at `index`.
fn position(region: Region, index: i64) -> Option<u32> {
    let from_start = Some(index - region.start).filter(|&distance| distance >= 0)?;
    let row = if region.width == region.count { 0 } else { from_start / region.vstride };
    let column =
        if region.width == 1 { 0 } else { (from_start - row * region.vstride) / region.stride };
    let element = u32::try_from(row * i64::from(region.width) + column).ok()?;
    (element < region.count && region.index(element) == index).then_some(element)
}
