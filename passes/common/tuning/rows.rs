//! Finds the address of a row from that of the row before, which spares a product for each.
//!
//!     %first  = gep %base, %i * %pitch + %j
//!     %second = gep %base, (%i + 1) * %pitch + %j    =>    %second = gep %first, %pitch

use crate::check::rounds;
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Definition, Instruction, Module, Type, Value};
use rustc_hash::FxHashMap;

/// Each row waits for the one before.
const LONGEST_CHAIN: u32 = 16;
/// The getelementptr, the sum with the column, the product, and the number of the row.
const DEEPEST_INDEX: u32 = 4;

/// The rows of one tile: `base[(top + row) * pitch + column]`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Tile {
    base: Value,
    element: Type,
    top: Option<Value>,
    pitch: Value,
    column: Option<Value>,
}

pub fn run(session: &mut Session, function: Definition) {
    for block in function.blocks_in_order() {
        // The address of each row, and how many rows it was found through.
        let mut known: FxHashMap<(Tile, i64), (Value, u32)> = FxHashMap::default();
        for at in Vec::from_iter(block.instructions().filter(|at| at.is(LLVMGetElementPtr))) {
            let readings = readings(session.module, at.value());
            let earlier = readings.iter().find_map(|&(tile, row)| {
                let &(address, links) = known.get(&(tile, row.checked_sub(1)?))?;
                (links < LONGEST_CHAIN).then_some((tile, address, links))
            });
            let (mut address, mut links) = (at.value(), 0);
            if let Some((tile, before, earlier_links)) = earlier {
                session.begin(at);
                let next = session.builder.gep(tile.element, before, &[tile.pitch]);
                if !session.judge(at, || rounds::check_addresses(None, &[(at, next)])) {
                    return;
                }
                forget_promises(before, DEEPEST_INDEX);
                session.replace(at, next);
                (address, links) = (next, earlier_links + 1);
            }
            known.extend(readings.into_iter().map(|reading| (reading, (address, links))));
        }
    }
}

/// The row before may lie outside the view, where its address must not be poison.
fn forget_promises(value: Value, depth: u32) {
    let is_arithmetic =
        |at: &Instruction| matches!(at.opcode(), Some(LLVMGetElementPtr | LLVMAdd | LLVMMul));
    if let Some(at) = value.as_instruction().filter(|at| is_arithmetic(at) && depth > 0) {
        at.without_poison_flags()
            .operands()
            .for_each(|operand| forget_promises(operand, depth - 1));
    }
}

/// The ways to see an address as a row of a tile.
fn readings(module: Module, address: Value) -> Vec<(Tile, i64)> {
    let Some(space) = address.ty().address_space().filter(|_| address.ty().is_pointer()) else {
        return Vec::new();
    };
    // A narrower index could wrap between two rows.
    if address.operand_count() != 2 || !address.operand(1).ty().is_int(module.index_width(space)) {
        return Vec::new();
    }
    let (base, index) = (address.operand(0), address.operand(1));
    let element = address.gep_source_type().expect("a getelementptr");
    let mut sums = vec![(index, None)];
    if index.is(LLVMAdd) {
        sums.extend([0, 1].map(|own| (index.operand(own), Some(index.operand(1 - own)))));
    }
    let mut found = Vec::new();
    for (start, column) in sums {
        let mut add =
            |top, pitch, row| found.push((Tile { base, element, top, pitch, column }, row));
        add(None, start, 1);
        for own in (0..2).filter(|_| start.is(LLVMMul)) {
            let (row, pitch) = (start.operand(own), start.operand(1 - own));
            let added = row.is(LLVMAdd).then(|| row.operand(1).as_signed()).flatten();
            match (row.as_signed(), added) {
                (Some(row), _) => add(None, pitch, row),
                (None, Some(added)) => add(Some(row.operand(0)), pitch, added),
                (None, None) => add(Some(row), pitch, 0),
            }
        }
    }
    // A constant distance costs nothing as it is.
    found.retain(|(tile, _)| !tile.pitch.is_constant());
    found
}
