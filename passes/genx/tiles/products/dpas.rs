//! Cuts a product into the shape of the engine, and pads what is left over.

use super::grid::Grid;
use super::guards::{Cell, LARGEST_SIZE};
use super::sums::Narrow;
use crate::decode::portable::Portable;
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Builder, Effects, IntPredicate, Value};
use crate::passes::genx::tiles::Positions;
use crate::passes::genx::tiles::gather::{changed, computed_in_pieces, gather};
use crate::passes::genx::tiles::lanes::{Lane, Tracer, element_bits};
use crate::target::cpu::{Cpu, Model};
use crate::target::dpas::{DEPTH, MAX_ROWS, Precision};
use rustc_hash::FxHashMap;
use std::ops::Range;

pub const NAME: &str = "dpas2";
/// Where the sums, the right matrix and the left one are among its operands.
pub const MATRICES: Range<usize> = 0..3;

struct Engine<'a> {
    builder: &'a Builder,
    positions: &'a Positions,
    grid: &'a Grid,
    /// The sums that earlier products have replaced.
    earlier: &'a FxHashMap<Lane, Lane>,
    columns: usize,
    /// The engine sums in 32 bits, but from XeHPC on it also takes and gives halves.
    takes_halves: bool,
}

/// How many factors a dword holds.
fn packed(grid: &Grid) -> usize {
    32 / grid.narrows[0].bits() as usize
}

fn inner(grid: &Grid) -> usize {
    DEPTH as usize * packed(grid)
}

pub fn count(cpu: &Cpu, grid: &Grid) -> usize {
    grid.rows.len().div_ceil(MAX_ROWS as usize)
        * grid.columns.len().div_ceil(cpu.register_lanes() as usize)
        * grid.rows[0].len().div_ceil(inner(grid))
}

/// Gives each old sum with the new one.
pub fn build(
    session: &Session,
    tracer: &mut Tracer,
    positions: &Positions,
    grid: &Grid,
    earlier: &FxHashMap<Lane, Lane>,
) -> Vec<(Lane, Lane)> {
    let (builder, columns) = (&session.builder, session.cpu.register_lanes() as usize);
    let takes_halves = session.cpu.model >= Model::XeHPC && grid.narrows[0] == Narrow::Half;
    let engine = Engine { builder, positions, grid, earlier, columns, takes_halves };
    pad_loads_with_zeros(session, grid);
    session.begin(grid.needed_at);
    let (mut lefts, mut rights) = (FxHashMap::default(), FxHashMap::default());
    let mut changes = Vec::new();
    for first_column in (0..grid.columns.len()).step_by(columns) {
        for first_row in (0..grid.rows.len()).step_by(MAX_ROWS as usize) {
            let rows = first_row..grid.rows.len().min(first_row + MAX_ROWS as usize);
            let cells = engine.cells(rows.clone(), first_column);
            let addends = engine.addends(tracer, &cells);
            let mut sums = engine.widened(addends);
            for term in (0..grid.rows[0].len()).step_by(inner(grid)) {
                let left = lefts.entry((first_row, term));
                let left = *left.or_insert_with(|| engine.left(rows.clone(), term));
                let right = rights.entry((first_column, term));
                let right = *right.or_insert_with(|| engine.right(first_column, term));
                sums = engine.multiply(sums, right, left, rows.len());
            }
            let source = engine.masked(&cells, engine.narrowed(sums), addends);
            for (cell, index) in cells.iter().zip(0..) {
                changes.extend(cell.map(|cell| (cell.root.lane, Lane { source, index })));
            }
        }
    }
    changes
}

/// A term that has lost its mask relies on these zeros.
fn pad_loads_with_zeros(session: &Session, grid: &Grid) {
    let mut terms = grid.cells.iter().flat_map(|cell| &cell.root.sum.terms);
    if terms.all(|term| term.guard.is_none()) {
        return;
    }
    for factor in grid.rows.iter().chain(&grid.columns).flatten() {
        if let Some(call) = factor.source.as_call()
            && let Some(Ok(load)) = Portable::decode(session.module, call)
            && load.pass_through().is_undef()
        {
            load.set_pass_through(load.ty.zero());
        }
    }
}

impl<'a> Engine<'a> {
    fn cells(&self, rows: Range<usize>, first_column: usize) -> Vec<Option<&'a Cell>> {
        let columns = first_column..first_column + self.columns;
        let places = rows.flat_map(|row| columns.clone().map(move |column| (row, column)));
        places.map(|place| Some(&self.grid.cells[*self.grid.places.get(&place)?])).collect()
    }

    fn is_float(&self) -> bool {
        self.grid.ty.float_bits().is_some()
    }

    fn addends(&self, tracer: &mut Tracer, cells: &[Option<&Cell>]) -> Value {
        let ty = self.grid.ty;
        let neutral = Lane::scalar(if self.is_float() { ty.real(-0.0) } else { ty.zero() });
        let addend = |cell: &Option<&Cell>| match cell {
            Some(cell) => cell.root.sum.addend.unwrap_or(neutral),
            None => Lane::scalar(ty.undef()),
        };
        let lanes = changed(&Vec::from_iter(cells.iter().map(addend)), self.earlier);
        let is_typed = lanes.iter().all(|lane| lane.source.ty().scalar() == ty);
        let lanes = if is_typed { computed_in_pieces(self.builder, tracer, &lanes) } else { lanes };
        let bits = element_bits(ty).expect("a number");
        gather(self.builder, &lanes, bits, ty.vector(lanes.len() as u32))
    }

    fn widened(&self, sums: Value) -> Value {
        match self.is_float() {
            true if self.takes_halves => sums,
            true => {
                let floats = sums.ty().with_scalar(sums.ty().context().float(32));
                self.builder.cast(LLVMFPExt, sums, floats)
            }
            false => self.builder.sext_or_trunc(sums, 32),
        }
    }

    fn narrowed(&self, sums: Value) -> Value {
        let cast = if self.is_float() { LLVMFPTrunc } else { LLVMTrunc };
        self.builder.cast(cast, sums, sums.ty().with_scalar(self.grid.ty))
    }

    /// By rows.
    fn left(&self, rows: Range<usize>, first_term: usize) -> Value {
        let zero = Lane::scalar(self.builder.int(self.grid.narrows[0].bits(), 0));
        let terms = first_term..first_term + inner(self.grid);
        let row = |row: &'a Vec<Lane>| terms.clone().map(move |at| *row.get(at).unwrap_or(&zero));
        self.operand(&Vec::from_iter(self.grid.rows[rows].iter().flat_map(row)))
    }

    /// As VNNI. The padding of floats is a negative zero, whose product changes no sum.
    fn right(&self, first_column: usize, first_term: usize) -> Value {
        let padding = if self.is_float() { i16::MIN.into() } else { 0 };
        let padding = Lane::scalar(self.builder.int(self.grid.narrows[1].bits(), padding));
        let (packed, mut lanes) = (packed(self.grid), Vec::new());
        for step in (first_term..first_term + inner(self.grid)).step_by(packed) {
            for column in first_column..first_column + self.columns {
                let factor = |term| self.grid.columns.get(column)?.get(term).copied();
                lanes.extend((step..step + packed).map(|term| factor(term).unwrap_or(padding)));
            }
        }
        self.operand(&lanes)
    }

    /// It is arranged in the block that has its last factor, which may lie before a loop.
    fn operand(&self, lanes: &[Lane]) -> Value {
        let (builder, needed_at) = (self.builder, self.grid.needed_at);
        let lanes = changed(lanes, self.earlier);
        let sources = lanes.iter().map(|lane| lane.source);
        let last = sources.max_by_key(|&source| self.positions.of(source));
        let block = last.and_then(Value::as_instruction).map(|last| last.block());
        if let Some(block) = block.filter(|&block| block != needed_at.block())
            && !lanes.iter().any(|lane| self.positions.of(lane.source) == usize::MAX)
        {
            builder.before(block.terminator());
        }
        let dwords = builder.int_type(32).vector((lanes.len() / packed(self.grid)) as u32);
        let operand = gather(builder, &lanes, self.grid.narrows[0].bits(), dwords);
        builder.before(needed_at);
        operand
    }

    fn multiply(&self, sums: Value, right: Value, left: Value, rows: usize) -> Value {
        let [of_left, of_right] = self.grid.narrows.map(|narrow| {
            Precision::code_of(match narrow {
                Narrow::Unsigned => "u8",
                Narrow::Signed => "s8",
                Narrow::Bfloat => "bf16",
                Narrow::Half => "fp16",
            })
        });
        let is_signed = u64::from(!self.is_float());
        let numbers = [of_right, of_left, DEPTH, rows as u64, is_signed, is_signed];
        let mut arguments = vec![sums, right, left];
        arguments.extend(numbers.map(|number| self.builder.int(32, number as i64)));
        let types = [sums.ty(), sums.ty(), right.ty(), left.ty()];
        self.builder.call_genx(NAME, Effects::None, &types, sums.ty(), &arguments).value()
    }

    fn masked(&self, cells: &[Option<&Cell>], mut sums: Value, addends: Value) -> Value {
        let builder = self.builder;
        for (position, bound) in self.grid.cells[0].bounds.iter().enumerate() {
            let ty = bound.size.ty();
            let mut size = builder.freeze(bound.size);
            for (limit, end) in [("llvm.smin", LARGEST_SIZE), ("llvm.smax", 0)] {
                size = builder.call_llvm(limit, &[ty], &[size, ty.constant(end)]);
            }
            let sizes = builder.splat(builder.zext_or_trunc(size, 16), cells.len() as u32);
            let number = |cell: &Option<&Cell>| cell.map_or(0, |own| own.bounds[position].number);
            let numbers = builder.int_type(16).constants(cells.iter().map(number));
            let is_on = builder.compare(IntPredicate::LLVMIntSLT, numbers, sizes);
            sums = builder.select(is_on, sums, addends);
        }
        sums
    }
}
