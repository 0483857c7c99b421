//! Moves a record for each lane, in messages of any width.
//!
//!     %r = masked.gather(<N x ptr> %p, align 4, %m, <N x i64> %old)
//!  =>
//!     %w = svm.gather4.scaled(%m, channels RG, ptrtoint %p)
//!     %r = select %m, (bitcast (the two channels of %w, interleaved)), %old

use super::address::Addresses;
use super::filter::RareTests;
use crate::ir::{Builder, Instruction, Type, Value};
use crate::plan::record::{Cut, Part, Record};
use crate::plan::region::Region;
use crate::target::cpu::Cpu;
use crate::target::faults::Fault;
use crate::target::intrinsics::{Family, Intrinsic, Memory, Role};
use crate::target::legality::{Action, MessageForm, action};
use crate::target::shapes::{Class, Shape};
use crate::target::{LOCAL_SURFACE, STATELESS_SURFACE, lsc};
use smallvec::SmallVec;

/// A vector of integers for each field, or for each unit, of a record.
pub type Columns = SmallVec<[Value; 4]>;

#[derive(Clone, Copy)]
pub struct LaneSender<'a> {
    pub builder: &'a Builder,
    pub cpu: &'a Cpu,
    pub memory: Memory,
    pub optimize: bool,
    /// The calls that are replaced; each message gets the metadata that they share.
    pub origins: &'a [Instruction],
    /// Present if a collision test may go behind a branch.
    pub rare_tests: Option<&'a RareTests>,
}

#[derive(Clone, Copy)]
enum Payload {
    /// What the disabled lanes keep.
    Old(Option<Value>),
    Data(Value),
}

impl LaneSender<'_> {
    /// The fields of each lane. With `old`, disabled lanes keep those values.
    pub fn load(
        &self,
        at: Addresses,
        mask: Value,
        record: Record,
        old: Option<&[Value]>,
    ) -> Columns {
        let (builder, cut) = (self.builder, record.cut(self.cpu, self.memory));
        let old =
            old.filter(|old| !mask.is_all_true() && !old.iter().all(|field| field.is_undef()));
        // Narrow lanes are merged as dwords, since on XeHPC the back end cuts a short select of
        // bytes or words into single lanes that all read the first flag.
        let is_early = cut.unit >= record.field_bytes;
        let (early_old, late_old) = if is_early { (old, None) } else { (None, old) };
        let old_words = early_old.map(|old| self.to_words(old, cut.unit));
        let can_merge = self.can_merge();
        let (mut units, lanes) = (Columns::new(), mask.ty().count());
        for part in &cut.parts {
            let rows = part.channels.count_ones();
            let kept = old_words.as_ref().map(|old| &old[units.len()..][..rows as usize]);
            let (merged, selected) = if can_merge { (kept, None) } else { (None, kept) };
            let operand = merged.map(|kept| self.concatenate(kept));
            let loaded = self.send(at, mask, &cut, *part, Payload::Old(operand));
            for row in 0..rows {
                let mut words = builder.read_region(loaded, Region::contiguous(row * lanes, lanes));
                if let Some(kept) = selected {
                    words = builder.select(mask, words, kept[row as usize]);
                }
                units.push(builder.zext_or_trunc(words, 8 * cut.unit));
            }
        }
        let fields = self.regroup(&units, record.field_bytes);
        match late_old {
            Some(old) => {
                fields.iter().zip(old).map(|(&new, &old)| builder.select(mask, new, old)).collect()
            }
            None => fields,
        }
    }

    /// The fields as units, each in at least a dword.
    fn to_words(self, fields: &[Value], unit: u32) -> Columns {
        let widen = |column: Value| self.builder.zext_or_trunc(column, 8 * unit.max(4));
        self.regroup(fields, unit).into_iter().map(widen).collect()
    }

    /// Stores the fields of lanes that do not overlap.
    pub fn store(&self, at: Addresses, mask: Value, record: Record, fields: &[Value]) {
        let cut = record.cut(self.cpu, self.memory);
        let mut units = self.to_words(fields, cut.unit).into_iter();
        for part in &cut.parts {
            let rows: Columns = units.by_ref().take(part.channels.count_ones() as usize).collect();
            self.send(at, mask, &cut, *part, Payload::Data(self.concatenate(&rows)));
        }
    }

    fn concatenate(&self, rows: &[Value]) -> Value {
        let lanes = rows[0].ty().count();
        self.join(rows, |row| Region::contiguous(row * lanes, lanes))
    }

    fn join(&self, rows: &[Value], place: impl Fn(u32) -> Region) -> Value {
        let whole = rows[0].ty().vector(rows[0].ty().count() * rows.len() as u32);
        let write = |joined, (at, &row)| self.builder.write_region(joined, row, place(at));
        (0..).zip(rows).fold(whole.undef(), write)
    }

    /// The same bytes of each lane, in columns of `bytes`.
    fn regroup(&self, columns: &[Value], bytes: u32) -> Columns {
        let (builder, lanes) = (self.builder, columns[0].ty().count());
        let from = columns[0].ty().scalar().int_bits().expect("integers") / 8;
        let to = builder.int_type(8 * bytes);
        if from < bytes {
            let count = bytes / from;
            let interleave =
                |narrow| self.join(narrow, |at| Region::strided(at, lanes, count.into()));
            let wide = columns.chunks(count as usize).map(interleave);
            return wide.map(|wide| builder.bitcast(wide, to.vector(lanes))).collect();
        }
        let count = from / bytes;
        let separate = |&wide: &Value| {
            let narrow = builder.bitcast(wide, to.vector(lanes * count));
            (0..count).map(move |at| {
                builder.read_region(narrow, Region::strided(at, lanes, count.into()))
            })
        };
        columns.iter().flat_map(separate).collect()
    }

    fn choose(
        &self,
        at: &Addresses,
        cut: &Cut,
        part: Part,
        payload: Payload,
    ) -> &'static Intrinsic {
        let has_gaps = !(part.channels + 1).is_power_of_two();
        let is_dwords = cut.is_words && cut.unit == 4;
        // Of the 64-bit legacy messages, only this family adds a base by itself.
        let wants_base = self.optimize
            && at.base.is_some()
            && !Fault::WideBase.affects(self.cpu)
            && at.offsets.ty().count() >= self.cpu.register_lanes();
        let is_store = matches!(payload, Payload::Data(_));
        if self.cpu.has_lsc() {
            let stem = match (payload, has_gaps) {
                (Payload::Old(None), false) => "load",
                (Payload::Old(None), true) => "load.quad",
                (Payload::Old(Some(_)), false) => "load.merge",
                (Payload::Old(Some(_)), true) => "load.merge.quad",
                (Payload::Data(_), false) => "store",
                (Payload::Data(_), true) => "store.quad",
            };
            return Intrinsic::lsc(stem, self.memory);
        }
        let [load, store] = match self.memory {
            Memory::Flat if is_dwords && (part.channels > 1 || wants_base) => {
                ["svm.gather4.scaled", "svm.scatter4.scaled"]
            }
            Memory::Flat => ["svm.gather", "svm.scatter"],
            Memory::Local | Memory::Surface if part.channels > 1 => {
                ["gather4.scaled", "scatter4.scaled"]
            }
            Memory::Local | Memory::Surface => ["gather.scaled", "scatter.scaled"],
        };
        Intrinsic::named(if is_store { store } else { load })
    }

    /// Whether a load can keep the old value of its disabled lanes by itself.
    fn can_merge(&self) -> bool {
        if !self.cpu.has_lsc() {
            return true;
        }
        let dword = Shape { class: Class::Lsc, lanes: 1, rows: 1, element_bytes: 4 };
        action(self.cpu, MessageForm::plain(Intrinsic::lsc("load.merge", self.memory), dword))
            == Action::Legal
    }

    /// One message, whose data has a dword or a qword for each lane of each channel.
    fn send(&self, at: Addresses, mask: Value, cut: &Cut, part: Part, payload: Payload) -> Value {
        let (builder, at) = (self.builder, at.moved(part.offset.into()));
        let intrinsic = self.choose(&at, cut, part, payload);
        let (rows, lanes) = (part.channels.count_ones(), mask.ty().count());
        let words = builder.int_type(8 * cut.unit.max(4)).vector(rows * lanes);
        let is_bytes = intrinsic.family == Family::Svm && !cut.is_words;
        let carried = if is_bytes { builder.int_type(8).vector(4 * lanes) } else { words };
        let (data, result) = match payload {
            Payload::Old(old) => (old, carried),
            Payload::Data(data) => (Some(data), builder.module().context().void()),
        };
        // The scale field is of no use: legacy messages ignore it, and vISA refuses it in LSC.
        let is_local_constant = self.memory == Memory::Local && at.base.is_none();
        let is_immediate = intrinsic.is_lsc()
            && at.constant.unsigned_abs() < lsc::OFFSET_REACH
            && (self.cpu.has_lsc_offsets || is_local_constant)
            && self.memory != Memory::Surface;
        let offset = if is_immediate { at.constant } else { 0 };
        let (base, addresses) = self.base_and_addresses(intrinsic, at.moved(-offset));
        let call = self.message(intrinsic, result, |role| {
            let code = match role {
                Role::Predicate => return Some(mask),
                Role::Data | Role::Old => return Some(builder.bitcast(data?, carried)),
                Role::Base => return base,
                Role::Address => return Some(addresses),
                Role::Offset => offset,

                Role::Channels => part.channels.into(),
                Role::Log2Blocks if cut.is_words => rows.ilog2().into(),
                Role::Log2Blocks | Role::Log2Bytes => cut.unit.ilog2().into(),
                Role::DataSize => lsc::data_size_code(cut.unit)? as i64,
                Role::VectorSize if intrinsic.family == Family::Lsc => {
                    lsc::vector_size_code(rows)? as i64
                }
                _ => return None,
            };
            Some(builder.int(intrinsic.bits(role)?, code))
        });
        if result.is_void() { call } else { builder.bitcast(call, words) }
    }

    fn base_and_addresses(&self, intrinsic: &Intrinsic, at: Addresses) -> (Option<Value>, Value) {
        let (builder, has_add) = (self.builder, at.bits == 32 || self.cpu.costs.has_wide_add);
        if has_add && intrinsic.has(Role::Base) {
            return (Some(at.start(builder)), at.wide_offsets(builder));
        }
        let is_narrow = at.offsets.ty().scalar().is_int(32);
        let in_halves = !has_add && self.optimize && at.base.is_some() && is_narrow;
        (None, if in_halves { at.summed_in_halves(builder) } else { at.summed(builder) })
    }

    /// `Builder::message`, with the surface, and the cache hints and metadata of the origins.
    pub fn message(
        &self,
        intrinsic: &'static Intrinsic,
        result: Type,
        mut operand: impl FnMut(Role) -> Option<Value>,
    ) -> Value {
        let is_uncached = || {
            self.memory != Memory::Local
                && self.origins.iter().all(|origin| origin.is_nontemporal())
        };
        let call = self.builder.message(intrinsic, result, |role| match role {
            Role::Surface if self.memory == Memory::Surface => {
                Some(self.builder.int(32, STATELESS_SURFACE as i64))
            }
            Role::Surface if !intrinsic.is_lsc() => {
                Some(self.builder.int(32, LOCAL_SURFACE as i64))
            }
            Role::L1Hint | Role::L3Hint if is_uncached() => {
                Some(self.builder.int(8, lsc::UNCACHED as i64))
            }
            _ => operand(role),
        });
        call.copy_access_metadata(self.origins[0]);
        self.origins[1..].iter().for_each(|&other| call.keep_shared_metadata(other));
        call.value()
    }
}
