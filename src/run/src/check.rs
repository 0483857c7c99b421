//! Compares the buffers that two routes have left.

use crate::layout::{Kernel, ZEROS_OF_EXTREMES};
use crate::number::{float, signed, unsigned};
use crate::{Array, Element, Outcome, Route};
use serde::Serialize;
use std::fmt;

/// How many differences of one buffer are named.
const MOST_NAMED: usize = 5;

/// How far floats may be from those of the source. Any NaN equals any other.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tolerance {
    /// The flags and the functions that leave a result to the device. Without any, floats must be equal.
    pub reasons: Vec<String>,
    /// A share of the element, or of a typical one of its buffer if that is larger. It replaces the default
    /// for the type, and needs no reason.
    pub relative: Option<f64>,
    /// Whether a subnormal number may become zero.
    pub flushes: bool,
}

/// How one buffer differs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Differences {
    pub buffer: String,
    pub count: usize,
    pub first: Vec<Difference>,
}

/// One element that differs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Difference {
    pub index: Vec<u64>,
    pub found: String,
    pub source: String,
}

impl Tolerance {
    /// What LangRef and the route's environment allow. `source` is the kernel as it was built for `Route::Source`.
    pub fn of(source: &Kernel, route: &Route) -> Tolerance {
        Tolerance {
            reasons: source.inexact.clone(),
            relative: None,
            flushes: *route == Route::Vulkan,
        }
    }

    fn admits(&self, found: &[u8], source: &[u8], typical: f64) -> bool {
        let (default, least_normal) = match source.len() {
            2 => (1e-2, half::f16::MIN_POSITIVE.into()),
            4 => (1e-4, f32::MIN_POSITIVE.into()),
            _ => (1e-10, f64::MIN_POSITIVE),
        };
        let (found, source) = (float(found), float(source));
        let share = self.relative.or(self
            .reasons
            .iter()
            .any(|of| of != ZEROS_OF_EXTREMES)
            .then_some(default));
        let is_near = |share: f64| (found - source).abs() <= share * source.abs().max(typical);
        let is_flushed = found == 0.0 && source != 0.0 && source.abs() < least_normal;
        found.is_nan() && source.is_nan()
            || self.flushes && is_flushed
            || !self.reasons.is_empty() && found == source
            || source.is_finite() && share.is_some_and(is_near)
    }
}

/// The buffers in which `found` is not what `source` is. Both are outcomes of a launch with these arrays.
pub fn differences(
    arrays: &[Array],
    found: &Outcome,
    source: &Outcome,
    tolerance: &Tolerance,
) -> Vec<Differences> {
    let buffers = arrays.iter().zip(&found.buffers).zip(&source.buffers);
    buffers
        .filter_map(|((array, found), source)| compare(array, found, source, tolerance))
        .collect()
}

fn compare(
    array: &Array,
    found: &[u8],
    source: &[u8],
    tolerance: &Tolerance,
) -> Option<Differences> {
    let size = array.element.bytes();
    let float_bytes = match array.element {
        Element::Float(bytes) => Some(bytes),
        Element::Complex(bytes) => Some(bytes / 2),
        _ => None,
    };
    let typical = float_bytes.map_or(0.0, |bytes| typical_magnitude(source, bytes));
    let is_right = |found: &[u8], source: &[u8]| {
        let are_near = |bytes: usize| {
            let mut parts = found.chunks(bytes).zip(source.chunks(bytes));
            parts.all(|(found, source)| found == source || tolerance.admits(found, source, typical))
        };
        found == source || float_bytes.is_some_and(are_near)
    };
    let pairs = (0..).zip(found.chunks(size).zip(source.chunks(size)));
    let mut wrong = pairs.filter(|(_, (found, source))| !is_right(found, source));
    let describe = |(position, (found, source))| Difference {
        index: array.index(position),
        found: show(array.element, found),
        source: show(array.element, source),
    };
    let first = Vec::from_iter(wrong.by_ref().take(MOST_NAMED).map(describe));
    let count = first.len() + wrong.count();
    (count > 0).then(|| Differences { buffer: array.name.clone(), count, first })
}

/// A sum that cancels keeps the error of its terms, whose size the other results suggest. The first quartile
/// is blind to the huge numbers that stand for masked elements.
fn typical_magnitude(bytes: &[u8], size: usize) -> f64 {
    let magnitudes = bytes.chunks(size).map(|number| float(number).abs());
    let mut all = Vec::from_iter(magnitudes.filter(|number| number.is_normal()));
    match all.len() {
        0 => 0.0,
        count => *all.select_nth_unstable_by(count / 4, f64::total_cmp).1,
    }
}

fn show(element: Element, bytes: &[u8]) -> String {
    match element {
        Element::Signed(_) => signed(bytes).to_string(),
        Element::Unsigned(_) => unsigned(bytes).to_string(),
        Element::Float(8) => format!("{:?}", float(bytes)),
        Element::Float(_) => format!("{:?}", float(bytes) as f32),
        Element::Complex(size) => {
            let parts = bytes.chunks(size / 2).map(|part| show(Element::Float(size / 2), part));
            format!("({})", Vec::from_iter(parts).join(", "))
        }
        Element::Other(_) => format!("{bytes:02x?}"),
    }
}

/// A line for each element that is named, and one that counts the rest.
impl fmt::Display for Differences {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let line = |Difference { index, found, source }: &Difference| {
            format!("{}{index:?} is {found}, and the source gives {source}", self.buffer)
        };
        let mut lines = Vec::from_iter(self.first.iter().map(line));
        if self.count > self.first.len() {
            lines.push(format!("{} has {} such differences in all", self.buffer, self.count));
        }
        out.write_str(&lines.join("\n"))
    }
}
