//! Arranges sums as the rows and columns of a product: those of a row share their left factors, and those
//! of a column their right ones.

use super::guards::Cell;
use super::sums::{Narrow, Order};
use crate::ir::{Block, Instruction, Type, Value};
use crate::passes::genx::tiles::Positions;
use crate::passes::genx::tiles::lanes::Lane;
use rustc_hash::FxHashMap;
use std::hash::Hash;

/// Below these, to arrange the operands costs more than the engine saves.
const LEAST_COLUMNS: usize = 4;
const LEAST_LEFT_FACTORS: usize = 16;
/// At least one place in so many must have a sum.
const SPARSEST: usize = 2;

pub struct Grid {
    /// The factors of each row and of each column, term by term.
    pub rows: Vec<Vec<Lane>>,
    pub columns: Vec<Vec<Lane>>,
    pub narrows: [Narrow; 2],
    /// The scalar type of the sums.
    pub ty: Type,
    pub order: Order,
    pub cells: Vec<Cell>,
    /// The number of the cell in a row and a column.
    pub places: FxHashMap<(usize, usize), usize>,
    /// All inputs come before it, and no use of a sum does.
    pub needed_at: Instruction,
}

/// What all sums of one product have in common.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Kind {
    block: Block,
    ty: Type,
    narrows: [Narrow; 2],
    order: Order,
    sizes: Vec<Value>,
}

/// Numbers things in the order in which they first come.
struct Numbering<T>(FxHashMap<T, usize>);

impl<T: Eq + Hash> Numbering<T> {
    fn new() -> Numbering<T> {
        Numbering(FxHashMap::default())
    }

    fn of(&mut self, thing: T) -> usize {
        let next = self.0.len();
        *self.0.entry(thing).or_insert(next)
    }

    fn into_list(self) -> Vec<T> {
        let mut all = Vec::from_iter(self.0);
        all.sort_unstable_by_key(|(_, number)| *number);
        all.into_iter().map(|(thing, _)| thing).collect()
    }
}

/// They come in the order in which they are needed.
pub fn arrange(positions: &Positions, mut cells: Vec<Cell>) -> Vec<Grid> {
    cells.retain(|cell| {
        let terms = &cell.root.sum.terms;
        terms.iter().all(|term| term.narrows == terms[0].narrows)
    });
    for cell in &mut cells {
        let place = |lane: Lane| (positions.of(lane.source), lane.index);
        cell.root.sum.terms.sort_by_key(|term| term.factors.map(place));
    }
    // A sum that another one takes is there only where its own product is needed.
    let needed = |cell: &Cell| (cell.root.lane, positions.of(cell.root.needed_at));
    let sums: FxHashMap<Lane, usize> = cells.iter().map(needed).collect();
    let ready_at = |lane: Lane| sums.get(&lane).copied().unwrap_or(positions.of(lane.source));
    let batches =
        families(cells).into_iter().flat_map(|family| batches(positions, ready_at, family));
    let mut grids = Vec::from_iter(batches.filter_map(|batch| Grid::of(positions, batch)));
    grids.sort_by_key(|grid| positions.of(grid.needed_at));
    grids
}

fn factors(cell: &Cell, side: usize) -> Vec<Lane> {
    cell.root.sum.terms.iter().map(|term| term.factors[side]).collect()
}

/// Sums of one kind are of one family if a chain of shared rows and columns joins them.
fn families(cells: Vec<Cell>) -> Vec<Vec<Cell>> {
    let (mut kinds, mut lines) = (Numbering::new(), Numbering::new());
    let mut lines_of = |cell: &Cell| {
        let kind = kinds.of(Kind {
            block: cell.root.needed_at.block(),
            ty: cell.root.lane.source.ty().scalar(),
            narrows: cell.root.sum.terms[0].narrows,
            order: cell.root.sum.order,
            sizes: cell.bounds.iter().map(|bound| bound.size).collect(),
        });
        [0, 1].map(|side| lines.of((kind, side, factors(cell, side))))
    };
    let crossings = Vec::from_iter(cells.iter().map(&mut lines_of));
    let mut parents = Vec::from_iter(0..lines.0.len());
    for &[row, column] in &crossings {
        let [row, column] = [row, column].map(|line| eldest(&mut parents, line));
        parents[row.max(column)] = row.min(column);
    }
    let (mut numbers, mut families) = (Numbering::new(), Vec::new());
    for (cell, [row, _]) in cells.into_iter().zip(crossings) {
        let number = numbers.of(eldest(&mut parents, row));
        families.resize_with(families.len().max(number + 1), Vec::new);
        families[number].push(cell);
    }
    families
}

fn eldest(parents: &mut [usize], mut line: usize) -> usize {
    while parents[line] != line {
        parents[line] = parents[parents[line]];
        line = parents[line];
    }
    line
}

/// Cuts a family where a sum has an input that comes after an earlier sum is needed.
fn batches(
    positions: &Positions,
    ready_at: impl Fn(Lane) -> usize,
    family: Vec<Cell>,
) -> Vec<Vec<Cell>> {
    let mut batches: Vec<Vec<Cell>> = Vec::new();
    let (mut all_ready, mut deadline) = (0, 0);
    for cell in family {
        let sum = &cell.root.sum;
        let lanes = sum.terms.iter().flat_map(|term| term.factors).chain(sum.addend);
        let sizes = cell.bounds.iter().map(|own| Lane::scalar(own.size));
        let ready = lanes.chain(sizes).map(&ready_at).max().expect("a term");
        let needed = positions.of(cell.root.needed_at);
        if ready >= deadline || needed <= all_ready {
            batches.push(Vec::new());
            (all_ready, deadline) = (ready, needed);
        }
        (all_ready, deadline) = (all_ready.max(ready), deadline.min(needed));
        batches.last_mut().expect("a batch").push(cell);
    }
    batches
}

impl Grid {
    fn of(positions: &Positions, cells: Vec<Cell>) -> Option<Grid> {
        // Sums that follow each other are taken for a row, whichever factors they share.
        let is_turned = factors(&cells[0], 0) != factors(cells.get(1)?, 0);
        let (left, right) = if is_turned { (1, 0) } else { (0, 1) };
        let (mut rows, mut columns) = (Numbering::new(), Numbering::new());
        let mut places = FxHashMap::default();
        for (number, cell) in cells.iter().enumerate() {
            let place = (rows.of(factors(cell, left)), columns.of(factors(cell, right)));
            places.entry(place).or_insert(number);
        }
        let (rows, columns, first) = (rows.into_list(), columns.into_list(), &cells[0].root);
        let gains = columns.len() >= LEAST_COLUMNS
            && rows.len() * rows[0].len() >= LEAST_LEFT_FACTORS
            && rows.len() * columns.len() <= SPARSEST * places.len();
        let narrows = first.sum.terms[0].narrows;
        let needed_at = cells.iter().map(|cell| cell.root.needed_at);
        gains.then_some(Grid {
            rows,
            columns,
            narrows: [narrows[left], narrows[right]],
            ty: first.lane.source.ty().scalar(),
            order: first.sum.order,
            needed_at: needed_at.min_by_key(|&at| positions.of(at))?,
            places,
            cells,
        })
    }
}
