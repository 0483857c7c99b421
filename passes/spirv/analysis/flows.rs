//! The roots that each pointer, and each integer that is made from one, may lead to: also through the
//! private variables that hold it. The order of the instructions does not count.

use super::resources::buffer_of;
use super::roots::MOST_ROOTS;
use crate::decode::intrinsic::as_transfer;
use crate::ir::Opcode::*;
use crate::ir::{Definition, Instruction, Value};
use crate::passes::spirv::analysis::accesses::PointerUse;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

/// Parameters, variables, handles of buffers, and any pointer of unknown origin. One more than
/// `MOST_ROOTS` stands for any number.
pub type Origins = SmallVec<[Value; 2]>;

/// A mask below this only asks how an address is aligned.
pub const MOST_ALIGNMENT: u64 = 1 << 16;

#[derive(Default)]
pub struct Flows {
    values: FxHashMap<Value, Origins>,
    /// What each alloca holds.
    contents: FxHashMap<Value, Origins>,
    readers: FxHashMap<Value, FxHashSet<Instruction>>,
}

impl Flows {
    /// A set only grows, a few times at most, so the time is linear.
    pub fn of(function: Definition) -> Flows {
        let (mut flows, mut seen) = (Flows::default(), FxHashSet::default());
        let mut pending = Vec::from_iter(function.instructions());
        pending.reverse();
        while let Some(at) = pending.pop() {
            seen.insert(at);
            for (variable, stored) in flows.stores(at) {
                if extend(flows.contents.entry(variable).or_default(), &stored) {
                    pending.extend(flows.readers.get(&variable).into_iter().flatten());
                }
            }
            let found = flows.derive(at);
            if !found.is_empty() && extend(flows.values.entry(at.value()).or_default(), &found) {
                pending.extend(at.users().filter(|user| seen.contains(user)));
            }
        }
        flows
    }

    pub fn origins(&self, value: Value) -> Origins {
        let is_root = value.ty().is_pointer() && (value.is_argument() || value.is_global());
        match self.values.get(&value) {
            Some(known) => known.clone(),
            None => Origins::from_iter(is_root.then_some(value)),
        }
    }

    /// Whether a pointer leads to allocas only, and so to memory whose contents are followed.
    pub fn is_private(&self, pointer: Value) -> bool {
        let origins = self.origins(pointer);
        (1..=MOST_ROOTS).contains(&origins.len()) && origins.iter().all(|of| of.is(LLVMAlloca))
    }

    fn read(&mut self, at: Instruction, pointer: Value) -> Origins {
        let mut found = Origins::new();
        for variable in self.origins(pointer).into_iter().filter(|of| of.is(LLVMAlloca)) {
            self.readers.entry(variable).or_default().insert(at);
            extend(&mut found, self.contents.get(&variable).map_or(&[], |held| held));
        }
        found
    }

    fn stores(&mut self, at: Instruction) -> Vec<(Value, Origins)> {
        let (place, stored) = match as_transfer(at) {
            Some(_) => (at.operand(0), self.read(at, at.operand(1))),
            // A pointer may be copied in pieces.
            None if is_store(at)
                && at.operand(0).is(LLVMLoad)
                && !may_be_address(at.operand(0)) =>
            {
                (at.operand(1), self.read(at, at.operand(0).operand(0)))
            }
            None if is_store(at) => (at.operand(1), self.origins(at.operand(0))),
            None => return Vec::new(),
        };
        let variables = self.origins(place).into_iter().filter(|of| of.is(LLVMAlloca));
        variables.map(|variable| (variable, stored.clone())).collect()
    }

    fn derive(&mut self, at: Instruction) -> Origins {
        let is_pointer = at.ty().address_space().is_some();
        if !may_be_address(at.value()) {
            return Origins::new();
        }
        let itself = || Origins::from_iter(is_pointer.then_some(at.value()));
        let module = at.function().module();
        let mut found = Origins::new();
        let sources = match at.opcode() {
            _ if asks_alignment(at) => 0..0,
            Some(LLVMSub) if self.is_distance(at) => 0..0,
            Some(LLVMGetElementPtr | LLVMExtractElement) => 0..1,
            Some(LLVMInsertElement) => 0..2,
            Some(
                LLVMAdd | LLVMSub | LLVMAnd | LLVMOr | LLVMXor | LLVMPHI | LLVMSelect | LLVMFreeze
                | LLVMBitCast | LLVMAddrSpaceCast | LLVMPtrToInt | LLVMIntToPtr | LLVMShuffleVector,
            ) => 0..at.operand_count(),
            _ => match (buffer_of(at.value()), PointerUse::of(module, at)) {
                (Some((handle, _)), _) => return Origins::from_slice(&[handle]),
                (_, Some(access)) => {
                    let pointer = at.operand(access.pointer);
                    found = self.read(at, pointer);
                    if self.origins(pointer).iter().any(|of| !of.is(LLVMAlloca)) {
                        extend(&mut found, &itself());
                    }
                    // A masked load has a pass-through.
                    access.pointer + 1..at.operand_count() - usize::from(at.is(LLVMCall))
                }
                _ => return itself(),
            },
        };
        for position in sources {
            extend(&mut found, &self.origins(at.operand(position)));
        }
        found
    }

    fn is_distance(&self, difference: Instruction) -> bool {
        let [end, start] = [0, 1].map(|side| self.origins(difference.operand(side)));
        end.len() == 1 && end == start
    }
}

fn may_be_address(value: Value) -> bool {
    value.ty().address_space().is_some() || value.ty().scalar().is_int(64)
}

/// A plain or masked store, whose first two operands are the data and the address.
pub fn is_store(at: Instruction) -> bool {
    PointerUse::of(at.function().module(), at).is_some_and(|access| access.pointer == 1)
}

/// Whether it keeps only the low bits of its first operand.
pub fn asks_alignment(at: Instruction) -> bool {
    let constant = || at.operand(1).splat_source().unwrap_or(at.operand(1)).as_unsigned();
    match at.opcode() {
        Some(LLVMAnd) => constant().is_some_and(|mask| mask < MOST_ALIGNMENT),
        Some(LLVMURem) => constant().is_some_and(|by| by.is_power_of_two() && by <= MOST_ALIGNMENT),
        _ => false,
    }
}

/// Tells whether the set grew.
fn extend(set: &mut Origins, more: &[Value]) -> bool {
    let before = set.len();
    for &origin in more {
        if set.len() <= MOST_ROOTS && !set.contains(&origin) {
            set.push(origin);
        }
    }
    set.len() > before
}
