//! Chooses the form of one access, or of a group of neighbouring fields, and applies it.

use super::access::Access;
use super::address::Addresses;
use super::block::consecutive_lanes;
use super::merge::Group;
use super::send::{Columns, Sender};
use super::sum::{Depth, Sum};
use crate::ir::{Builder, IntPredicate, Opcode, Value};
use crate::passes::decode::portable::Layout;
use crate::passes::predicate::Slicer;
use crate::passes::session::Session;
use crate::plan::blocks::{Obstacle, Run, cover};
use crate::plan::record::Record;
use crate::target::intrinsics::Memory;
use crate::target::space::LOCAL_TAG;
use std::ffi::CStr;

/// What a remark will say. Text is made only if someone listens.
enum Note {
    Lanes(Memory),
    Blocks(usize),
    Uniform,
    Merged(usize),
    Dropped,
    MisalignedBlock { has: u64, needs: u64 },
    Parts { align: u64, messages: usize },
    Collisions,
    Generic,
}

impl Note {
    fn report(&self, session: &mut Session, at: Value) {
        let (kind, is_missed, text): (&'static CStr, bool, String) = match *self {
            Note::Lanes(Memory::Flat) => (c"Lowered", false, "lowered to messages with 64-bit addresses".into()),
            Note::Lanes(_) => (c"Lowered", false, "lowered to messages to local memory".into()),
            Note::Blocks(count) => (c"Block", false, format!("consecutive lanes became {count} block message(s)")),
            Note::Uniform => (c"Uniform", false, "a uniform address became one load and a broadcast".into()),
            Note::Merged(count) => (c"Merged", false, format!("merged {count} accesses of neighbouring fields")),
            Note::Dropped => (c"Dropped", false, "dropped, since every lane is disabled".into()),
            Note::MisalignedBlock { has, needs } => {
                (c"NoBlock", true, format!("not a block message: the alignment is {has}, and a block needs {needs}"))
            }
            Note::Parts { align, messages } => {
                (c"Slow", true, format!("slow: an alignment of {align} takes {messages} messages for each element"))
            }
            Note::Collisions => (c"Slow", true, "slow: lanes may collide, so their addresses are compared at run time; the option distinct-addresses promises that they do not".into()),
            Note::Generic => (c"Slow", true, "slow: the generic pointer cannot be traced to one address space, so both local and global messages are sent".into()),
        };
        if is_missed {
            session.missed(at, kind, || text)
        } else {
            session.remark(at, kind, || text)
        }
    }
}

struct Lowering<'a, 's> {
    session: &'a Session<'s>,
    builder: &'a Builder,
    origins: &'a [Value],
    notes: Vec<Note>,
}

/// Builds with `build` before `at`, reports, and lets `old` give way to what it returns.
fn rewrite(
    session: &mut Session,
    old: &[Value],
    at: Value,
    build: impl FnOnce(&mut Lowering) -> Vec<(Value, Value)>,
) {
    session.begin(at);
    let mut lowering =
        Lowering { session, builder: &session.builder, origins: old, notes: Vec::new() };
    let replacements = build(&mut lowering);
    let notes = lowering.notes;
    if session.wants_remarks() {
        notes.iter().for_each(|note| note.report(session, at));
    }
    session.commit(old, &replacements);
}

pub fn lower_one(session: &mut Session, access: &Access) {
    let operation = access.operation;
    rewrite(session, &[operation.call], operation.call, |lowering| {
        let loaded = lowering.one(access).filter(|_| !operation.is_store());
        Vec::from_iter(
            loaded.map(|bits| (operation.call, lowering.builder.from_bits(bits, operation.ty))),
        )
    });
}

/// Loads go out at the first of them, and stores at the last.
pub fn lower_group(session: &mut Session, group: &Group) {
    let calls: Vec<Value> =
        group.members.iter().map(|member| member.access.operation.call).collect();
    let is_store = group.members[0].access.operation.is_store();
    let at = if is_store { calls[calls.len() - 1] } else { calls[0] };
    rewrite(session, &calls, at, |lowering| lowering.group(group));
}

impl<'a> Lowering<'a, '_> {
    fn sender(&self, memory: Memory) -> Sender<'a> {
        Sender { builder: self.builder, cpu: self.session.cpu, memory, origins: self.origins }
    }

    /// The loaded bits; what a store gives means nothing.
    fn one(&mut self, access: &Access) -> Option<Value> {
        let (builder, module, operation) = (self.builder, self.session.module, &access.operation);
        let (enabled, payload) = (access.enabled(), access.payload(builder));
        if enabled.as_ref().is_some_and(|lanes| !lanes.contains(&true)) {
            self.notes.push(Note::Dropped);
            return Some(payload);
        }
        let mask = operation.enabled_lanes(builder);
        let record = Record::single(
            operation.element_bytes,
            access.lane_alignment(module, operation.element_bytes.into()),
        );
        let Some(memory) = access.memory else {
            return self.generic(access, mask, record, payload);
        };

        let sum = self.session.options.optimize.then(|| access.sum(module, Depth::Cheap)).flatten();
        let at = self.addresses(access, memory, mask, sum.as_ref());
        if let Some(sum) = &sum {
            if sum.is_uniform() && operation.lanes > 1 && !operation.is_store() {
                return Some(self.uniform(self.sender(memory), at, mask, record, payload));
            }
            if let Some(moved) =
                enabled.and_then(|enabled| self.blocks(access, sum, &enabled, at, record, payload))
            {
                return Some(moved);
            }
        }
        self.notes.push(Note::Lanes(memory));
        self.by_lane(access, memory, at, mask, record, Some(&[payload])).pop()
    }

    fn addresses(
        &self,
        access: &Access,
        memory: Memory,
        mask: Value,
        sum: Option<&Sum>,
    ) -> Addresses {
        match sum {
            Some(sum) => {
                Addresses::of_sum(self.builder, &self.session.cpu.costs, sum, memory.address_bits())
            }
            None => Addresses::plain(self.builder, &access.operation, mask, memory.address_bits()),
        }
    }

    /// Sends an address for each lane. `payload` has the data, or the pass-through values.
    fn by_lane(
        &mut self,
        access: &Access,
        memory: Memory,
        at: Addresses,
        mask: Value,
        record: Record,
        payload: Option<&[Value]>,
    ) -> Columns {
        let (session, sender) = (self.session, self.sender(memory));
        if session.wants_remarks() && record.fields == 1 {
            let messages = record.cut(session.cpu, memory).parts.len();
            self.notes
                .extend((messages > 1).then_some(Note::Parts { align: record.align, messages }));
        }
        match payload.filter(|_| access.operation.is_store()) {
            None => return sender.load(at, mask, record, payload),
            Some(data)
                if session.options.distinct_addresses
                    || access.has_distinct_lanes(session.module) =>
            {
                sender.store(at, mask, record, data)
            }
            Some(data) => {
                self.notes.push(Note::Collisions);
                sender.store_in_order(at, mask, record, data)
            }
        }
        Columns::new()
    }

    /// Intel's back end marks a generic pointer to local memory with a tag in its high half.
    ///
    ///     %local = icmp eq (high half of %address), TAG
    ///     %first = local access (low half of %address), %mask & %local, %old
    ///     %r     = flat access %address, %mask & !%local, %first
    fn generic(
        &mut self,
        access: &Access,
        mask: Value,
        record: Record,
        mut payload: Value,
    ) -> Option<Value> {
        let builder = self.builder;
        self.notes.push(Note::Generic);
        let whole = Addresses::plain(builder, &access.operation, mask, 64).summed(builder);
        let high = builder.resize(
            builder.binary(Opcode::LLVMLShr, whole, whole.ty().constant(32)),
            32,
            false,
        );
        for (memory, test) in
            [(Memory::Local, IntPredicate::LLVMIntEQ), (Memory::Flat, IntPredicate::LLVMIntNE)]
        {
            let is_there = builder.compare(test, high, high.ty().constant(LOCAL_TAG.into()));
            // A select, since a disabled lane's address may be poison.
            let mask = if mask.is_all_true() {
                is_there
            } else {
                builder.select(mask, is_there, mask.ty().zero())
            };
            let bits = memory.address_bits();
            let at = Addresses::whole(builder.resize(whole, bits, false), bits);
            payload = self
                .by_lane(access, memory, at, mask, record, Some(&[payload]))
                .pop()
                .unwrap_or(payload);
        }
        Some(payload)
    }

    /// One lane is loaded, if any is enabled, and given to all.
    fn uniform(
        &mut self,
        sender: Sender,
        at: Addresses,
        mask: Value,
        record: Record,
        old: Value,
    ) -> Value {
        let (builder, lanes) = (self.builder, mask.ty().count());
        self.notes.push(Note::Uniform);
        let at = Addresses::whole(builder.as_vector(at.of_lane(builder, 0)), at.bits);
        let loaded = sender.load(at, self.any(mask), record, None)[0];
        let spread = builder.broadcast(loaded, lanes);
        if mask.is_all_true() || old.is_undef() {
            spread
        } else {
            builder.select(mask, spread, old)
        }
    }

    /// Whether any lane is on, as a predicate of one lane.
    fn any(&self, mask: Value) -> Value {
        let (builder, lanes) = (self.builder, mask.ty().count());
        if mask.elements().is_some_and(|lanes| lanes.into_iter().any(Value::is_all_true)) {
            return mask.ty().vector(1).constant(1);
        }
        let width = lanes.next_power_of_two().clamp(16, 32);
        let mut slicer = Slicer::new(builder, self.session.cpu, mask);
        let bits = (0..lanes).step_by(width as usize).map(|first| {
            builder.bitcast(
                slicer.slice(first, width.min(lanes - first), width),
                builder.int_type(width),
            )
        });
        let any = builder.as_vector(
            bits.reduce(|all, more| builder.binary(Opcode::LLVMOr, all, more)).expect("a lane"),
        );
        builder.compare(IntPredicate::LLVMIntNE, any, any.ty().zero())
    }

    fn blocks(
        &mut self,
        access: &Access,
        sum: &Sum,
        enabled: &[bool],
        at: Addresses,
        record: Record,
        payload: Value,
    ) -> Option<Value> {
        let (operation, memory) = (&access.operation, access.memory?);
        let (element_bytes, is_store) = (operation.element_bytes, operation.is_store());
        let lanes = consecutive_lanes(sum, enabled, element_bytes)?;
        let skipped =
            if operation.layout == Layout::Scattered { 0 } else { sum.steps[lanes.start as usize] };
        let stated = 1 << (operation.align | skipped as u64).trailing_zeros();
        let align = sum.alignment(lanes.start).max(stated);
        match cover(
            self.session.cpu,
            Run { lanes: lanes.len() as u32, element_bytes, align, memory, is_store },
        ) {
            Ok(blocks) => {
                self.notes.push(Note::Blocks(blocks.len()));
                return Some(
                    self.sender(memory).move_run(at, lanes, &blocks, record, is_store, payload),
                );
            }
            Err(Obstacle::Alignment(needs)) => {
                self.notes.push(Note::MisalignedBlock { has: align, needs })
            }
            Err(Obstacle::Cost) => {}
        }
        None
    }

    fn group(&mut self, group: &Group) -> Vec<(Value, Value)> {
        let (builder, first) = (self.builder, &group.members[0]);
        let (operation, memory) =
            (&first.access.operation, first.access.memory.expect("a resolved access"));
        self.notes.push(Note::Merged(group.members.len()));
        let mut fields: Vec<_> = group.members.iter().collect();
        fields.sort_by_key(|member| member.offset);

        let mask = operation.enabled_lanes(builder);
        let sum = first.access.sum(self.session.module, Depth::Cheap);
        let at = self.addresses(&first.access, memory, mask, sum.as_ref()).moved(fields[0].offset);
        // A later load's pass-through value may not exist yet where the first load is.
        let is_ready = |old: Value| !old.is_instruction() || old == operation.pass_through();
        let has_payload = operation.is_store()
            || fields.iter().all(|field| is_ready(field.access.operation.pass_through()));
        let payload: Option<Columns> =
            has_payload.then(|| fields.iter().map(|field| field.access.payload(builder)).collect());
        let loaded =
            self.by_lane(&first.access, memory, at, mask, group.record, payload.as_deref());

        let finish = |(field, bits): (&super::merge::Member, Value)| {
            let own = &field.access.operation;
            let value = builder.from_bits(bits, own.ty);
            (*own, value)
        };
        let values: Vec<_> = fields.into_iter().zip(loaded).map(finish).collect();
        let mut replacements: Vec<(Value, Value)> = Vec::new();
        for member in &group.members {
            let Some(&(own, mut value)) =
                values.iter().find(|(own, _)| own.call == member.access.operation.call)
            else {
                continue;
            };
            if !has_payload && !own.pass_through().is_undef() {
                // One member may be another's pass-through value.
                let old = own.pass_through();
                let old = replacements.iter().find(|pair| pair.0 == old).map_or(old, |pair| pair.1);
                builder.before(own.call);
                value = builder.select(mask, value, old);
            }
            replacements.push((own.call, value));
        }
        replacements
    }
}
