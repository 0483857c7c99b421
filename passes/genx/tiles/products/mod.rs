//! Sends the product of two tiles to the matrix engine. It is found lane by lane, so it does not matter
//! in which order, or in how wide vectors, a front end multiplies and adds.
//!
//!     c[i][j] + ext(a[i][0]) * ext(b[0][j]) + ext(a[i][1]) * ext(b[1][j]) + ...    =>    dpas(c, b, a)

mod carried;
mod dpas;
mod grid;
mod guards;
mod sums;

use super::gather::substitute;
use super::lanes::{Lane, Tracer, element_bits};
use super::{Positions, has_intrinsic};
use crate::driver::Session;
use crate::ir::Definition;
use crate::ir::dead_code::erase_dead_code;
use grid::Grid;
use rustc_hash::FxHashMap;
use sums::Order;

pub fn may_apply(session: &Session, function: Definition) -> bool {
    has_intrinsic(session.cpu, dpas::NAME) && sums::may_have_products(function)
}

pub fn run(session: &mut Session, function: Definition) {
    if !may_apply(session, function) {
        return;
    }
    erase_dead_code(function);
    let (mut tracer, positions) = (Tracer::new(session.module), Positions::new(function));
    let mut cells = Vec::new();
    for root in sums::find(&mut tracer, function) {
        cells.extend(guards::resolve(&mut tracer, root, session.options.narrow_indices));
    }
    let mut results: FxHashMap<Lane, Lane> = FxHashMap::default();
    let mut changes: [Vec<(Lane, Lane)>; 3] = Default::default();
    for grid in grid::arrange(&positions, cells) {
        report(session, &grid);
        if grid.order == Order::Fixed {
            continue;
        }
        let built = dpas::build(session, &mut tracer, &positions, &grid, &results);
        let bytes = element_bits(grid.ty).expect("a number") / 8;
        results.extend(built.iter().copied());
        changes[bytes.ilog2() as usize].extend(built);
    }
    if results.is_empty() {
        return;
    }
    for (changes, bits) in changes.iter().zip([8, 16, 32]) {
        substitute(&session.builder, &mut tracer, changes, bits);
    }
    erase_dead_code(function);
    carried::widen_phis(session, function);
    function.run_passes(c"early-cse");
    erase_dead_code(function);
}

fn report(session: &mut Session, grid: &Grid) {
    let (rows, columns, inner) = (grid.rows.len(), grid.columns.len(), grid.rows[0].len());
    let count = dpas::count(session.cpu, grid);
    let (at, what) = (grid.cells[0].root.lane.source, format!("{rows} x {columns} x {inner}"));
    match grid.order {
        Order::Free => session.remark(at, c"Product", || format!("a product of {what} is {count} dpas")),
        Order::Fixed => session.missed(at, c"Product", || {
            format!(
                "a product of {what} would be {count} dpas in place of {} multiply-adds, but dpas rounds its sums in another way; allow that with `reassoc` or --fast-math",
                rows * columns * inner
            )
        }),
    }
}
