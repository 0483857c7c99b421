//! Stores lanes that may collide, so that the highest wins.
//!
//! The hardware leaves a collision within one message undefined. So each message takes 16 lanes,
//! the messages go out in lane order, and a lane is disabled if a later enabled lane of its
//! message has its address. All messages are tested at once, through 2-D regions:
//!
//!     %same = icmp eq %keys, (lane j of each message's %keys)       ; for j from 1 to 15
//!     %hit  = select %same, (or %hit, (lane j of each message's %on)), %hit
//!     %hit  = %hit with each lane j cleared, since only later lanes count against it
//!     %keep = icmp ugt %on, %hit

use super::address::Addresses;
use super::filter::PADDING_KEY;
use super::padding::Padding;
use super::send::{Columns, LaneSender};
use crate::ir::predicate::{Slicer, from_words, to_words};
use crate::ir::{IntPredicate, Opcode, Value};
use crate::plan::record::Record;
use crate::plan::region::Region;

/// The test grows with the square of this, so it is 16 even where a message could take 32.
pub const MESSAGE_LANES: u32 = 16;
/// The lanes that are tested together, which keeps eight parts a lane within a region's reach.
const BATCH_LANES: u32 = 256;
/// With fewer lanes, the whole test is no longer than its filter.
const LEAST_FILTERED: u32 = 4;

impl LaneSender<'_> {
    /// Two lanes have one address exactly if they have one key. Two lanes of a record of several
    /// fields must either coincide or not overlap.
    pub fn store_in_order(
        &self,
        at: Addresses,
        keys: Value,
        mask: Value,
        record: Record,
        fields: &[Value],
    ) {
        let (builder, lanes) = (self.builder, mask.ty().count());
        let mut slicer = Slicer::new(builder, self.cpu, mask);
        for first in (0..lanes).step_by(BATCH_LANES as usize) {
            let count = BATCH_LANES.min(lanes - first);
            let (at, mask) = (at.lanes(builder, first, count), slicer.slice(first, count, count));
            let fields = self.take(fields, first, count);
            if record.fields == 1 && record.align < record.field_bytes.into() {
                self.store_in_parts(at, mask, record, fields[0]);
            } else {
                self.store_survivors(
                    at,
                    self.take(&[keys], first, count)[0],
                    mask,
                    record,
                    &fields,
                );
            }
        }
    }

    fn take(&self, fields: &[Value], first: u32, count: u32) -> Columns {
        let lanes = Region::contiguous(first, count);
        fields.iter().map(|&field| self.builder.read_region(field, lanes)).collect()
    }

    /// Under-aligned lanes can overlap partly, but their aligned parts cannot, so each part
    /// becomes a lane.
    fn store_in_parts(&self, at: Addresses, mask: Value, record: Record, data: Value) {
        let (builder, bytes) = (self.builder, record.align as u32);
        let parts = record.field_bytes / bytes;
        let count = mask.ty().count() * parts;
        let repeated = Region { start: 0, vstride: 1, width: parts, stride: 0, count };
        let starts = builder.read_region(at.wide_offsets(builder), repeated);
        let within = starts.ty().constants((0..count).map(|lane| (lane % parts * bytes).into()));
        let offsets = builder.add(starts, within);
        self.store_survivors(
            Addresses { offsets, shift: 0, ..at },
            offsets,
            from_words(builder, builder.read_region(to_words(builder, mask), repeated)),
            Record { field_bytes: bytes, ..record },
            &[builder.bitcast(data, builder.int_type(8 * bytes).vector(count))],
        );
    }

    fn store_survivors(
        &self,
        at: Addresses,
        keys: Value,
        mask: Value,
        record: Record,
        fields: &[Value],
    ) {
        match self.rare_tests {
            Some(tests) if mask.ty().count() >= LEAST_FILTERED && !keys.is_constant() => {
                let padding = Padding::new(self, mask, MESSAGE_LANES);
                let (keys, mask) = (padding.filled(keys, PADDING_KEY), padding.mask());
                let at = Addresses { offsets: padding.filled(at.offsets, PADDING_KEY), ..at };
                let fields = padding.columns(fields);
                tests.filtered(
                    self,
                    keys,
                    mask,
                    &|keys, mask| self.survivors(keys, mask).collect(),
                    |start, keeps| self.store_messages(at, start, keeps, record, &fields),
                );
            }
            _ => self.store_messages(at, 0, self.survivors(keys, mask), record, fields),
        }
    }

    fn store_messages(
        &self,
        at: Addresses,
        start: u32,
        keeps: impl IntoIterator<Item = Value>,
        record: Record,
        fields: &[Value],
    ) {
        for (first, keep) in (start..).step_by(MESSAGE_LANES as usize).zip(keeps) {
            let count = keep.ty().count();
            self.store(
                at.lanes(self.builder, first, count),
                keep,
                record,
                &self.take(fields, first, count),
            );
        }
    }

    /// For each message, the enabled lanes that no later one overwrites.
    fn survivors(&self, keys: Value, mask: Value) -> impl Iterator<Item = Value> {
        let (builder, lanes) = (self.builder, mask.ty().count());
        let on = to_words(builder, mask);
        let hit = self.overwritten(keys, mask, on);
        let keep = move |first: u32| {
            let flags = self.take(&[on, hit], first, MESSAGE_LANES.min(lanes - first));
            builder.compare(IntPredicate::LLVMIntUGT, flags[0], flags[1])
        };
        (0..lanes).step_by(MESSAGE_LANES as usize).map(keep)
    }

    /// 1 for each lane that a later one overwrites, and otherwise 0.
    fn overwritten(&self, keys: Value, mask: Value, on: Value) -> Value {
        let (builder, lanes) = (self.builder, mask.ty().count());
        let width = MESSAGE_LANES.min(lanes);
        // A disabled lane's address may be poison.
        let keys =
            if mask.is_all_true() { keys } else { builder.select(mask, keys, keys.ty().zero()) };
        let messages = lanes.div_ceil(width);
        let count = messages * width;
        let all = Region::contiguous(0, lanes);
        let [keys, on] = [keys, on]
            .map(|vector| builder.write_region(vector.ty().vector(count).zero(), vector, all));
        let hit = (1..width).fold(on.ty().zero(), |hit, lane| {
            let spread =
                Region { start: lane.into(), vstride: width.into(), width, stride: 0, count };
            let same =
                builder.compare(IntPredicate::LLVMIntEQ, keys, builder.read_region(keys, spread));
            let marked = builder.binary(Opcode::LLVMOr, hit, builder.read_region(on, spread));
            let own = Region::strided(lane, messages, width.into());
            builder.write_region(
                builder.select(same, marked, hit),
                on.ty().vector(messages).zero(),
                own,
            )
        });
        builder.read_region(hit, all)
    }
}
