//! Lets addresses walk, so that a round pays one addition for each.
//!
//!     loop: %i = phi 0, %i + 16                     %start = gep %base, %j
//!           %p = gep %base, %i * %n + %j    =>      loop: %walked = phi 0, %walked + 64 * %n
//!                                                         %p = gep i8 %start, %walked

use super::motion::{Motions, Step};
use crate::check::rounds;
use crate::decode::portable::Portable;
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Definition, Instruction, Loop, Module, Value};
use crate::target::space;
use rustc_hash::{FxHashMap, FxHashSet};

/// Each start lives in a register for the whole loop.
const MOST_STARTS: usize = 64;

/// Gives the getelementptrs that add the bytes walked.
pub fn reduce(session: &mut Session, function: Definition) -> FxHashSet<Value> {
    let (mut walking, mut starts) = (FxHashSet::default(), FxHashSet::default());
    for within in function.loops() {
        let own = || within.own_blocks.iter().flat_map(|block| block.instructions());
        // The start of an inner loop's address walks in its turn.
        let pointers = own().filter_map(|at| {
            accessed_pointer(session.module, at).or_else(|| starts.get(&at.value()).copied())
        });
        let pointers =
            Vec::from_iter(pointers.filter(|pointer| is_global(session.module, *pointer)));
        if pointers.is_empty() {
            continue;
        }
        let mut walk = Walk::new(session, &within);
        for pointer in pointers {
            if let Some((start, new)) = walk.replace(pointer) {
                starts.insert(start);
                walking.insert(new);
            }
        }
        walk.finish();
    }
    walking
}

fn accessed_pointer(module: Module, at: Instruction) -> Option<Value> {
    if at.is_plain_access() {
        return at.as_memory_access().map(|access| access.pointer());
    }
    Some(Portable::decode(module, at.as_call()?)?.ok()?.pointer())
}

/// The back end keeps private memory in registers only where it sees the indices.
fn is_global(module: Module, pointer: Value) -> bool {
    let is_wide = |space| module.index_width(space) == 64;
    pointer.ty().is_pointer()
        && matches!(pointer.ty().address_space(), Some(own @ (space::GLOBAL | space::CONSTANT)) if is_wide(own))
}

struct Walk<'a, 'b> {
    session: &'a mut Session<'b>,
    within: &'a Loop,
    motions: Motions<'a>,
    /// The bytes walked so far, for each step.
    offsets: FxHashMap<Step, Value>,
    /// Each old address, with the new one.
    pairs: Vec<(Instruction, Value)>,
}

impl<'a, 'b> Walk<'a, 'b> {
    fn new(session: &'a mut Session<'b>, within: &'a Loop) -> Walk<'a, 'b> {
        let motions = Motions::of(session.module, within);
        Walk { session, within, motions, offsets: FxHashMap::default(), pairs: Vec::new() }
    }

    /// The rows of a tile are fixed distances from one address, and only that needs to walk.
    fn moving_part(&self, mut pointer: Value) -> Option<Instruction> {
        while self.within.defines(pointer)
            && (pointer.is(LLVMGetElementPtr) || pointer.is(LLVMBitCast))
        {
            if pointer.operands().skip(1).any(|index| !self.motions.is_fixed(index)) {
                return pointer.as_instruction();
            }
            pointer = pointer.operand(0);
        }
        None
    }

    /// Gives the start, and the getelementptr that walks from it.
    fn replace(&mut self, pointer: Value) -> Option<(Value, Value)> {
        let old = self.moving_part(pointer)?;
        let step = self.motions.step(old.value()).filter(|step| !step.is_zero())?;
        if self.pairs.len() == MOST_STARTS || self.pairs.iter().any(|pair| pair.0 == old) {
            return None;
        }
        let offset = self.offset(step);
        let builder = &self.session.builder;
        builder.before(self.within.entry.terminator());
        let start = self.motions.first_value(builder, old.value());
        builder.before(old);
        let walking = builder.gep(builder.int_type(8), start, &[offset]);
        self.pairs.push((old, builder.bitcast(walking, old.ty())));
        Some((start, walking))
    }

    fn offset(&mut self, step: Step) -> Value {
        if let Some(&known) = self.offsets.get(&step) {
            return known;
        }
        let (builder, within) = (&self.session.builder, self.within);
        self.session.begin(within.entry.terminator());
        let bytes = self.motions.build(builder, &step, 64);
        // Before any other instruction, a phi would take over its debug records.
        builder.before(within.phis().next().expect("an address moves with a counter"));
        let offset = builder.phi(bytes.ty());
        builder.before(within.latch.terminator());
        offset.add_incoming(bytes.ty().zero(), within.entry);
        offset.add_incoming(builder.add(offset.value(), bytes), within.latch);
        self.offsets.insert(step, offset.value());
        offset.value()
    }

    fn finish(self) {
        let Some(&(first, _)) = self.pairs.first() else { return };
        if self.session.judge(first, || rounds::check_addresses(Some(self.within), &self.pairs)) {
            self.pairs.into_iter().for_each(|(old, new)| old.replace_uses_with(new));
        }
    }
}
