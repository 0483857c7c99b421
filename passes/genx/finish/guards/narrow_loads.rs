//! Avoids `Fault::MergedWidths`. The back end loads one byte, word or dword by the same call, with the
//! width in its metadata, and then merges the calls that have one address. So where an object is
//! loaded in several of those widths, the address of a word is sealed once and that of a byte twice.

use super::objects::{Object, Objects};
use super::seals::{Strength, seal};
use crate::driver::Session;
use crate::ir::Opcode::LLVMLoad;
use crate::ir::{Function, Instruction};
use rustc_hash::FxHashMap;

pub fn rewrite(session: &mut Session, function: Function) {
    let loads = Vec::from_iter(function.instructions().filter_map(|at| Some((at, lone_bits(at)?))));
    let objects = Objects::new(function);
    let mut widest: FxHashMap<Object, u32> = FxHashMap::default();
    for &(load, bits) in &loads {
        let known = widest.entry(objects.of(load.operand(0))).or_default();
        *known = bits.max(*known);
    }
    let anywhere = widest.values().copied().max().unwrap_or_default();
    let in_any_object = widest.get(&None).copied().unwrap_or_default();
    for (load, bits) in loads {
        let pointer = load.operand(0);
        let around = match objects.of(pointer) {
            None => anywhere,
            known => widest[&known].max(in_any_object),
        };
        if bits < around {
            session.begin(load);
            let builder = &session.builder;
            let mut address = seal(builder, builder.to_bits(pointer), Strength::Soft);
            if bits == 8 {
                address = seal(builder, address, Strength::Soft);
            }
            load.set_operand(0, builder.from_bits(address, pointer.ty()));
        }
    }
}

/// The width of the element that a load may take by a message of one lane.
fn lone_bits(at: Instruction) -> Option<u32> {
    if !at.is(LLVMLoad) || at.ty().count().is_multiple_of(2) {
        return None;
    }
    at.function().module().scalar_bits(at.ty()).filter(|bits| matches!(bits, 8 | 16 | 32))
}
