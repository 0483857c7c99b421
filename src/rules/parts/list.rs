//! The parts of one value. A copy with a few parts replaced shares the others with its original, so
//! a long chain of updates to a large value takes little time and memory.

use crate::ir::Value;
use std::ops::Range;
use std::rc::Rc;

const CHUNK: usize = 32;

#[derive(Clone)]
pub struct PartList(Rc<[Rc<[Value]>]>);

impl PartList {
    pub fn new(parts: &[Value]) -> PartList {
        PartList(parts.chunks(CHUNK).map(Rc::from).collect())
    }

    pub fn all(&self) -> Vec<Value> {
        self.0.concat()
    }

    pub fn get(&self, range: Range<usize>) -> Vec<Value> {
        range.map(|at| self.0[at / CHUNK][at % CHUNK]).collect()
    }

    /// A copy that has `parts` from `start` on.
    pub fn with(&self, start: usize, parts: &[Value]) -> PartList {
        let mut chunks: Rc<[Rc<[Value]>]> = Rc::from(&self.0[..]);
        for (at, &part) in (start..).zip(parts) {
            Rc::make_mut(&mut Rc::make_mut(&mut chunks)[at / CHUNK])[at % CHUNK] = part;
        }
        PartList(chunks)
    }
}
