//! Tests once whether a mask is full, for all the accesses that follow each other under it.
//!
//! ```text
//! %m = icmp slt <0, .., 15>, splat %n      if 15 < %n:
//! %x = masked.load %p, %m              =>      masked.store (masked.load %p, true) + 1, %q, true
//! masked.store %x + 1, %q, %m              else: as before
//! ```

use crate::decode::portable::{Edge, Layout, Portable};
use crate::decode::precision::needs_refining;
use crate::driver::Session;
use crate::ir::walk::replace;
use crate::ir::{
    Block, Builder, Call, Definition, Effects, Flow, Instruction, Opcode, Otherwise, Value,
    with_branches,
};
use crate::passes::spirv::analysis::accesses::{MOST_UNROLLED, may_read_whole};
use crate::rules::full_masks::{Part, all_hold};
use crate::target::lacks::Lacks;
use crate::target::spirv::Flavour;
use rustc_hash::{FxHashMap, FxHashSet};

/// The widest access that a full mask turns into one access for each lane.
const MOST_SINGLE_LANES: u32 = 32;
/// Past this many instructions between two accesses, a second test is cheaper than their copy.
const LONGEST_GAP: usize = 64;

pub fn run(session: &mut Session, function: Definition) {
    let (builder, flavour, lacks) = (&session.builder, session.flavour(), session.lacks());
    let finder = Finder { builder, flavour };
    let stretches = Vec::from_iter(function.blocks().flat_map(|block| finder.stretches(block)));
    // Splitting a block from its end keeps the time linear.
    for stretch in stretches.into_iter().rev() {
        let copied = hoist_independent(&stretch);
        if used_after(&copied).into_iter().all(suits_a_phi) {
            branch_around(builder, lacks, &copied);
            continue;
        }
        let accesses = copied.iter().rev().filter(|&&at| finder.pays_alone(at));
        accesses.for_each(|&access| branch_around(builder, lacks, &[access]));
    }
}

fn decode(at: Instruction) -> Option<Portable> {
    let call = at.as_call()?;
    Portable::decode(call.callee().module(), call)?.ok()
}

fn is_contiguous(access: Portable) -> bool {
    matches!(access.layout, Layout::Consecutive | Layout::Packed)
}

#[derive(Clone, Copy)]
struct Finder<'a> {
    builder: &'a Builder,
    flavour: Flavour,
}

impl Finder<'_> {
    /// An access that would otherwise become a loop, and that stays small under a full mask.
    fn candidate(self, at: Instruction) -> Option<Portable> {
        let access = decode(at).filter(|own| Edge::of(own.call) != Some(Edge::LastRound))?;
        let mask = access.mask();
        let may_be_full = !mask.is_constant() || mask.is_all_true() && access.length().is_some();
        let is_whole = self.flavour == Flavour::Kernel && is_contiguous(access);
        let is_small = is_whole || access.lanes <= MOST_SINGLE_LANES;
        (may_be_full && is_small && access.lanes > MOST_UNROLLED).then_some(access)
    }

    /// A vector access gains much from a full mask. Others need one that is mostly full.
    fn pays_alone(self, at: Instruction) -> bool {
        self.candidate(at).is_some_and(|access| {
            let is_whole = self.flavour == Flavour::Kernel && is_contiguous(access);
            let is_tail = access.length().is_some()
                || Part::all_of(access.mask())
                    .iter()
                    .any(|part| matches!(part, Part::Prefix { .. }));
            (is_whole || is_tail) && !may_read_whole(self.builder.module(), self.flavour, access)
        })
    }

    /// Runs of instructions that start and end with an access under one mask.
    fn stretches(self, block: Block) -> Vec<Vec<Instruction>> {
        let (mut found, mut gap): (Vec<Vec<Instruction>>, _) = (Vec::new(), Vec::new());
        let mut open = None;
        for at in block.instructions() {
            let lanes = self.candidate(at).map(|access| (access.mask(), access.length()));
            if lanes.is_some() && lanes == open {
                found.last_mut().expect("the open stretch").extend(gap.drain(..).chain([at]));
            } else if self.pays_alone(at) {
                found.push(vec![at]);
                (open, gap) = (lanes, Vec::new());
            } else if open.is_some() && gap.len() < LONGEST_GAP && may_be_copied(at) {
                gap.push(at);
            } else {
                open = None;
            }
        }
        found
    }
}

fn may_be_copied(at: Instruction) -> bool {
    let is_plain_call = |call: Call| !call.is_convergent() && call.callee().is_declaration();
    // A second test costs less than a copy of what makes a float exact.
    let is_pure = at.is_removable() && at.memory_effects() == Effects::None && !needs_refining(at);
    at.is_plain_access()
        || is_pure && !at.is(Opcode::LLVMAlloca) && at.as_call().is_none_or(is_plain_call)
}

/// Moves what depends on no access before the first one, and gives the rest.
fn hoist_independent(stretch: &[Instruction]) -> Vec<Instruction> {
    let (mut kept, mut values) = (Vec::new(), FxHashSet::default());
    for &at in stretch {
        let touches_memory = at.memory_effects() != Effects::None;
        if kept.is_empty() || touches_memory || at.operands().any(|of| values.contains(&of)) {
            values.insert(at.value());
            kept.push(at);
        } else {
            at.move_before(stretch[0]);
        }
    }
    kept
}

/// A phi would hide where an address leads.
fn suits_a_phi(at: Instruction) -> bool {
    let scalar = at.ty().scalar();
    scalar.int_bits().or(scalar.float_bits()).is_some() || decode(at).is_some()
}

fn used_after(copied: &[Instruction]) -> Vec<Instruction> {
    let inside = FxHashSet::from_iter(copied);
    copied.iter().copied().filter(|at| at.users().any(|user| !inside.contains(&user))).collect()
}

fn branch_around(builder: &Builder, lacks: Lacks, copied: &[Instruction]) {
    let first = copied[0];
    let access = decode(first).expect("a stretch starts with an access");
    let results = used_after(copied);
    builder.forget_inserted();
    builder.before(first);
    let is_full = is_full(builder, lacks, access);
    let copy = |mask: Value, length: Option<Value>| {
        let mut twins = FxHashMap::from_iter([(access.mask(), mask)]);
        for &at in copied {
            let twin = |of: Value| *twins.get(&of).unwrap_or(&of);
            let mut operands = Vec::from_iter(at.operands().map(twin));
            // The length is the last argument, which the callee follows.
            if let Some(length) = length
                && decode(at).is_some()
            {
                operands[at.operand_count() - 2] = length;
            }
            twins.insert(at.value(), builder.clone_as(at, at.ty(), &operands).value());
        }
        Vec::from_iter(results.iter().map(|at| twins[&at.value()]))
    };
    let merged = with_branches(builder, first, |flow| {
        let all = access.length().map(|length| length.ty().constant(access.lanes.into()));
        let full = |_: &mut Flow| copy(access.mask().ty().constant(-1), all);
        flow.choose(is_full, full, Otherwise::Run(&|_| copy(access.mask(), access.length())))
    });
    let mut merged = FxHashMap::from_iter(results.into_iter().zip(merged));
    for &at in copied.iter().rev() {
        match merged.remove(&at) {
            Some(phi) => replace(at, phi),
            None => at.erase(),
        }
    }
}

fn is_full(builder: &Builder, lacks: Lacks, access: Portable) -> Value {
    let parts = Part::all_of(access.enabled_lanes(builder));
    all_hold(builder, parts.into_iter().flat_map(|part| part.tests(builder, lacks)).collect())
}
