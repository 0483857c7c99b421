//! Avoids `Fault::RaggedRecast`. The back end moves the bitcast of a part to the whole vector, and
//! rounds its length and the offset of the part down:
//!
//!     bitcast (rdregion <67 x i8> %all, 64 lanes) to <16 x i32>    =>    bitcast %all to <16 x i32>

use super::seals::{Seals, Strength, is_sealable};
use crate::decode::callee::{Callee, RegionKind};
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Function, Value};
use rustc_hash::FxHashMap;

pub fn guard(seals: &mut Seals, session: &mut Session, function: Function) {
    let module = session.module;
    let element_bits = |value: Value| module.scalar_bits(value.ty()).unwrap_or(1);
    let own_widest = |all: Value| 1 << (all.ty().count() * element_bits(all)).trailing_zeros();
    // For each part, the widest element that divides its offset and every vector that it was taken from.
    let mut widest: FxHashMap<Value, u32> = FxHashMap::default();
    for at in function.instructions_in_order().filter(|at| is_sealable(at.value())) {
        let callee = session.callees.of(at);
        let reads = matches!(callee, Callee::Region(RegionKind::Read { .. }));
        let writes = matches!(callee, Callee::Region(RegionKind::Write { .. }));
        let offset = session.callees.direct_region(at).map_or(0, |call| call.region.start as u32);
        let dividing_offset = 1 << (offset * element_bits(at.value())).trailing_zeros().min(31);
        // It does the same to a vector into which the bitcast of wider elements is written.
        if writes
            && at.operand(1).is(LLVMBitCast)
            && element_bits(at.operand(1).operand(0)) > own_widest(at.value()).min(dividing_offset)
        {
            seals.operand(at, 1, Strength::Soft);
        }
        let sources = match at.opcode() {
            Some(LLVMShuffleVector) => 2,
            _ if reads || at.is(LLVMBitCast) => 1,
            _ => continue,
        };
        let dividing = |source: Value| {
            let own = own_widest(source);
            widest.get(&source).map_or(own, |&earlier| earlier.min(own))
        };
        let bits = at.operands().take(sources).map(dividing).min().expect("a source");
        if element_bits(at.value()) > bits {
            seals.operand(at, 0, Strength::Soft);
        } else {
            widest.insert(at.value(), bits.min(dividing_offset));
        }
    }
}
