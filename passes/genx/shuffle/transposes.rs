//! Under `optimize`, reads the columns of a tile as regions where a front end moves them an element at
//! a time. The rows are joined once, and halved into even and odd columns until a region can stride them.
//!
//!     %column = <%a[5], %b[5], %c[5], ...>    =>    %odd    = (%a, %b, %c, ...)[1, 3, 5, ...]
//!                                                   %column = %odd[2, 6, 10, ...]

use super::{is_predicate, lane_bytes};
use crate::driver::{Session, Sites};
use crate::ir::{Block, Builder, Instruction, Opcode, Value};
use crate::plan::region::Region;
use rustc_hash::FxHashMap;

/// Joining the rows costs a move for each, which fewer columns or rows do not win back.
const LEAST_SIDE: usize = 4;
const LARGEST_STRIDE: u32 = 4;
/// The joined rows and their halves must fit the registers beside the rest of a kernel.
const MOST_TILE_BYTES: u32 = 2048;

struct Column {
    at: Instruction,
    rows: Vec<Value>,
    number: u32,
}

pub fn run(session: &mut Session, sites: &Sites) {
    if !session.options.optimize {
        return;
    }
    let columns = Vec::from_iter(sites.shuffles.iter().filter_map(|&at| Column::of(session, at)));
    let mut tiles: FxHashMap<(Block, &[Value]), Tile> = FxHashMap::default();
    for column in &columns {
        tiles.entry((column.at.block(), &column.rows)).or_default().columns += 1;
    }
    // A row may itself be a column of an earlier tile.
    let mut replaced: FxHashMap<Value, Value> = FxHashMap::default();
    for column in &columns {
        let tile = tiles.get_mut(&(column.at.block(), &column.rows[..])).expect("it was counted");
        if tile.columns < LEAST_SIDE {
            continue;
        }
        let rows = Vec::from_iter(column.rows.iter().map(|row| *replaced.get(row).unwrap_or(row)));
        session.begin(column.at);
        let new = tile.column(&session.builder, &rows, column.number);
        if !session.commit_one(column.at, new) {
            return;
        }
        replaced.insert(column.at.value(), new);
    }
}

impl Column {
    fn of(session: &Session, at: Instruction) -> Option<Column> {
        let is_continued = at.lone_user().is_some_and(|user| user.is(Opcode::LLVMInsertElement));
        let ty = at.ty();
        let suits_regions = !is_predicate(ty) && ty.address_space().is_none() && !ty.holds_bfloat();
        if !at.is(Opcode::LLVMInsertElement) || is_continued || !suits_regions {
            return None;
        }
        let lanes = at.inserted_lanes().filter(|lanes| lanes.len() >= LEAST_SIDE)?;
        let read = |lane: &Value| {
            let number =
                lane.is(Opcode::LLVMExtractElement).then(|| lane.operand(1).as_unsigned())??;
            Some((lane.operand(0), number))
        };
        let (rows, numbers): (Vec<Value>, Vec<u64>) =
            lanes.iter().map(read).collect::<Option<_>>()?;
        let (ty, number) = (rows[0].ty(), numbers[0]);
        let bytes =
            lane_bytes(session.module, ty)? as u64 * u64::from(ty.count()) * rows.len() as u64;
        let is_column = rows.iter().all(|row| row.ty() == ty)
            && numbers.iter().all(|&own| own == number)
            && number < ty.count().into()
            && bytes <= MOST_TILE_BYTES.into();
        is_column.then_some(Column { at, rows, number: number as u32 })
    }
}

#[derive(Default)]
struct Tile {
    columns: usize,
    /// For a step and a first column, those columns of all rows.
    parts: FxHashMap<(u32, u32), Value>,
}

impl Tile {
    fn column(&mut self, builder: &Builder, rows: &[Value], number: u32) -> Value {
        let every = |vector: Value, first: u32, step: u32| {
            let lanes = (first..vector.ty().count()).step_by(step as usize);
            builder.shuffle(vector, vector.ty().undef(), &Vec::from_iter(lanes.map(|at| at as i32)))
        };
        let mut part = *self.parts.entry((1, 0)).or_insert_with(|| joined(builder, rows));
        let (mut width, mut step) = (rows[0].ty().count(), 1);
        while width > LARGEST_STRIDE && width.is_multiple_of(2) {
            let half = || every(part, number / step % 2, 2);
            part = *self.parts.entry((2 * step, number % (2 * step))).or_insert_with(half);
            (width, step) = (width / 2, 2 * step);
        }
        every(part, number / step, width)
    }
}

fn joined(builder: &Builder, rows: &[Value]) -> Value {
    let width = rows[0].ty().count();
    let all = rows[0].ty().vector(width * rows.len() as u32).undef();
    let place = |row: u32| Region::contiguous(row * width, width);
    (0..).zip(rows).fold(all, |all, (number, &row)| builder.write_region(all, row, place(number)))
}
