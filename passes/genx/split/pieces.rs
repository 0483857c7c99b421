//! Sends a message as legal pieces, and joins their results.
//!
//!     %r = gather(%p, %a, %old)      %p0 = rdpredregion %p, 0
//!                                    %a0 = rdregion %a, lanes 0..16
//!                              =>    %r0 = gather(%p0, %a0, rdregion %old)
//!                                    %j0 = wrregion undef, %r0
//!                                    ... and the same for each later piece

use super::Sender;
use super::address::is_folded;
use super::regions::write_run_by_run;
use super::wide::Wide;
use crate::decode::region::RegionCall;
use crate::ir::Value;
use crate::ir::predicate::Slicer;
use crate::plan::region::Region;
use crate::plan::split::Piece;
use crate::target::cpu::Model;
use crate::target::faults::Fault;
use crate::target::intrinsics::{Access, Family, Intrinsic, Role};
use crate::target::legality::{Action, action};
use crate::target::lsc;

/// Where the results of the pieces go.
#[derive(Clone, Copy)]
pub struct Join {
    pub destination: Value,
    /// The element of the destination at which the result starts.
    pub start: u32,
    /// One bit a lane; a lane without it keeps the destination's elements.
    pub condition: Option<Value>,
}

impl Sender<'_> {
    /// Gives the joined result, for a message that has one.
    pub(super) fn send_pieces(
        &self,
        wide: &Wide,
        pieces: &[Piece],
        join: Option<Join>,
    ) -> Option<Value> {
        let builder = self.builder;
        let slicer =
            |predicate: Value| Slicer::new(builder, self.cpu, builder.as_vector(predicate));
        let all_on = || builder.int_type(1).vector(wide.shape.lanes).constant(1);
        let mut predicate = (wide.intrinsic.has(Role::Predicate))
            .then(|| slicer(wide.get(Role::Predicate).unwrap_or_else(all_on)));
        let has_result = matches!(wide.intrinsic.access, Access::Load | Access::Atomic);
        let fresh = |destination: Value| Join { destination, start: 0, condition: None };
        let join =
            if has_result { join.or_else(|| Some(fresh(wide.data()?.undef()))) } else { None };
        let mut condition = join.and_then(|join| join.condition).map(slicer);
        let mut joined = join.map(|join| join.destination);

        for piece in pieces {
            let enabled = (predicate.as_mut())
                .map(|all| all.slice(piece.first_lane, piece.lanes, piece.width));
            let result = if self.optimize && enabled.is_some_and(Value::is_zero) {
                wide.get(Role::Old).map(|old| self.take_data(wide, old, piece))
            } else {
                Some(self.send_piece(wide, piece, enabled))
            };
            if let (Some(join), Some(joined), Some(result)) = (join, &mut joined, result) {
                *joined = match &mut condition {
                    Some(condition) => {
                        self.join_rows(wide, piece, result, (join, *joined), condition)
                    }
                    None => self.join_all(wide, piece, result, (join, *joined)),
                };
            }
        }
        joined
    }

    fn send_piece(&self, wide: &Wide, piece: &Piece, enabled: Option<Value>) -> Value {
        let merges_by_hand = wide.form().meets(self.cpu, Fault::MergingLoad);
        let intrinsic = match merges_by_hand {
            true => Intrinsic::named(&wide.intrinsic.name.replace(".merge", "")),
            false => wide.intrinsic,
        };
        let result = match (intrinsic.access, wide.element) {
            (Access::Load | Access::Atomic, Some(element)) => {
                element.vector(piece.width * piece.rows)
            }
            _ => self.builder.module().context().void(),
        };
        let call = self.builder.message(intrinsic, result, |role| match role {
            Role::Predicate => enabled,
            Role::Address => self.addresses(wide, piece, enabled),
            _ if is_folded(self.cpu, wide, enabled, role) => None,
            _ => self.piece_operand(wide, piece, role),
        });
        call.copy_access_metadata(self.origin);
        match (wide.get(Role::Old), enabled) {
            (Some(old), Some(enabled))
                if merges_by_hand && !old.is_undef() && !enabled.is_all_true() =>
            {
                self.merge(piece, call.value(), self.take_data(wide, old, piece), enabled)
            }
            _ => call.value(),
        }
    }

    fn piece_operand(&self, wide: &Wide, piece: &Piece, role: Role) -> Option<Value> {
        let (builder, value) = (self.builder, wide.get(role));
        let is_cut = piece.rows < wide.shape.rows;
        let skipped_bytes = i64::from(piece.first_row * wide.shape.element_bytes);
        let moved = |value: Value, by: i64| builder.add(value, value.ty().constant(by));
        Some(match role {
            Role::Data | Role::Source0 | Role::Source1 | Role::Old => {
                self.take_data(wide, value?, piece)
            }
            Role::U | Role::V | Role::R | Role::Lod => self.take_lanes(value?, piece),
            // The front end may have given any message the code of a load.
            Role::SubOpcode if wide.intrinsic.sub_opcode.is_some() => return None,
            Role::Log2Blocks if is_cut => builder.int(32, piece.rows.ilog2().into()),
            Role::Base if is_cut => {
                moved(value?, skipped_bytes / i64::from(wide.intrinsic.base_unit()))
            }
            Role::Offset if is_cut => {
                moved(value.unwrap_or_else(|| builder.int(32, 0)), skipped_bytes)
            }
            Role::VectorSize if wide.intrinsic.family == Family::Lsc => {
                builder.int(8, lsc::vector_size_code(piece.rows).expect("a legal row count") as i64)
            }
            _ => value?,
        })
    }

    pub(super) fn take_lanes(&self, value: Value, piece: &Piece) -> Value {
        let from = Region::contiguous(piece.first_lane, piece.lanes);
        self.take(value, from, Region::contiguous(0, piece.lanes), piece.width)
    }

    fn take_data(&self, wide: &Wide, value: Value, piece: &Piece) -> Value {
        self.take(
            value,
            piece.in_whole(wide.shape),
            piece.in_piece(wide.shape),
            piece.width * piece.rows,
        )
    }

    /// Moves a region of `value` into a new vector of `count` elements, whose rest is undefined.
    fn take(&self, value: Value, from: Region, to: Region, count: u32) -> Value {
        let builder = self.builder;
        // The back end leaves an undefined or zero coordinate out of the payload, so those stay so.
        if value.is_undef() {
            return value.ty().vector(count).undef();
        }
        if value.is_zero() {
            return value.ty().vector(count).zero();
        }
        let taken = builder.read_region(builder.as_vector(value), from);
        if from.count == count {
            taken
        } else {
            self.write_rows(value.ty().vector(count).undef(), taken, to)
        }
    }

    /// The rows of a single lane lie a stride apart.
    fn write_rows(&self, old: Value, new: Value, region: Region) -> Value {
        let write = RegionCall { vector: old, new: Some(new), region, indirect: None, mask: None };
        match action(self.cpu, write.form(self.builder.module())) {
            Action::Legal => self.builder.write_region(old, new, region),
            _ => write_run_by_run(self.builder, &write),
        }
    }

    /// Puts the enabled lanes of `loaded` over `old`.
    fn merge(&self, piece: &Piece, loaded: Value, old: Value, enabled: Value) -> Value {
        if piece.rows == 1 {
            return self.builder.select(enabled, loaded, old);
        }
        (0..piece.rows).fold(old, |merged, row| {
            let region = Region::contiguous(row * piece.width, piece.width);
            self.builder.write_region_where(
                merged,
                self.builder.read_region(loaded, region),
                region,
                Some(enabled),
            )
        })
    }

    /// Joins all rows at once, through one 2-D region.
    fn join_all(
        &self,
        wide: &Wide,
        piece: &Piece,
        result: Value,
        (join, joined): (Join, Value),
    ) -> Value {
        let mut region = piece.in_whole(wide.shape);
        region.start += i64::from(join.start);
        let unpadded = self.builder.read_region(result, piece.in_piece(wide.shape));
        self.write_rows(joined, unpadded, region)
    }

    /// Joins row by row, since the back end takes no repeated slice of a wide predicate.
    fn join_rows(
        &self,
        wide: &Wide,
        piece: &Piece,
        mut result: Value,
        (join, joined): (Join, Value),
        condition: &mut Slicer,
    ) -> Value {
        let builder = self.builder;
        if self.takes_reference_shape(wide)
            && let Some(lanes) = join.condition
            && !lanes.is_constant()
        {
            let slice = piece.first_lane as i32..(piece.first_lane + piece.lanes) as i32;
            let repeated = slice.collect::<Vec<i32>>().repeat(piece.rows as usize);
            let mask = builder.shuffle(lanes, lanes.ty().undef(), &repeated);
            let whole = Region::contiguous(0, piece.lanes * piece.rows);
            result =
                self.builder.write_region_where(result.ty().undef(), result, whole, Some(mask));
        }
        (0..piece.rows).fold(joined, |joined, row| {
            let lanes =
                builder.read_region(result, Region::contiguous(row * piece.width, piece.lanes));
            let mask = condition.slice(piece.first_lane, piece.lanes, piece.lanes);
            let start = join.start + (piece.first_row + row) * wide.shape.lanes + piece.first_lane;
            let region = Region::contiguous(start, piece.lanes);
            if self.optimize {
                // One machine instruction, and a join that later reads can see through.
                let kept = builder.read_region(join.destination, region);
                return builder.write_region(joined, builder.select(mask, lanes, kept), region);
            }
            self.builder.write_region_where(joined, lanes, region, Some(mask))
        })
    }

    /// Intel's pass masks each piece of a gather4.masked.scaled2 as a whole before it joins the
    /// rows, and tests downstream expect that on Gen9. It lengthens the back end's work, and past
    /// 32 lanes or under a constant mask, it makes the back end abort.
    fn takes_reference_shape(&self, wide: &Wide) -> bool {
        let is_masked_scaled2 =
            wide.intrinsic.family == Family::Channels && !wide.intrinsic.has(Role::Old);
        self.cpu.model == Model::Gen9
            && !self.optimize
            && is_masked_scaled2
            && wide.shape.rows > 1
            && wide.shape.lanes == 32
    }
}
