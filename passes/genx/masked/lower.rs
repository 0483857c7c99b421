//! Chooses the form of one access, or of a group of neighbouring fields, and applies it.

use super::access::MaskedAccess;
use super::address::Addresses;
use super::block::consecutive_lanes;
use super::filter::RareTests;
use super::merge::Group;
use super::notes::Note;
use super::padding::Padding;
use super::send::{Columns, LaneSender};
use super::sum::{Depth, Sum, Term};
use crate::decode::portable::Layout;
use crate::driver::Session;
use crate::ir::{Builder, Instruction, IntPredicate, Opcode, Signedness, Value};
use crate::plan::blocks::{
    NoBlock, Run, are_cheaper_apart, cover, dwords_save_messages, messages_by_lane, widest_message,
};
use crate::plan::record::Record;
use crate::target::intrinsics::Memory;
use crate::target::space::LOCAL_TAG;
use smallvec::SmallVec;
use std::ops::Range;

/// From this many messages on, consecutive lanes with an address each are worth a remark.
const SLOW_RUN: u32 = 4;

/// Each old call that has a value, with its new value.
type Replacements = SmallVec<[(Instruction, Value); 4]>;

struct AccessLowering<'a, 's> {
    session: &'a Session<'s>,
    builder: &'a Builder,
    /// The access, or the first of a group.
    access: &'a MaskedAccess,
    origins: &'a [Instruction],
    record: Record,
    rare_tests: Option<&'a RareTests>,
    notes: SmallVec<[Note; 4]>,
}

pub fn lower_one(session: &mut Session, access: &MaskedAccess, rare_tests: Option<&RareTests>) {
    let operation = &access.operation;
    if access.is_disabled() {
        session.begin(operation.call);
        Note::Dropped.report(session, operation.call.value());
        session.commit_one(operation.call, operation.pass_through());
        return;
    }
    let align = access.lane_alignment(session.module, operation.element_bytes.into());
    let record = Record {
        field_bytes: operation.element_bytes,
        fields: 1,
        align,
        is_store: operation.is_store(),
    };
    rewrite(session, access, &[operation.call.instruction()], record, rare_tests, |lowering| {
        let bits = lowering.one();
        let loaded =
            || (operation.call.instruction(), lowering.builder.from_bits(bits, operation.ty));
        (!operation.is_store()).then(loaded).into_iter().collect()
    });
}

pub fn lower_group(session: &mut Session, group: &Group, rare_tests: Option<&RareTests>) {
    let calls: Vec<Instruction> =
        group.members.iter().map(|member| member.access.operation.call.instruction()).collect();
    rewrite(session, &group.members[0].access, &calls, group.record, rare_tests, |lowering| {
        lowering.group(group)
    });
}

/// Loads go out at the first of the `old` calls, and stores at the last.
fn rewrite(
    session: &mut Session,
    access: &MaskedAccess,
    old: &[Instruction],
    record: Record,
    rare_tests: Option<&RareTests>,
    build: impl FnOnce(&mut AccessLowering) -> Replacements,
) {
    let at = old[if record.is_store { old.len() - 1 } else { 0 }];
    session.begin(at);
    let builder = &session.builder;
    let mut lowering = AccessLowering {
        session,
        builder,
        access,
        origins: old,
        record,
        rare_tests,
        notes: SmallVec::new(),
    };
    let replacements = build(&mut lowering);
    for note in lowering.notes {
        note.report(session, at.value());
    }
    session.commit(old, &replacements);
}

impl<'a> AccessLowering<'a, '_> {
    fn sender(&self, memory: Memory) -> LaneSender<'a> {
        let Session { cpu, options, .. } = self.session;
        LaneSender {
            builder: self.builder,
            cpu,
            memory,
            optimize: options.optimize,
            origins: self.origins,
            rare_tests: self.rare_tests,
        }
    }

    /// A gather's getelementptr becomes integer arithmetic even without `optimize`, since the
    /// SPIR-V translator takes no vector of pointers and the back end crashes on some in loops.
    fn addresses(&self, memory: Memory, mask: Value) -> (Addresses, Option<Sum>) {
        let (session, operation, bits) =
            (self.session, &self.access.operation, memory.address_bits());
        let wants_sum = session.options.optimize || operation.layout == Layout::Scattered;
        match wants_sum.then(|| self.access.sum_to_build(session.module)).flatten() {
            Some(sum) => {
                (Addresses::of_sum(self.builder, &session.cpu.costs, &sum, bits), Some(sum))
            }
            None => (Addresses::stepped(self.builder, operation, mask, bits), None),
        }
    }

    /// Gives the loaded bits; what a store gives means nothing.
    fn one(&mut self) -> Value {
        let (builder, access, operation) = (self.builder, self.access, &self.access.operation);
        let (mask, payload) = (operation.enabled_lanes(builder), access.payload(builder));
        let Some(memory) = access.memory else { return self.generic(mask, payload) };
        let (at, sum) = self.addresses(memory, mask);
        if self.session.options.optimize
            && let Some(sum) = sum
        {
            if sum.is_uniform() && operation.lanes > 1 && !operation.is_store() {
                self.notes.push(Note::Uniform);
                return self.sender(memory).load_uniform(at, mask, self.record, payload);
            }
            if let Some(moved) = self.blocks(&sum, memory, at, payload) {
                return moved;
            }
        }
        self.notes.push(Note::Lanes(memory));
        if self.session.wants_remarks() && operation.layout == Layout::Consecutive {
            let messages = messages_by_lane(self.session.cpu, self.record, memory, operation.lanes);
            self.notes.extend((messages >= SLOW_RUN).then_some(Note::RunByLane { messages }));
        }
        self.by_lane(memory, at, mask, Some(&[payload]))[0]
    }

    /// Sends an address for each lane. `payload` has the pass-through values, or a store's data,
    /// which it then gives back.
    fn by_lane(
        &mut self,
        memory: Memory,
        at: Addresses,
        mask: Value,
        payload: Option<&[Value]>,
    ) -> Columns {
        let (session, sender, record) = (self.session, self.sender(memory), self.record);
        if session.wants_remarks() && record.fields == 1 {
            let messages = record.cut(session.cpu, memory).parts.len();
            self.notes
                .extend((messages > 1).then_some(Note::Parts { align: record.align, messages }));
        }
        // The back end would compute the addresses of 13 lanes as those of 8, 4 and 1.
        let padding = Padding::new(&sender, mask, widest_message(session.cpu));
        let pads_early = session.options.optimize && padding.saves_arithmetic(&at);
        let padded = |at: Addresses| Addresses { offsets: padding.columns(&[at.offsets])[0], ..at };
        if !record.is_store && pads_early {
            let old = payload.map(|old| padding.columns(old));
            return padding.remove(&sender.load(
                padded(at),
                padding.mask(),
                record,
                old.as_deref(),
            ));
        }
        if !record.is_store {
            return sender.load(at, mask, record, payload);
        }
        let data = payload.expect("a store has data");
        if session.options.distinct_addresses || self.access.has_distinct_lanes(session.module) {
            match pads_early {
                true => sender.store(padded(at), padding.mask(), record, &padding.columns(data)),
                false => sender.store(at, mask, record, data),
            }
        } else {
            self.notes.push(Note::Collisions);
            sender.store_in_order(at, self.keys(at), mask, record, data);
        }
        data.into()
    }

    /// The narrowest vector whose lanes are equal exactly where the addresses are, going by the
    /// leaves of the address, as the checker does. Offsets that fit 32 bits serve as they are.
    fn keys(&self, at: Addresses) -> Value {
        let is_narrowed = at.bits == 64 && at.offsets.ty().scalar().is_int(32);
        if is_narrowed && !at.offsets.is_constant() {
            return at.offsets;
        }
        let sum =
            self.access.memory.and_then(|_| self.access.sum(self.session.module, Depth::Leaves));
        let is_small = |(low, high): (i128, i128)| high.saturating_sub(low) < 1 << 32;
        // The checker sees through exact arithmetic in an address, but not in a key.
        let is_leaf = |index: &Term| {
            !index.value.never_wraps(Signedness::Signed)
                && !index.value.never_wraps(Signedness::Unsigned)
        };
        match sum.as_ref().and_then(Sum::lone_index).filter(is_leaf) {
            Some(index) => index.value,
            None if sum.and_then(|sum| sum.offset_bounds()).is_some_and(is_small) => at.offsets,
            None => at.wide_offsets(self.builder),
        }
    }

    /// Intel's back end marks a generic pointer to local memory with a tag in its high half.
    ///
    /// ```text
    /// %local = icmp eq (high half of %address), TAG
    /// %first = local access (low half of %address), %mask & %local, %old
    /// %r     = flat access %address, %mask & !%local, %first
    /// ```
    fn generic(&mut self, mask: Value, mut payload: Value) -> Value {
        use IntPredicate::{LLVMIntEQ, LLVMIntNE};
        let builder = self.builder;
        self.notes.push(Note::Generic);
        let whole = self.addresses(Memory::Flat, mask).0.summed(builder);
        let high = builder.binary(Opcode::LLVMLShr, whole, whole.ty().constant(32));
        let high = builder.zext_or_trunc(high, 32);
        for (memory, test) in [(Memory::Local, LLVMIntEQ), (Memory::Flat, LLVMIntNE)] {
            let mut is_there = builder.compare(test, high, high.ty().constant(LOCAL_TAG.into()));
            if !mask.is_all_true() {
                // A select, since a disabled lane's address may be poison.
                is_there = builder.select(mask, is_there, mask.ty().zero());
            }
            let bits = memory.address_bits();
            let at = Addresses::whole(builder.zext_or_trunc(whole, bits), bits);
            payload = self.by_lane(memory, at, is_there, Some(&[payload]))[0];
        }
        payload
    }

    fn blocks(
        &mut self,
        sum: &Sum,
        memory: Memory,
        at: Addresses,
        payload: Value,
    ) -> Option<Value> {
        let operation = &self.access.operation;
        if sum.wraps_in(memory) {
            return None;
        }
        let enabled = self.access.enabled()?;
        let ranges = consecutive_lanes(sum, &enabled, operation.element_bytes)?;
        let run = |lanes: &Range<u32>| {
            let skipped = match operation.layout {
                Layout::Scattered => 0,
                _ => sum.steps[lanes.start as usize] as u64,
            };
            let align =
                sum.alignment(lanes.start).max(1 << (operation.align | skipped).trailing_zeros());
            Run { lanes: lanes.len() as u32, record: self.record, align, memory }
        };
        let (cpu, sender) = (self.session.cpu, self.sender(memory));
        let runs = Vec::from_iter(ranges.iter().map(run));
        match runs.iter().map(|&run| cover(cpu, run)).collect::<Result<Vec<Vec<u32>>, NoBlock>>() {
            Ok(covers) if are_cheaper_apart(cpu, &runs, &covers, operation.lanes) => {
                self.notes.push(Note::Blocks(covers.iter().map(Vec::len).sum()));
                let send = |vector, (lanes, blocks): (Range<u32>, &Vec<u32>)| {
                    sender.move_run(at, lanes, blocks, self.record, vector)
                };
                return Some(ranges.into_iter().zip(&covers).fold(payload, send));
            }
            Err(NoBlock::Alignment(needs)) => {
                let has = runs.iter().map(|run| run.align).min()?;
                self.notes.push(Note::MisalignedBlock { has, needs })
            }
            Ok(_) | Err(NoBlock::Cost) => {}
        }
        if let [run] = runs[..]
            && dwords_save_messages(cpu, run)
        {
            self.notes.push(Note::Dwords);
            return Some(sender.move_dwords(at, ranges[0].clone(), run, payload));
        }
        None
    }

    fn group(&mut self, group: &Group) -> Replacements {
        let (builder, first) = (self.builder, &self.access.operation);
        self.notes.push(Note::Merged(group.members.len()));
        let mut fields: Vec<_> = group.members.iter().collect();
        fields.sort_by_key(|member| member.offset);

        let is_ready = fields.iter().all(|field| field.access.is_ready_at(first));
        let payload: Option<Columns> =
            is_ready.then(|| fields.iter().map(|field| field.access.payload(builder)).collect());

        let mut sum = self.access.sum_to_build(self.session.module).expect("a member has a sum");
        sum.constant = sum.constant.wrapping_add(fields[0].offset);
        let (costs, mask) = (&self.session.cpu.costs, first.enabled_lanes(builder));
        let at = Addresses::of_sum(builder, costs, &sum, group.memory.address_bits());
        let columns = self.by_lane(group.memory, at, mask, payload.as_deref());

        let mut replacements = Replacements::new();
        if first.is_store() {
            return replacements;
        }
        for member in &group.members {
            let own = &member.access.operation;
            builder.before(own.call);
            let column = columns[fields.partition_point(|field| field.offset < member.offset)];
            let (mut value, old) = (builder.from_bits(column, own.ty), own.pass_through());
            if payload.is_none() && !old.is_undef() {
                // One member may be another's pass-through value.
                let old = replacements.iter().find(|pair| old == pair.0).map_or(old, |pair| pair.1);
                value = builder.select(mask, value, old);
            }
            replacements.push((own.call.instruction(), value));
        }
        replacements
    }
}
