//! Avoids `Fault::StaleValue`. The last stage of the back end takes two equal moves, shifts or masks of a
//! register for the same value, even if a write at a run-time index lies between them. So that write
//! goes to a copy of a vector that its block has read.

use super::seals::{Seals, Strength, is_sealable};
use crate::decode::callee::Callee;
use crate::decode::region::AnyRegion;
use crate::driver::Session;
use crate::ir::Opcode::LLVMBitCast;
use crate::ir::{Function, Value};
use rustc_hash::{FxHashMap, FxHashSet};

pub fn guard(seals: &mut Seals, session: &mut Session, function: Function) {
    let mut copies = 0..;
    for block in function.blocks() {
        // A bitcast or a write may stay in the register of an earlier value.
        let mut registers: FxHashMap<Value, Value> = FxHashMap::default();
        let (mut read, mut writes) = (FxHashSet::default(), Vec::new());
        for at in block.instructions() {
            let register = |value: Value| registers.get(&value).copied().unwrap_or(value);
            let region = match (session.callees.of(at), at.as_call()) {
                (Callee::Region(kind), Some(call)) => {
                    AnyRegion::decode(session.module, call, kind).ok()
                }
                _ => None,
            };
            let (is_write, is_indexed) = match region {
                Some(AnyRegion::Data(own)) => (own.new.is_some(), own.indirect.is_some()),
                _ => (false, false),
            };
            let takes_over = is_write || at.is(LLVMBitCast);
            let plain = at.operands().skip(usize::from(takes_over || is_indexed));
            read.extend(plain.filter(|of| of.ty().lanes().is_some()).map(register));
            if is_write && is_indexed && is_sealable(at.value()) {
                writes.push((at, register(at.operand(0))));
            }
            if takes_over {
                registers.insert(at.value(), register(at.operand(0)));
            }
        }
        // The back end moves a later read of the old vector up.
        for (at, _) in writes.into_iter().filter(|(_, register)| read.contains(register)) {
            seals.operand(at, 0, Strength::Distinct(copies.next().expect("an endless range")));
        }
    }
}
