//! Only a part of the group comes to a named barrier, and nothing can break one up. So a kernel that has
//! one counts the arrivals at each of its barriers in local memory. A work-item that has to wait goes to
//! plain barriers meanwhile, where it learns of a trap. So does one that has ended, until all have.
//!
//! ```text
//! signal k:  joined[k] = counters[k].round; count the arrival; the last one starts the next round
//! wait k:    do barrier while counters[k].round == joined[k]
//! return:    unless it is the last to return: loop barrier
//! ```

use super::waits::{NamedSignal, Wait, plain_barrier};
use crate::decode::work_item::both_ways;
use crate::ir::AtomicOperation::LLVMAtomicRMWBinOpAdd;
use crate::ir::IntPredicate::{LLVMIntEQ, LLVMIntNE};
use crate::ir::Opcode::{LLVMAnd, LLVMLShr, LLVMMul, LLVMRet, LLVMShl, LLVMSub};
use crate::ir::walk::with_opcode;
use crate::ir::{
    Block, Builder, Call, Definition, Effects, Flow, Instruction, Otherwise, Scope, Type, Value,
    with_branches,
};
use crate::target::space::LOCAL;

/// A counter has the producers in its lowest bits, then the consumers, and then the round.
const FIELD_BITS: i64 = 11;
const ROUND: i64 = 1 << (2 * FIELD_BITS);
/// The counters of the group's own barrier and of the returns come before the named ones.
const GROUP: i64 = 0;
const RETURNS: i64 = 1;
const FIRST_NAMED: i64 = 2;

struct Counters<'a> {
    builder: &'a Builder,
    /// Of the next two.
    ty: Type,
    counters: Value,
    /// The round in which this work-item has last signalled.
    joined: Value,
    group_size: Value,
}

/// Leaves only plain barriers. Gives new traps, at which the last work-item returns, and all must end.
pub fn count_arrivals(function: Definition, traps: &[Call], waits: &[(Call, Wait)]) -> Vec<Call> {
    let builder = &Builder::new(function.module());
    let follows_trap = |end: &Instruction| traps.iter().any(|trap| trap.block() == end.block());
    let returns = Vec::from_iter(with_opcode(function, LLVMRet).filter(|end| !follows_trap(end)));
    let counters = Counters::new(builder, function, count_of_named(waits));
    for &(call, wait) in waits.iter().rev() {
        counters.replace(call, wait);
    }
    Vec::from_iter(returns.into_iter().map(|end| counters.stay_until_all_return(end)))
}

fn count_of_named(waits: &[(Call, Wait)]) -> u64 {
    let ids = waits.iter().filter_map(|&(_, wait)| match wait {
        Wait::NamedSignal(NamedSignal { id, .. }) | Wait::AfterNamedSignal(id) => Some(id),
        _ => None,
    });
    ids.map(|id| id.as_unsigned().unwrap_or(u8::MAX.into()) + 1).max().unwrap_or(0)
}

impl Counters<'_> {
    fn new(builder: &Builder, function: Definition, named: u64) -> Counters<'_> {
        let (word, count) = (builder.int_type(32), FIRST_NAMED + named as i64);
        let (ty, three) = (word.array(count as u32), word.vector(3));
        let first = function.instructions().find(|at| at.as_alloca().is_none()).expect("an end");
        builder.before(first);
        let (counters, joined) =
            (function.module().add_variable(c"arrivals", ty, LOCAL), builder.alloca(ty));
        let sizes = builder.call_genx("local.size", Effects::None, &[three], three, &[]).value();
        let sizes = (0..3).map(|axis| builder.extract_element(sizes, word.constant(axis)));
        let group_size = sizes.reduce(|all, next| builder.binary(LLVMMul, all, next));
        let new =
            Counters { builder, ty, counters, joined, group_size: group_size.expect("three") };
        with_branches(builder, first, |flow| {
            flow.repeat(word.constant(count), &[], |_, index, _| {
                builder.store(word.zero(), new.element(counters, index), 4);
                Vec::new()
            })
        });
        plain_barrier(builder);
        new
    }

    fn replace(&self, call: Call, wait: Wait) {
        let (builder, group) = (self.builder, self.builder.int(32, GROUP));
        let widened = |byte: Value| builder.zext_or_trunc(byte, 32);
        let named = |id: Value| builder.add(widened(id), builder.int(32, FIRST_NAMED));
        let signal_group =
            || self.signal(call, group, [builder.int(32, 1); 2], [self.group_size; 2]);
        builder.before(call);
        match wait {
            Wait::Barrier(fence) => {
                fence.into_iter().for_each(|how| builder.fence(how));
                signal_group();
                self.wait(call, group);
                fence.into_iter().for_each(|how| builder.fence(how));
            }
            Wait::Signal => signal_group(),
            Wait::AfterSignal => self.wait(call, group),
            Wait::NamedSignal(NamedSignal { id, role, producers, consumers }) => {
                let is_not = |other| builder.compare(LLVMIntNE, role, role.ty().constant(other));
                let own = [is_not(2), is_not(1)].map(widened);
                self.signal(call, named(id), own, [producers, consumers].map(widened));
            }
            Wait::AfterNamedSignal(id) => self.wait(call, named(id)),
            Wait::Collective => return,
        }
        call.erase();
    }

    /// `own` and `all` count producers and consumers: this work-item, and those that the barrier takes.
    fn signal(&self, at: Call, index: Value, own: [Value; 2], all: [Value; 2]) {
        let builder = self.builder;
        let [own, all] = [own, all].map(|[producers, consumers]| {
            builder.add(producers, builder.binary(LLVMShl, consumers, builder.int(32, FIELD_BITS)))
        });
        let before = self.add(index, own);
        builder.store(self.round_of(before), self.element(self.joined, index), 4);
        let arrived = builder.binary(LLVMAnd, builder.add(before, own), builder.int(32, ROUND - 1));
        let is_last = builder.compare(LLVMIntEQ, arrived, all);
        let start_next_round = |_: &mut Flow| {
            self.add(index, builder.binary(LLVMSub, builder.int(32, ROUND), all));
            Vec::new()
        };
        with_branches(builder, at, |flow| {
            flow.choose(is_last, start_next_round, Otherwise::Keep(Vec::new()))
        });
    }

    fn wait(&self, at: Call, index: Value) {
        let (builder, word) = (self.builder, self.builder.int_type(32));
        let joined = builder.load(word, self.element(self.joined, index), 4).value();
        with_branches(builder, at, |flow| {
            flow.until([], |[]| {
                plain_barrier(builder);
                let round = self.round_of(self.add(index, word.zero()));
                ([], builder.compare(LLVMIntNE, round, joined))
            })
        });
    }

    fn stay_until_all_return(&self, end: Instruction) -> Call {
        let (builder, one) = (self.builder, self.builder.int(32, 1));
        let (block, last) = (end.block(), Block::split_before(end));
        let staying = block.function().append_block();
        block.terminator().erase();
        builder.at_end(block);
        let returned = builder.add(self.add(builder.int(32, RETURNS), one), one);
        builder.branch_if(builder.compare(LLVMIntEQ, returned, self.group_size), last, staying);
        builder.at_end(staying);
        plain_barrier(builder);
        builder.branch(staying);
        builder.before(end);
        builder.call_llvm("llvm.trap", &[], &[]).as_call().expect("a call")
    }

    /// Gives what the counter held.
    fn add(&self, index: Value, amount: Value) -> Value {
        let counter = self.element(self.counters, index);
        self.builder.atomic_update(LLVMAtomicRMWBinOpAdd, counter, amount, both_ways(Scope::Group))
    }

    fn round_of(&self, counter: Value) -> Value {
        self.builder.binary(LLVMLShr, counter, self.builder.int(32, 2 * FIELD_BITS))
    }

    fn element(&self, array: Value, index: Value) -> Value {
        self.builder.gep(self.ty, array, &[index.ty().zero(), index])
    }
}
