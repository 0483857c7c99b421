//! A device has no stack that grows, so one variable serves all the rounds of a loop. A round must
//! therefore not hand its address on.

use crate::decode::call_graph::needed;
use crate::decode::heap::Heap;
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Block, Definition, Function, Instruction, Value};
use rustc_hash::{FxHashMap, FxHashSet};

const RULE: &str = "a device has one variable for all the rounds of a loop, so the address of this \
    one must not be stored or reach the next round";

pub fn check(session: &mut Session) {
    for function in needed(session.module, session.target) {
        for alloca in handed_on(function) {
            session.refuse(alloca, RULE.into());
        }
    }
}

/// The allocas in loops whose address may reach the next round.
pub fn handed_on(function: Definition) -> Vec<Instruction> {
    if !function.blocks().skip(1).flat_map(Block::instructions).any(|at| at.is(LLVMAlloca)) {
        return Vec::new();
    }
    let (blocks, mut seen) = (function.blocks_in_order(), FxHashSet::default());
    let numbers: FxHashMap<Block, usize> = blocks.iter().copied().zip(0..).collect();
    // `seen` has what the allocas of later blocks lead to, for which the test is stricter.
    let hands_on = |&alloca: &Instruction| {
        Round { numbers: &numbers, start: numbers[&alloca.block()] }.hands_on(alloca, &mut seen)
    };
    lasting_allocas(&blocks, &numbers).into_iter().rev().filter(hands_on).collect()
}

/// Those of `allocas` whose address may reach memory outside the function, or its result.
pub fn outliving(allocas: &[Instruction]) -> Vec<Instruction> {
    let (whole, mut seen) =
        (Round { numbers: &FxHashMap::default(), start: 0 }, Default::default());
    allocas.iter().copied().filter(|&alloca| whole.hands_on(alloca, &mut seen)).collect()
}

/// The allocas in loops, in order, without those whose life each round ends.
fn lasting_allocas(blocks: &[Block], numbers: &FxHashMap<Block, usize>) -> Vec<Instruction> {
    let repeated = blocks_in_loops(blocks, numbers);
    let is_repeated = |block: Block| numbers.get(&block).is_some_and(|&number| repeated[number]);
    let is_call = |at: Instruction, stem: &str| {
        at.callee().and_then(Function::intrinsic_stem).is_some_and(|own| own == stem)
    };
    let is_ended_by = |at: Instruction, stem| {
        at.users().any(|user| is_call(user, stem) && is_repeated(user.block()))
    };
    let (mut lasting, mut open_saves) = (Vec::new(), 0u32);
    for (number, block) in blocks.iter().enumerate().filter(|&(number, _)| repeated[number]) {
        // What was saved before a loop is not restored by its rounds.
        if block.predecessors().any(|from| numbers.get(&from).is_some_and(|&from| from >= number)) {
            open_saves = 0;
        }
        for at in block.instructions() {
            if is_call(at, "stacksave") && is_ended_by(at, "stackrestore") {
                open_saves += 1;
            } else if is_call(at, "stackrestore") {
                open_saves = open_saves.saturating_sub(1);
            } else if at.is(LLVMAlloca) && open_saves == 0 && !is_ended_by(at, "lifetime.end") {
                lasting.push(at);
            }
        }
    }
    lasting
}

/// For each block, whether a path leads from it back to it. Walking the edges backwards, from each
/// block in order, reaches just the blocks of its cycles that no earlier walk has taken.
fn blocks_in_loops(blocks: &[Block], numbers: &FxHashMap<Block, usize>) -> Vec<bool> {
    let mut sources = vec![Vec::new(); blocks.len()];
    for (from, block) in blocks.iter().enumerate() {
        block.successors().for_each(|to| sources[numbers[&to]].push(from));
    }
    let mut repeated = vec![false; blocks.len()];
    for first in 0..blocks.len() {
        let mut pending = if repeated[first] { Vec::new() } else { vec![first] };
        while let Some(block) = pending.pop() {
            for &from in sources[block].iter().filter(|&&from| from >= first) {
                if !std::mem::replace(&mut repeated[from], true) {
                    pending.push(from);
                }
            }
        }
    }
    repeated
}

/// A value that is made from the address.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Trace {
    value: Value,
    /// It leads to a variable that holds the address, so a load from it may give that.
    is_container: bool,
    is_in_callee: bool,
}

/// The blocks from that of an alloca on; without numbers, the whole run of the function.
struct Round<'a> {
    numbers: &'a FxHashMap<Block, usize>,
    start: usize,
}

impl Round<'_> {
    fn hands_on(&self, alloca: Instruction, seen: &mut FxHashSet<Trace>) -> bool {
        let mut pending =
            vec![Trace { value: alloca.value(), is_container: false, is_in_callee: false }];
        while let Some(trace) = pending.pop() {
            for user in trace.value.users().filter_map(Value::as_instruction) {
                let Some(next) = self.follow(trace, user) else { return true };
                pending.extend(next.into_iter().filter(|&next| seen.insert(next)));
            }
        }
        false
    }

    /// Where `user` takes the address; `None` if that may be another round.
    fn follow(&self, trace: Trace, user: Instruction) -> Option<Vec<Trace>> {
        let number = || self.numbers.get(&user.block()).copied();
        if user.is(LLVMPHI) && !trace.is_in_callee && number().is_some_and(|own| own <= self.start)
        {
            return None;
        }
        let is_returned = match user.as_call() {
            Some(call) => matches!(Heap::of(call), Some(Heap::Return)),
            None => user.is(LLVMRet) && !trace.is_in_callee,
        };
        if is_returned && self.numbers.is_empty() {
            return None;
        }
        let is_number = trace.value.ty().scalar().int_bits() > Some(1);
        if let Some(place) = place_written_with(trace, user) {
            let container = self.variable_of_round(place).filter(|_| !is_number)?;
            return Some(vec![Trace { value: container, is_container: true, ..trace }]);
        }
        let mut next = Vec::new();
        if let Some(call) = user.as_call().filter(|call| !call.callee().is_declaration()) {
            let given = call
                .arguments()
                .zip(call.callee().parameters())
                .filter(|&(given, _)| given == trace.value);
            next.extend(given.map(|(_, value)| Trace { value, is_in_callee: true, ..trace }));
        }
        let passes_on = match user.opcode() {
            Some(LLVMLoad) => trace.is_container && may_hold_pointer(user.value()),
            Some(LLVMPtrToInt) => true,
            _ => is_number || may_hold_pointer(user.value()),
        };
        next.extend(passes_on.then_some(Trace { value: user.value(), ..trace }));
        Some(next)
    }

    /// The alloca that `place` lies in, if that of one round is out of the next one's reach.
    fn variable_of_round(&self, mut place: Value) -> Option<Value> {
        const DEEPEST: usize = 32;
        for _ in 0..DEEPEST {
            if !matches!(place.opcode(), Some(LLVMGetElementPtr | LLVMBitCast | LLVMAddrSpaceCast))
            {
                break;
            }
            place = place.operand(0);
        }
        let block = place.as_instruction().filter(|at| at.is(LLVMAlloca))?.block();
        // A callee's blocks have no number.
        self.numbers.get(&block).is_none_or(|&number| number >= self.start).then_some(place)
    }
}

/// Where `user` puts the address, if it writes that to memory.
fn place_written_with(trace: Trace, user: Instruction) -> Option<Value> {
    let stem = user.callee().and_then(Function::intrinsic_stem).unwrap_or_default();
    let (data, place) = match (user.opcode()?, &stem[..]) {
        (LLVMStore, _)
        | (
            _,
            "masked.store" | "masked.scatter" | "masked.compressstore" | "vp.store" | "vp.scatter",
        ) => (0, 1),
        (LLVMAtomicRMW, _) => (1, 0),
        (LLVMAtomicCmpXchg, _) => (2, 0),
        (_, "memcpy" | "memmove") if trace.is_container => (1, 0),
        _ => return None,
    };
    (user.operand(data) == trace.value).then(|| user.operand(place))
}

fn may_hold_pointer(value: Value) -> bool {
    let (mut pending, mut seen) = (vec![value.ty()], FxHashSet::default());
    while let Some(ty) = pending.pop() {
        if ty.address_space().is_some() {
            return true;
        }
        let members =
            ty.fields().into_iter().flatten().chain(ty.as_array().map(|(element, _)| element));
        pending.extend(members.filter(|&member| seen.insert(member)));
    }
    false
}
