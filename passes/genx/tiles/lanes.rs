//! Follows lanes through the instructions that only move them.

use crate::decode::callee::Callees;
use crate::decode::region::RegionCall;
use crate::ir::Opcode::*;
use crate::ir::{Instruction, Module, Type, Value};
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

/// A region's index reaches twice as far.
pub const MOST_BITS: u32 = 16 * 1024 * 8;
const DEEPEST: u32 = 256;

/// Some bits of a value that no move gives. The index counts in the width that was asked for. The lane
/// of a constant vector is a scalar constant.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Lane {
    pub source: Value,
    pub index: u32,
}

impl Lane {
    pub fn scalar(source: Value) -> Lane {
        Lane { source, index: 0 }
    }

    pub fn is_undefined(self) -> bool {
        self.source.is_undef()
    }

    /// A float may have either sign.
    pub fn is_zero(self) -> bool {
        self.source.is_zero() || self.source.as_real() == Some(0.0)
    }
}

/// The places count elements.
enum Move {
    Recast(Value),
    /// From the vectors laid end to end.
    Read {
        vectors: Vec<Value>,
        places: Vec<Option<u32>>,
    },
    Write {
        old: Value,
        new: Value,
        places: Vec<u32>,
    },
}

/// It stays valid while no move is changed or erased.
pub struct Tracer {
    pub module: Module,
    callees: Callees,
    known: FxHashMap<(Value, u32), Rc<[Lane]>>,
}

/// The width of the elements of a type whose lanes can be followed.
pub fn element_bits(ty: Type) -> Option<u32> {
    let bits = ty.scalar().int_bits().or(ty.scalar().float_bits())?;
    let fits = u64::from(bits.max(8)) * u64::from(ty.count()) <= MOST_BITS.into();
    (matches!(bits, 1 | 8 | 16 | 32 | 64) && fits).then_some(bits)
}

/// How many lanes of `bits` a number, or a vector of numbers, has.
pub fn lane_count(value: Value, bits: u32) -> u32 {
    value.ty().count() * element_bits(value.ty()).expect("numbers") / bits
}

impl Tracer {
    pub fn new(module: Module) -> Tracer {
        Tracer { module, callees: Callees::default(), known: FxHashMap::default() }
    }

    /// `value` has `element_bits`, and is cut into lanes of `bits`.
    pub fn lanes(&mut self, value: Value, bits: u32) -> Rc<[Lane]> {
        self.lanes_within(value, bits, DEEPEST)
    }

    /// Where an element comes from, as an element of the same type. A scalar serves every index.
    pub fn element(&mut self, value: Value, index: u32) -> Lane {
        let own = Lane { source: value, index: if value.ty().count() == 1 { 0 } else { index } };
        let Some(bits) = element_bits(value.ty()) else { return own };
        let lane = self.lanes(value, bits)[own.index as usize];
        if lane.source.ty().scalar() == value.ty().scalar() { lane } else { own }
    }

    pub fn is_move(&mut self, value: Value) -> bool {
        element_bits(value.ty()).is_some_and(|bits| self.decode(value, bits).is_some())
    }

    /// The operands that take lanes of `sources`, directly or through moves, and do more than move them.
    pub fn consumers(&mut self, sources: &[Value], bits: u32) -> Vec<(Instruction, usize)> {
        let (mut reached, mut found) = (Vec::new(), Vec::new());
        let mut seen = FxHashSet::default();
        reached.extend(sources.iter().filter(|&&source| seen.insert(source)));
        while let Some(value) = reached.pop() {
            let mut users = FxHashSet::default();
            for user in Value::users(value).filter_map(Value::as_instruction) {
                if !users.insert(user) || seen.contains(&user.value()) && self.is_move(user.value())
                {
                    continue;
                }
                if self.decode(user.value(), bits).is_some() {
                    seen.insert(user.value());
                    reached.push(user.value());
                } else {
                    let places = (0..user.operand_count()).filter(|&at| user.operand(at) == value);
                    found.extend(places.map(|at| (user, at)));
                }
            }
        }
        found
    }

    fn lanes_within(&mut self, value: Value, bits: u32, depth: u32) -> Rc<[Lane]> {
        if let Some(known) = self.known.get(&(value, bits)) {
            return Rc::clone(known);
        }
        let lanes: Rc<[Lane]> = match self.decode(value, bits).filter(|_| depth > 0) {
            None => own_lanes(value, bits).into(),
            Some(Move::Recast(earlier)) => self.lanes_within(earlier, bits, depth - 1),
            Some(Move::Read { vectors, places }) => {
                self.read(&vectors, &places, bits, depth - 1).into()
            }
            Some(Move::Write { .. }) => self.written(value, bits, depth - 1).into(),
        };
        self.known.insert((value, bits), Rc::clone(&lanes));
        lanes
    }

    fn read(&mut self, from: &[Value], places: &[Option<u32>], bits: u32, depth: u32) -> Vec<Lane> {
        let count = from[0].ty().count();
        let parts = (lane_count(from[0], bits) / count) as usize;
        let from = Vec::from_iter(from.iter().map(|&own| self.lanes_within(own, bits, depth)));
        let undefined = Lane::scalar(self.module.context().int(bits).undef());
        let mut lanes = Vec::new();
        for place in places {
            match place {
                Some(place) => {
                    let vector = &from[(place / count) as usize];
                    lanes.extend(&vector[(place % count) as usize * parts..][..parts]);
                }
                None => lanes.resize(lanes.len() + parts, undefined),
            }
        }
        lanes
    }

    /// A chain of writes is followed once, and only its end is remembered.
    fn written(&mut self, last: Value, bits: u32, depth: u32) -> Vec<Lane> {
        let (mut first, mut writes) = (last, Vec::new());
        while !self.known.contains_key(&(first, bits))
            && let Some(Move::Write { old, new, places }) = self.decode(first, bits)
        {
            writes.push((new, places));
            first = old;
        }
        let mut lanes = self.lanes_within(first, bits, depth).to_vec();
        let parts = lanes.len() / last.ty().count() as usize;
        for (new, places) in writes.into_iter().rev() {
            for (part, place) in self.lanes_within(new, bits, depth).chunks(parts).zip(places) {
                lanes[place as usize * parts..][..parts].copy_from_slice(part);
            }
        }
        lanes
    }

    fn decode(&mut self, value: Value, bits: u32) -> Option<Move> {
        let (opcode, own_bits) = (value.opcode()?, element_bits(value.ty())?);
        if opcode == LLVMBitCast {
            let has_bytes = own_bits >= 8 && element_bits(value.operand(0).ty())? >= 8;
            return has_bytes.then(|| Move::Recast(value.operand(0)));
        }
        if own_bits < bits {
            return None;
        }
        let count = || element_bits(value.operand(0).ty()).map(|_| value.operand(0).ty().count());
        let place = |position: usize| {
            let index = value.operand(position).as_unsigned()?;
            (index < count()?.into()).then_some(index as u32)
        };
        Some(match opcode {
            LLVMExtractElement => {
                Move::Read { vectors: vec![value.operand(0)], places: vec![Some(place(1)?)] }
            }
            LLVMInsertElement => Move::Write {
                old: value.operand(0),
                new: value.operand(1),
                places: vec![place(2)?],
            },
            LLVMShuffleVector if count().is_some() => Move::Read {
                vectors: value.operands().collect(),
                places: value.shuffle_mask()?.into_iter().map(|at| at.try_into().ok()).collect(),
            },
            LLVMCall => self.region(value)?,
            _ => return None,
        })
    }

    fn region(&mut self, value: Value) -> Option<Move> {
        let RegionCall { vector, new, region, .. } =
            self.callees.direct_region(value).filter(|own| own.mask.is_none())?;
        element_bits(vector.ty())?;
        let inside = |at: i64| u32::try_from(at).ok().filter(|&at| at < vector.ty().count());
        let places = region.indices().map(inside).collect::<Option<Vec<u32>>>()?;
        Some(match new {
            Some(new) => {
                element_bits(new.ty()).map(|_| Move::Write { old: vector, new, places })?
            }
            None => {
                Move::Read { vectors: vec![vector], places: places.into_iter().map(Some).collect() }
            }
        })
    }
}

fn own_lanes(value: Value, bits: u32) -> Vec<Lane> {
    let count = lane_count(value, bits);
    if value.is_undef() {
        return vec![Lane::scalar(value.ty().context().int(bits).undef()); count as usize];
    }
    let is_list = value.ty().lanes() == Some(count) && value.is_constant();
    match is_list.then(|| value.elements()).flatten() {
        Some(elements) => elements.into_iter().map(Lane::scalar).collect(),
        None => (0..count).map(|index| Lane { source: value, index }).collect(),
    }
}
