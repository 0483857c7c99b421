//! Which lanes of each vector in a function are ever read, as Intel's back end works it out.
//!
//! Demand flows backwards, from the instructions with effects, through lane-wise instructions, bitcasts
//! and direct regions. Any other instruction reads all lanes of its operands.

use super::callee::{Callee, Callees};
use super::region::AnyRegion;
use crate::ir::{Effects, Function, Instruction, Module, Opcode, Value};
use crate::plan::region::Region;
use fixedbitset::FixedBitSet;
use rustc_hash::{FxHashMap, FxHashSet};

pub struct LiveLanes<'a> {
    module: Module,
    callees: &'a mut Callees,
    /// A scalar has one lane. An instruction without an entry is dead.
    live: FxHashMap<Instruction, FixedBitSet>,
    /// Instructions that have gained live lanes, which their operands do not know yet.
    changed: FxHashSet<Instruction>,
}

impl<'a> LiveLanes<'a> {
    pub fn of(function: Function, callees: &'a mut Callees) -> LiveLanes<'a> {
        let module = function.module();
        let mut lanes = LiveLanes {
            module,
            callees,
            live: FxHashMap::default(),
            changed: FxHashSet::default(),
        };
        let instructions: Vec<Instruction> = function.instructions().collect();
        for &at in &instructions {
            let is_region = matches!(lanes.callees.of(at), Callee::Region(_));
            if at.next().is_none() || (!is_region && at.memory_effects() == Effects::Writes) {
                lanes.demand(at.value(), 0..at.ty().count() as usize);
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
        self.live.get(&of).is_some_and(|live| live[lane as usize])
    }

    /// Notes a new reader of one lane.
    pub fn read(&mut self, of: Instruction, lane: u32) {
        self.demand(of.value(), [lane as usize]);
        self.settle();
    }

    fn settle(&mut self) {
        while !self.changed.is_empty() {
            for at in std::mem::take(&mut self.changed) {
                self.pass_on(at);
            }
        }
    }

    fn demand(&mut self, of: Value, lanes: impl IntoIterator<Item = usize>) {
        let Some(of) = of.as_instruction() else { return };
        let all = || FixedBitSet::with_capacity(of.ty().count() as usize);
        let live = self.live.entry(of).or_insert_with(all);
        let mut has_grown = false;
        for lane in lanes {
            has_grown |= !live.put(lane);
        }
        if has_grown {
            self.changed.insert(of);
        }
    }

    fn demand_all(&mut self, of: Value) {
        self.demand(of, 0..of.ty().count() as usize);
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
                Ok(AnyRegion::Predicate(bits)) => {
                    let region = Region::contiguous(bits.first, bits.lanes);
                    return self.through_region(&live, region, bits.predicate, bits.new, None);
                }
                _ => {}
            }
        }
        let count = at.ty().count() as usize;
        for (position, operand) in at.operands().enumerate() {
            let own = operand.ty().count() as usize;
            if at.is(Opcode::LLVMBitCast) {
                let covered = |lane: usize| lane * own / count..((lane + 1) * own).div_ceil(count);
                self.demand(operand, live.ones().flat_map(covered));
            } else if at.is(Opcode::LLVMAnd) && own == count {
                let other = at.operand(1 - position);
                let is_cleared =
                    |lane: usize| other.element(lane as u32).is_some_and(Value::is_zero);
                self.demand(operand, live.ones().filter(|&lane| !is_cleared(lane)));
            } else if is_lanewise(at) && own == count {
                self.demand(operand, live.ones());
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
        let place = |element: usize| region.index(element as u32) as usize;
        let Some(new) = new else { return self.demand(vector, live.ones().map(place)) };
        let written = || (0..region.count as usize).filter(|&element| live[place(element)]);
        self.demand(new, written());
        let mut kept = live.clone();
        match mask {
            Some(mask) if mask.ty().lanes().is_some() => self.demand(mask, written()),
            Some(mask) => self.demand_all(mask),
            None => region.indices().for_each(|index| kept.remove(index as usize)),
        }
        self.demand(vector, kept.ones());
    }
}

#[rustfmt::skip]
fn is_lanewise(at: Instruction) -> bool {
    use Opcode::*;
    match at.opcode() {
        Some(LLVMCall) => at.value().callee().is_some_and(|callee| is_lanewise_intrinsic(at, &callee.name())),
        opcode => matches!(opcode, Some(
            LLVMFNeg | LLVMAdd | LLVMFAdd | LLVMSub | LLVMFSub | LLVMMul | LLVMFMul | LLVMUDiv
            | LLVMSDiv | LLVMFDiv | LLVMURem | LLVMSRem | LLVMFRem | LLVMShl | LLVMLShr | LLVMAShr
            | LLVMOr | LLVMXor | LLVMTrunc | LLVMZExt | LLVMSExt | LLVMFPToUI | LLVMFPToSI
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
