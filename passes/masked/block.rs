//! Consecutive lanes under a constant mask, as block messages that touch no other byte.
//!
//!     masked.store(<16 x i32> %v, %p, 13 lanes on)     svm.block.st(%p, lanes 0..8 of %v)
//!                                                  =>  svm.block.st(%p + 32, lanes 8..12)
//!                                                      svm.scatter(%p + 48, lane 12)

use super::address::Addresses;
use super::send::LaneSender;
use super::sum::Sum;
use crate::ir::{Opcode, Value};
use crate::plan::blocks::block_intrinsic;
use crate::plan::record::Record;
use crate::plan::region::Region;
use crate::target::intrinsics::{Access, Role};
use crate::target::lsc;
use std::ops::Range;

/// The enabled lanes, if they are neighbours both in the vector and in memory.
pub fn consecutive_lanes(sum: &Sum, enabled: &[bool], element_bytes: u32) -> Option<Range<u32>> {
    let lanes = enabled.iter().position(|&on| on)?..enabled.iter().rposition(|&on| on)? + 1;
    let follows = |pair: &[i64]| pair[1].checked_sub(pair[0]) == Some(element_bytes.into());
    let is_run = sum.has_one_base()
        && enabled[lanes.clone()].iter().all(|&on| on)
        && sum.steps[lanes.clone()].windows(2).all(follows);
    is_run.then_some(lanes.start as u32..lanes.end as u32)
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
