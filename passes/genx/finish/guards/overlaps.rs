//! Avoids `Fault::ForwardedPart`. LLVM's GVN takes a load from an earlier access that covers it, by way
//! of integers that the back end has no registers for. It leaves a volatile load alone.
//!
//!     %all = load <16 x float>, %p
//!     %part = load <8 x float>, %p + 4    =>    trunc (lshr (bitcast %all to i512), 32) to i256
//!
//! Unrolling can bring any two addresses of one object to a known distance, so offsets do not count.

use super::objects::{Object, Objects};
use crate::decode::intrinsic::{Transfer, as_transfer};
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::contents::is_aggregate;
use crate::ir::{Function, Instruction, Value};
use crate::rules::layout::{access_members, accessed_type};
use rustc_hash::FxHashMap;

/// The bytes of the widest accesses to an object.
#[derive(Clone, Copy, Default)]
struct Widest {
    of_all: u32,
    without_an_integer: u32,
}

impl Widest {
    fn with(self, other: Widest) -> Widest {
        Widest {
            of_all: self.of_all.max(other.of_all),
            without_an_integer: self.without_an_integer.max(other.without_an_integer),
        }
    }

    fn endangers(self, loaded_bytes: u32) -> bool {
        loaded_bytes
            < if has_an_integer(loaded_bytes) { self.without_an_integer } else { self.of_all }
    }
}

fn has_an_integer(bytes: u32) -> bool {
    matches!(bytes, 1 | 2 | 4 | 8)
}

pub fn rewrite(session: &mut Session, function: Function) {
    // LLVM would make these accesses of the members itself.
    for at in Vec::from_iter(function.instructions()) {
        if let Some(ty) = accessed_type(at).filter(|&ty| is_aggregate(ty)) {
            access_members(session, at, ty);
        }
    }
    let objects = Objects::new(function);
    let object = |pointer: Value| objects.of(pointer);
    let mut widest: FxHashMap<Object, Widest> = FxHashMap::default();
    for (pointer, width) in function.instructions().filter_map(known_contents) {
        let known = widest.entry(object(pointer)).or_default();
        *known = known.with(width);
    }
    let anywhere = widest.values().copied().fold(Widest::default(), Widest::with);
    let in_any_object = widest.get(&None).copied().unwrap_or_default();
    for load in function.instructions().filter(|at| at.is(LLVMLoad)) {
        let around = match object(load.operand(0)) {
            None => anywhere,
            known => widest[&known].with(in_any_object),
        };
        if around.endangers(moved_bytes(load)) {
            load.make_volatile();
        }
    }
}

fn moved_bytes(access: Instruction) -> u32 {
    let bits = accessed_type(access).and_then(|ty| access.function().module().total_bits(ty));
    bits.unwrap_or(1).div_ceil(8)
}

/// The pointer and the width of an access from which LLVM learns what memory holds.
fn known_contents(at: Instruction) -> Option<(Value, Widest)> {
    if let Some(Transfer::Fill | Transfer::FillInline) = as_transfer(at) {
        // It repeats the byte in an integer as wide as the load.
        let width = Widest { of_all: u32::MAX, without_an_integer: 0 };
        return (!at.operand(1).is_constant()).then(|| (at.operand(0), width));
    }
    let access = at.as_memory_access().filter(|access| access.is_load_or_store())?;
    let bytes = moved_bytes(at);
    let without_an_integer = if has_an_integer(bytes) { 0 } else { bytes };
    Some((access.pointer(), Widest { of_all: bytes, without_an_integer }))
}
