//! Follows a byte back through the instructions that only move it.

use crate::decode::callee::Callees;
use crate::decode::region::RegionCall;
use crate::ir::Opcode::*;
use crate::ir::{Module, Value};
use rustc_hash::FxHashMap;

/// A value, and an offset in it.
pub type Byte = (Value, u32);

pub struct Origins {
    module: Module,
    callees: Callees,
    regions: FxHashMap<Value, Option<RegionCall>>,
}

impl Origins {
    pub fn new(module: Module) -> Origins {
        Origins { module, callees: Callees::default(), regions: FxHashMap::default() }
    }

    /// A constant comes as the integer that has its bits.
    pub fn of(&mut self, mut byte: Byte) -> Byte {
        while let Some(earlier) = self.earlier(byte) {
            byte = earlier;
        }
        let bits = byte.0.ty().float_bits().zip(byte.0.data_bits(self.module));
        bits.map_or(byte, |(width, bits)| {
            (self.module.context().int(width).constant(bits as i64), byte.1)
        })
    }

    /// The same for an element of any width, while it keeps its type.
    pub fn of_element(&mut self, mut value: Value, mut lane: u32) -> (Value, u32) {
        lane = if value.ty().count() == 1 { 0 } else { lane };
        while let Some(earlier) = self.earlier_element(value, lane) {
            (value, lane) = earlier;
        }
        (value, lane)
    }

    fn earlier(&mut self, (value, byte): Byte) -> Option<Byte> {
        let size = self.module.scalar_bits(value.ty()).filter(|bits| bits % 8 == 0)? / 8;
        if value.is(LLVMBitCast) {
            let has_bytes = self.module.scalar_bits(value.operand(0).ty())? % 8 == 0;
            return has_bytes.then(|| (value.operand(0), byte));
        }
        let (earlier, lane) = self.earlier_element(value, byte / size)?;
        Some((earlier, lane * size + byte % size))
    }

    fn earlier_element(&mut self, value: Value, lane: u32) -> Option<(Value, u32)> {
        let Some(opcode) = value.opcode() else {
            return value.ty().lanes().and_then(|_| Some((value.element(lane)?, 0)));
        };
        let index = |position| {
            let index = u32::try_from(value.operand(position).as_unsigned()?).ok()?;
            (index < value.operand(0).ty().count()).then_some(index)
        };
        match opcode {
            LLVMExtractElement => Some((value.operand(0), index(1)?)),
            LLVMInsertElement if index(2)? == lane => Some((value.operand(1), 0)),
            LLVMInsertElement => Some((value.operand(0), lane)),
            LLVMShuffleVector => {
                let length = value.operand(0).ty().count();
                Some(match u32::try_from(value.shuffle_mask()?[lane as usize]) {
                    Ok(place) => (value.operand((place / length) as usize), place % length),
                    Err(_) => (value.ty().scalar().undef(), 0),
                })
            }
            LLVMBitCast if value.ty().scalar() == value.operand(0).ty().scalar() => {
                Some((value.operand(0), lane))
            }
            LLVMCall => {
                let RegionCall { vector, new, region, .. } = self.region(value)?;
                let Some(new) = new else {
                    let place = u32::try_from(region.index(lane)).ok()?;
                    return (place < vector.ty().count()).then_some((vector, place));
                };
                let written =
                    (0..region.count).rfind(|&element| region.index(element) == i64::from(lane));
                Some(written.map_or((vector, lane), |element| (new, element)))
            }
            _ => None,
        }
    }

    fn region(&mut self, value: Value) -> Option<RegionCall> {
        let decode = || self.callees.direct_region(value).filter(|own| own.mask.is_none());
        *self.regions.entry(value).or_insert_with(decode)
    }
}
