//! Which lanes of each vector in a function are ever read, as Intel's back end works it out.
//!
//! Demand flows backwards, from the instructions with effects, through lane-wise instructions, bitcasts
//! and direct regions. Any other instruction reads all lanes of its operands.
//!
//! The same can be done for each byte of a lane, which finds more lanes dead than the back end does at first.

use super::byte_flow::{other_constant, source_bytes};
use super::callee::{Callee, Callees};
use super::region::AnyRegion;
use crate::ir::{Effects, Function, Instruction, Module, Opcode, Type, Value};
use crate::plan::region::Region;
use fixedbitset::FixedBitSet;
use rustc_hash::{FxHashMap, FxHashSet};
use std::ops::Range;

/// The *parts* of a value that are live or dead as one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grain {
    Lanes,
    Bytes,
}

pub struct LiveLanes<'a> {
    module: Module,
    grain: Grain,
    callees: &'a mut Callees,
    /// The live parts. A scalar has one lane. An instruction without an entry is dead.
    live: FxHashMap<Instruction, FixedBitSet>,
    /// Instructions that have gained live lanes, which their operands do not know yet.
    changed: FxHashSet<Instruction>,
}

impl<'a> LiveLanes<'a> {
    pub fn of(function: Function, callees: &'a mut Callees) -> LiveLanes<'a> {
        LiveLanes::by(Grain::Lanes, function, callees)
    }

    pub fn by(grain: Grain, function: Function, callees: &'a mut Callees) -> LiveLanes<'a> {
        let module = function.module();
        let mut lanes = LiveLanes {
            module,
            grain,
            callees,
            live: FxHashMap::default(),
            changed: FxHashSet::default(),
        };
        let instructions: Vec<Instruction> = function.instructions().collect();
        for &at in &instructions {
            let is_region = matches!(lanes.callees.of(at), Callee::Region(_));
            if at.next().is_none() || (!is_region && at.memory_effects() == Effects::Writes) {
                lanes.demand_all(at.value());
            }
        }
        // Users mostly follow their operands, so this order visits nearly each instruction once.
        for &at in instructions.iter().rev() {
            if lanes.changed.remove(&at) {
                lanes.pass_on(at);
            }
        }
        lanes.settle();
        lanes
    }

    pub fn has(&self, of: Instruction, lane: u32) -> bool {
        let parts = parts_of_lane(lane as usize, self.parts_a_lane(of.ty()));
        self.live.get(&of).is_some_and(|live| live.contains_any_in_range(parts))
    }

    /// Notes a new reader of some lanes.
    pub fn read(&mut self, of: Instruction, lanes: Range<u32>) {
        let size = self.parts_a_lane(of.ty());
        self.demand(of.value(), lanes.start as usize * size..lanes.end as usize * size);
        self.settle();
    }

    fn settle(&mut self) {
        /// Keeps the time linear where each round of a loop moves a vector by a byte.
        const MOST_VISITS: usize = 16;
        let mut visits: FxHashMap<Instruction, usize> = FxHashMap::default();
        while !self.changed.is_empty() {
            for at in std::mem::take(&mut self.changed) {
                let count = visits.entry(at).and_modify(|count| *count += 1).or_insert(1);
                if self.grain == Grain::Bytes && *count == MOST_VISITS {
                    self.demand_all(at.value());
                }
                self.pass_on(at);
            }
        }
    }

    fn parts_a_lane(&self, ty: Type) -> usize {
        match self.grain {
            Grain::Lanes => 1,
            Grain::Bytes => self.module.scalar_bits(ty).map_or(1, |bits| bits.div_ceil(8) as usize),
        }
    }

    fn parts(&self, ty: Type) -> usize {
        ty.count() as usize * self.parts_a_lane(ty)
    }

    fn demand(&mut self, of: Value, parts: impl IntoIterator<Item = usize>) {
        let Some(of) = of.as_instruction() else { return };
        let count = self.parts(of.ty());
        let live = self.live.entry(of).or_insert_with(|| FixedBitSet::with_capacity(count));
        let mut has_grown = false;
        for part in parts {
            has_grown |= !live.put(part);
        }
        if has_grown {
            self.changed.insert(of);
        }
    }

    fn demand_all(&mut self, of: Value) {
        self.demand(of, 0..self.parts(of.ty()));
    }

    fn pass_on(&mut self, at: Instruction) {
        let Some(live) = self.live.get(&at).filter(|live| !live.is_clear()).cloned() else {
            return;
        };
        if let Callee::Region(kind) = self.callees.of(at)
            && let Some(call) = at.as_call()
        {
            match AnyRegion::decode(self.module, call, kind) {
                Ok(AnyRegion::Data(data)) if data.indirect.is_none() => {
                    return self.through_region(
                        &live,
                        data.region,
                        data.vector,
                        data.new,
                        data.mask,
                    );
                }
                Ok(AnyRegion::Data(data)) => {
                    match data.new {
                        Some(_) => self.demand(data.vector, live.ones()),
                        None => self.demand_all(data.vector),
                    }
                    return at.operands().skip(1).for_each(|operand| self.demand_all(operand));
                }
                Ok(AnyRegion::Predicate(bits)) => {
                    let region = Region::contiguous(bits.first, bits.lanes);
                    return self.through_region(&live, region, bits.predicate, bits.new, None);
                }
                _ => {}
            }
        }
        let size = self.parts_a_lane(at.ty());
        // The back end finds the zeros of a long number when it computes the two halves.
        let is_long = self.grain == Grain::Bytes && at.ty().scalar().is_int(64);
        let zeros = if is_long { at.value().known_bits(self.module).zeros } else { 0 };
        for (position, operand) in at.operands().enumerate() {
            if at.is(Opcode::LLVMBitCast) {
                let (own, count) = (self.parts(operand.ty()), live.len());
                let covered = |part: usize| part * own / count..((part + 1) * own).div_ceil(count);
                self.demand(operand, live.ones().flat_map(covered));
            } else if is_lanewise(at) && operand.ty().count() == at.ty().count() {
                let constant = other_constant(at, position);
                let (own, grain) = (self.parts_a_lane(operand.ty()), self.grain);
                let sources = |part: usize| {
                    let (lane, byte) = (part / size, part % size);
                    let bytes = match grain {
                        _ if is_cleared(at, position, lane) => 0..0,
                        Grain::Lanes => 0..1,
                        Grain::Bytes if zeros >> (8 * byte.min(7)) & 0xff == 0xff => 0..0,
                        Grain::Bytes => source_bytes(at, position, constant, byte),
                    };
                    lane * own + bytes.start.min(own)..lane * own + bytes.end.min(own)
                };
                self.demand(operand, live.ones().flat_map(sources));
            } else {
                self.demand_all(operand);
            }
        }
    }

    fn through_region(
        &mut self,
        live: &FixedBitSet,
        region: Region,
        vector: Value,
        new: Option<Value>,
        mask: Option<Value>,
    ) {
        let size = self.parts_a_lane(vector.ty());
        let place = |part: usize| region.index((part / size) as u32) as usize * size + part % size;
        let Some(new) = new else { return self.demand(vector, live.ones().map(place)) };
        let parts = 0..region.count as usize * size;
        let written = || parts.clone().filter(|&part| live[place(part)]);
        self.demand(new, written());
        let mut kept = live.clone();
        match mask {
            Some(mask) if mask.ty().lanes().is_some() => {
                self.demand(mask, written().map(|part| part / size));
            }
            Some(mask) => self.demand_all(mask),
            None => parts.clone().for_each(|part| kept.remove(place(part))),
        }
        self.demand(vector, kept.ones());
    }
}

fn parts_of_lane(lane: usize, parts_a_lane: usize) -> Range<usize> {
    lane * parts_a_lane..(lane + 1) * parts_a_lane
}

fn is_cleared(at: Instruction, position: usize, lane: usize) -> bool {
    at.is(Opcode::LLVMAnd)
        && at.operand(1 - position).element(lane as u32).is_some_and(Value::is_zero)
}

#[rustfmt::skip]
pub fn is_lanewise(at: Instruction) -> bool {
    use Opcode::*;
    match at.opcode() {
        Some(LLVMCall) => at.value().callee().is_some_and(|callee| is_lanewise_intrinsic(at, &callee.name())),
        opcode => matches!(opcode, Some(
            LLVMFNeg | LLVMAdd | LLVMFAdd | LLVMSub | LLVMFSub | LLVMMul | LLVMFMul | LLVMUDiv
            | LLVMSDiv | LLVMFDiv | LLVMURem | LLVMSRem | LLVMFRem | LLVMShl | LLVMLShr | LLVMAShr
            | LLVMAnd | LLVMOr | LLVMXor | LLVMTrunc | LLVMZExt | LLVMSExt | LLVMFPToUI | LLVMFPToSI
            | LLVMUIToFP | LLVMSIToFP | LLVMFPTrunc | LLVMFPExt | LLVMPtrToInt | LLVMIntToPtr
            | LLVMAddrSpaceCast | LLVMICmp | LLVMFCmp | LLVMSelect | LLVMPHI | LLVMFreeze
            | LLVMGetElementPtr
        )),
    }
}

/// The arithmetic intrinsics, of LLVM and of GenX, touch no memory.
fn is_lanewise_intrinsic(call: Instruction, name: &str) -> bool {
    name.starts_with("llvm.") && call.memory_effects() == Effects::None
}
