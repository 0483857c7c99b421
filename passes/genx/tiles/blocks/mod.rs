//! Sends the rows of a tile as 2-D blocks, which the hardware clips at the edges of their view. What it
//! demands of the view is tested once, and a copy of the kernel with masks runs if that fails.
//!
//!     for each row r: load base + (i + r) * pitch + j under r < m - i and lane < n - j
//!     =>    load2d(surface of m rows of n elements at base, x = j, y = i)

mod branches;
mod conflicts;
mod counters;
mod fixed;
mod header;
mod layout;
pub mod numbers;
mod ranges;
mod rows;
mod send;
mod surface;
mod tile;

use super::lanes::Tracer;
use super::{Positions, has_intrinsic};
use crate::driver::Session;
use crate::ir::dead_code::erase_dead_code;
use crate::ir::{Aliases, Block, Definition, Instruction, Opcode};
use fixed::Fixed;
use numbers::Numbers;
use ranges::Ranges;
use surface::Surface;
use tile::Tile;

/// Why a tile keeps its masks, and what to change.
type Miss = String;

pub fn run(session: &mut Session, function: Definition) {
    if !has_intrinsic(session.cpu, header::LOAD) || !rows::may_have_tiles(session, function) {
        return;
    }
    let saved = branches::has_guarded_rows(session, function).then(|| function.save_body());
    if saved.is_some() {
        branches::flatten(session, function);
    }
    if send_tiles(session, function) {
        drop(saved);
        session.erase_orphans();
        function.run_passes(c"early-cse");
    } else if let Some(saved) = saved {
        saved.restore();
    }
    erase_dead_code(function);
}

fn send_tiles(session: &mut Session, function: Definition) -> bool {
    let (loops, positions) = (function.loops(), Positions::new(function));
    let mut numbers = Numbers::new(session.module, &loops);
    let mut tiles = Vec::new();
    for block in function.blocks_in_order() {
        tiles.extend(tile::find(rows::find(&mut numbers, block), &positions));
    }
    if tiles.is_empty() {
        return false;
    }
    let fixed = Fixed::new(&session.builder, &positions, function, first_row(&tiles, &positions));
    let (start, mut ranges) = (fixed.start, Ranges::new(numbers, fixed));
    let (mut planned, mut misses) = (Vec::new(), Vec::new());
    for tile in tiles {
        match Surface::plan(&mut ranges, &tile) {
            Ok(surface) => planned.push((tile, surface)),
            Err(miss) => misses.push((tile, miss)),
        }
    }
    let aliases = Aliases::new(*function);
    misses.extend(conflicts::settle(&mut ranges, &aliases, &mut planned));
    drop(aliases);
    let holds = ranges.fixed.all_hold(planned.iter().flat_map(|(_, surface)| &surface.tests));
    let places = Vec::from_iter(planned.iter().map(|(tile, own)| own.locate(&mut ranges, tile)));
    for (tile, miss) in misses {
        let text = || format!("{} could be 2-D blocks, but {miss}", tile.describe());
        session.missed(tile.first, c"Blocks", text);
    }
    if planned.is_empty() {
        return false;
    }
    if !holds.is_all_true() {
        start.copy_rest_unless(holds);
    }
    // A store finds its data in the blocks of the loads.
    let mut work = Vec::from_iter(planned.iter().map(|(tile, _)| tile).zip(places));
    work.sort_by_key(|(tile, _)| tile.is_store());
    for (tile, place) in work {
        send::send(session, &loops, tile, &place);
    }
    true
}

/// The last place outside all loops that comes before every tile.
fn first_row(tiles: &[Tile], positions: &Positions) -> Instruction {
    let block = Block::last_before(&Vec::from_iter(tiles.iter().map(|tile| tile.first.block())));
    let inside = tiles.iter().map(|tile| tile.first).filter(|first| first.block() == block);
    inside.min_by_key(|&first| positions.of(first)).unwrap_or_else(|| block.terminator())
}

/// Whether an instruction can run where it did not, without a fault or an effect.
fn is_harmless(at: Instruction) -> bool {
    use Opcode::*;
    match at.opcode() {
        Some(LLVMUDiv | LLVMURem | LLVMSDiv | LLVMSRem) => at.operand(1).as_signed() > Some(0),
        Some(LLVMCall) => at.as_call().is_some_and(|call| {
            call.works_by_lane() || Tracer::new(call.callee().module()).is_move(at.value())
        }),
        Some(LLVMPHI | LLVMAlloca | LLVMLoad) => false,
        _ => at.is_removable(),
    }
}
