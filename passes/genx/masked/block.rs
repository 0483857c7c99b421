//! Consecutive lanes under a constant mask, as block messages that touch no other byte.
//!
//!     masked.store(<16 x i32> %v, %p, 13 lanes on)     svm.block.st(%p, lanes 0..8 of %v)
//!                                                  =>  svm.block.st(%p + 32, lanes 8..12)
//!                                                      svm.scatter(%p + 48, lane 12)

use super::address::Addresses;
use super::send::LaneSender;
use super::sum::Sum;
use crate::ir::{Opcode, Value};
use crate::plan::blocks::{Run, block_intrinsic};
use crate::plan::record::Record;
use crate::plan::region::Region;
use crate::target::intrinsics::{Access, Role};
use crate::target::lsc;
use std::ops::Range;

/// The runs of enabled lanes that are neighbours both in the vector and in memory.
pub fn consecutive_lanes(
    sum: &Sum,
    enabled: &[bool],
    element_bytes: u32,
) -> Option<Vec<Range<u32>>> {
    if !sum.has_one_base() {
        return None;
    }
    let mut runs: Vec<Range<u32>> = Vec::new();
    for lane in (0..enabled.len()).filter(|&lane| enabled[lane]) {
        let follows =
            || sum.steps[lane].checked_sub(sum.steps[lane - 1]) == Some(element_bytes.into());
        match runs.last_mut() {
            Some(run) if run.end == lane as u32 && follows() => run.end += 1,
            _ => runs.push(lane as u32..lane as u32 + 1),
        }
    }
    Some(runs)
}

impl LaneSender<'_> {
    /// Stores `lanes` of `vector`, or loads them and gives `vector` with them. `blocks` has the
    /// lanes of each block; those that remain get an address each.
    pub fn move_run(
        &self,
        at: Addresses,
        lanes: Range<u32>,
        blocks: &[u32],
        record: Record,
        mut vector: Value,
    ) -> Value {
        let (builder, mut first) = (self.builder, lanes.start);
        for &count in blocks {
            let region = Region::contiguous(first, count);
            let dwords = builder.int_type(32).vector(count * record.field_bytes / 4);
            let address = at.of_lane(builder, first);
            if record.is_store {
                self.send_block(
                    address,
                    builder.bitcast(builder.read_region(vector, region), dwords),
                    Access::Store,
                );
            } else {
                let loaded = self.send_block(address, dwords.undef(), Access::Load);
                vector = builder.write_region(
                    vector,
                    builder.bitcast(loaded, vector.ty().vector(count)),
                    region,
                );
            }
            first += count;
        }
        if first < lanes.end {
            let region = Region::contiguous(first, lanes.end - first);
            let (at, all) = (
                at.lanes(builder, first, region.count),
                builder.int_type(1).vector(region.count).constant(1),
            );
            if record.is_store {
                self.store(at, all, record, &[builder.read_region(vector, region)]);
            } else {
                vector = builder.write_region(vector, self.load(at, all, record, None)[0], region);
            }
        }
        vector
    }

    /// As `move_run`, with an address for each whole dword of narrow lanes.
    pub fn move_dwords(
        &self,
        at: Addresses,
        lanes: Range<u32>,
        run: Run,
        mut vector: Value,
    ) -> Value {
        let (builder, count) = (self.builder, run.lanes * run.record.field_bytes / 4);
        let region = Region::contiguous(lanes.start, 4 * count / run.record.field_bytes);
        let dwords = builder.int_type(32).vector(count);
        let starts = Addresses {
            base: Some(at.of_lane(builder, lanes.start)),
            ..Addresses::whole(
                dwords.constants((0..count).map(|dword| (4 * dword).into())),
                at.bits,
            )
        };
        let (all, record) = (builder.int_type(1).vector(count).constant(1), run.dword());
        if record.is_store {
            self.store(
                starts,
                all,
                record,
                &[builder.bitcast(builder.read_region(vector, region), dwords)],
            );
        } else {
            let loaded = builder
                .bitcast(self.load(starts, all, record, None)[0], vector.ty().vector(region.count));
            vector = builder.write_region(vector, loaded, region);
        }
        self.move_run(at, lanes.start + region.count..lanes.end, &[], run.record, vector)
    }

    /// Stores `dwords`, or loads a value of their type.
    fn send_block(&self, address: Value, dwords: Value, access: Access) -> Value {
        let builder = self.builder;
        let intrinsic = block_intrinsic(self.cpu, self.memory, access);
        let result =
            if access == Access::Store { builder.module().context().void() } else { dwords.ty() };
        let code = |code: u64| builder.int(8, code as i64);
        self.message(intrinsic, result, |role| match (role, intrinsic.base_unit()) {
            (Role::Data, _) => Some(dwords),
            (Role::Base, 1) => Some(address),
            (Role::Base, unit) => Some(builder.binary(
                Opcode::LLVMLShr,
                address,
                address.ty().constant(unit.ilog2().into()),
            )),
            (Role::Address, _) => Some(builder.as_vector(address)),
            (Role::Predicate, _) => Some(builder.int_type(1).vector(1).constant(1)),
            (Role::Order, _) => Some(code(lsc::TRANSPOSED)),
            (Role::DataSize, _) => lsc::data_size_code(4).map(code),
            (Role::VectorSize, _) => lsc::vector_size_code(dwords.ty().count()).map(code),
            _ => None,
        })
    }
}
