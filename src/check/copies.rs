//! A quick proof for rewrites that only copy elements between constant places: each element of the
//! old result and of the new one is a copy of the same element.
//!
//! A graph costs the length of its vectors for each rewrite. This costs the elements that move, and
//! visits a chain of writes once for all the reads of a rewrite.

use super::Rewrite;
use super::callee::{KnownCallee, KnownCallees};
use crate::ir::{Instruction, Module, Opcode, Value};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::hash_map::Entry;
use std::rc::Rc;

const CHUNK: usize = 32;

/// A value and the number of one of its elements.
type Element = (Value, usize);

/// A vector: `base` with some elements replaced. Copies share the chunks that they leave alone.
#[derive(Clone)]
struct Contents {
    base: Value,
    chunks: Vec<Option<Rc<[Option<Element>; CHUNK]>>>,
}

impl Contents {
    fn of_unknown(base: Value) -> Contents {
        Contents { base, chunks: vec![None; (base.ty().count() as usize).div_ceil(CHUNK)] }
    }

    fn get(&self, at: usize) -> Element {
        match self.chunks[at / CHUNK].as_ref().and_then(|chunk| chunk[at % CHUNK]) {
            Some(replaced) => replaced,
            None if let Some(constant) = self.base.element(at as u32) => (constant, 0),
            None => (self.base, at),
        }
    }

    fn set(&mut self, at: usize, element: Element) {
        let chunk = self.chunks[at / CHUNK].get_or_insert_with(|| Rc::new([None; CHUNK]));
        Rc::make_mut(chunk)[at % CHUNK] = Some(element);
    }

    /// For vectors of one type.
    fn equals(&self, other: &Contents) -> bool {
        let count = self.base.ty().count() as usize;
        (0..self.chunks.len()).all(|at| {
            self.base == other.base && self.chunks[at] == other.chunks[at]
                || (at * CHUNK..count.min((at + 1) * CHUNK)).all(|at| self.get(at) == other.get(at))
        })
    }
}

/// An instruction that reads or writes the elements of `vector` at constant `places`.
struct Copying {
    vector: Value,
    places: Vec<usize>,
    direction: Direction,
}

#[derive(Clone, Copy)]
enum Direction {
    Read,
    Write(Value),
    /// Under a mask, so that the places hold nothing that is known.
    MaybeWrite,
}

/// How far back elements are followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    RewriteOnly,
    WholeFunction,
}

struct Follower<'a> {
    module: Module,
    callees: &'a mut KnownCallees,
    own: FxHashSet<Value>,
    extent: Extent,
    contents: FxHashMap<Value, Contents>,
}

pub fn are_the_same(rewrite: &Rewrite, callees: &mut KnownCallees, extent: Extent) -> bool {
    let (module, contents) = (rewrite.module, FxHashMap::default());
    let mut follower = Follower { module, callees, own: FxHashSet::default(), extent, contents };
    let own = rewrite.old.iter().chain(rewrite.new).map(|at| at.value());
    if !own.clone().all(|value| follower.copying(value).is_some()) {
        return false;
    }
    follower.own.extend(own);
    let replaced: FxHashSet<Instruction> = rewrite.replacements.iter().map(|pair| pair.0).collect();
    let stays = |new: Value| !new.as_instruction().is_some_and(|new| replaced.contains(&new));
    rewrite.old.iter().all(|old| replaced.contains(old))
        && rewrite.replacements.iter().all(|&(old, new)| {
            follower.follow(old.value());
            follower.follow(new);
            old.ty() == new.ty()
                && stays(new)
                && follower.contents[&old.value()].equals(&follower.contents[&new])
        })
}

impl Follower<'_> {
    fn follow(&mut self, root: Value) {
        // A value is unknown until its operands are done, which ends the cycles of unreachable code.
        let mut pending = vec![(root, None)];
        while let Some((value, started)) = pending.pop() {
            if let Some(copying) = started {
                let contents = self.apply(value, copying);
                self.contents.insert(value, contents);
            } else if let Entry::Vacant(entry) = self.contents.entry(value) {
                entry.insert(Contents::of_unknown(value));
                if (self.extent == Extent::WholeFunction || self.own.contains(&value))
                    && let Some(copying) = self.copying(value)
                {
                    let (vector, direction) = (copying.vector, copying.direction);
                    pending.extend([(value, Some(copying)), (vector, None)]);
                    if let Direction::Write(new) = direction {
                        pending.push((new, None));
                    }
                }
            }
        }
    }

    fn apply(&self, value: Value, copying: Copying) -> Contents {
        let vector = &self.contents[&copying.vector];
        let mut result = match copying.direction {
            Direction::Read => Contents::of_unknown(value),
            Direction::Write(_) | Direction::MaybeWrite => vector.clone(),
        };
        for (at, place) in copying.places.into_iter().enumerate() {
            match copying.direction {
                Direction::Read => result.set(at, vector.get(place)),
                Direction::Write(new) => result.set(place, self.contents[&new].get(at)),
                Direction::MaybeWrite => result.set(place, (value, place)),
            }
        }
        result
    }

    fn copying(&mut self, value: Value) -> Option<Copying> {
        let instruction = value.as_instruction()?;
        let operands: Vec<Value> = match value.as_call() {
            Some(call) if !call.describes_result() => call.arguments().collect(),
            _ => value.operands().collect(),
        };
        let one_place = |index: Value| Some(vec![usize::try_from(index.as_unsigned()?).ok()?]);
        let (direction, places) = match (self.callees.of(instruction), &operands[..]) {
            (Some(KnownCallee::ReadRegion), &[_, vstride, width, stride, index, _]) => {
                (Direction::Read, self.region(value, [vstride, width, stride, index])?)
            }
            (Some(KnownCallee::WriteRegion), &[_, new, vstride, width, stride, index, _, mask]) => {
                let places = self.region(new, [vstride, width, stride, index])?;
                (
                    if mask.is_all_true() { Direction::Write(new) } else { Direction::MaybeWrite },
                    places,
                )
            }
            (_, &[_, index]) if value.is(Opcode::LLVMExtractElement) => {
                (Direction::Read, one_place(index)?)
            }
            (_, &[_, new, index]) if value.is(Opcode::LLVMInsertElement) => {
                (Direction::Write(new), one_place(index)?)
            }
            (_, [_]) if value.is(Opcode::LLVMBitCast) && value.ty().count() == 1 => {
                (Direction::Read, vec![0])
            }
            _ => return None,
        };
        let (vector, whole) = (operands[0], operands[0].ty());
        let fits = match direction {
            Direction::Read => value.ty().scalar() == whole.scalar(),
            Direction::Write(new) => value.ty() == whole && new.ty().scalar() == whole.scalar(),
            Direction::MaybeWrite => value.ty() == whole,
        };
        let is_inside = places.iter().all(|&place| place < whole.count() as usize);
        (fits && is_inside).then_some(Copying { vector, places, direction })
    }

    /// The places of a region that has the elements of `part`.
    fn region(&self, part: Value, operands: [Value; 4]) -> Option<Vec<usize>> {
        let number = |operand: Value| i32::try_from(operand.as_signed()?).ok().map(i64::from);
        let [Some(vstride), Some(width @ 1..), Some(stride), Some(index)] = operands.map(number)
        else {
            return None;
        };
        let size = i64::from(self.module.scalar_bits(part.ty())? / 8);
        if index.checked_rem(size)? != 0 {
            return None;
        }
        let place =
            |at: i64| usize::try_from(index / size + at / width * vstride + at % width * stride);
        (0..part.ty().count().into()).map(|at| place(at).ok()).collect()
    }
}
