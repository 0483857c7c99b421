//! A block loads all rows where the first one did, and stores them where the last one did. No access that
//! they pass on the way may meet them.

use super::Miss;
use super::fixed::Test;
use super::ranges::Ranges;
use super::rows::Access;
use super::surface::Surface;
use super::tile::Tile;
use crate::decode::callee::Callee;
use crate::ir::Opcode::*;
use crate::ir::{Aliases, Effects, Footprint, Instruction, Module, Value};
use crate::plan::polynomial::Polynomial;
use crate::target::space::LOCAL;
use rustc_hash::{FxHashMap, FxHashSet};
use std::iter;

/// The most instructions between the rows of a tile, for each row.
const MOST_BETWEEN: usize = 512;
const MISS: &str =
    "another access lies between them; access all rows together, or mark the pointers `noalias`";

/// Adds the tests that tiles lie apart, and takes out those that cannot move.
pub fn settle(
    ranges: &mut Ranges,
    aliases: &Aliases,
    planned: &mut Vec<(Tile, Surface)>,
) -> Vec<(Tile, Miss)> {
    let mut owners = FxHashMap::default();
    for (number, (tile, _)) in planned.iter().enumerate() {
        owners.extend(tile.rows.iter().map(|row| (row.access.at, number)));
    }
    let module = ranges.numbers.tracer.module;
    let (mut stuck, mut relying) = (Vec::new(), vec![Vec::new(); planned.len()]);
    for number in 0..planned.len() {
        let Some(passed) = passed_tiles(module, aliases, planned, &owners, number) else {
            stuck.push(number);
            continue;
        };
        for other in passed {
            relying[other].push(number);
            if are_known_apart(ranges, &planned[number], &planned[other]) {
                continue;
            }
            match test_apart(ranges, [&planned[number].1, &planned[other].1]) {
                Some(test) => planned[number].1.tests.push(test),
                None => stuck.push(number),
            }
        }
    }
    // Nothing is tested of a tile that keeps its masks, so it may lie anywhere.
    let mut is_stuck = vec![false; planned.len()];
    while let Some(number) = stuck.pop() {
        is_stuck[number] = true;
        stuck.append(&mut relying[number]);
    }
    let mut is_stuck = is_stuck.into_iter();
    let taken = planned.extract_if(.., |_| is_stuck.next().expect("one for each"));
    taken.map(|(tile, _)| (tile, MISS.into())).collect()
}

/// The tiles that may meet one which moves past them; `None` if something else may.
fn passed_tiles(
    module: Module,
    aliases: &Aliases,
    planned: &[(Tile, Surface)],
    owners: &FxHashMap<Instruction, usize>,
    number: usize,
) -> Option<Vec<usize>> {
    let tile = &planned[number].0;
    let may_meet = |pointer: Value, at: Instruction| {
        let Some(other) = Footprint::new(pointer, at) else { return true };
        let own =
            tile.rows.iter().filter_map(|row| Footprint::new(row.access.pointer(), row.access.at));
        pointer.ty().address_space() != Some(LOCAL)
            && own.into_iter().any(|own| aliases.may_alias(own, other))
    };
    let (mut seen, mut passed) = (FxHashSet::from_iter([number]), Vec::new());
    let between =
        iter::successors(Some(tile.first), |at| at.next()).take_while(|&at| at != tile.last);
    for (at, count) in between.zip(0..) {
        if count > MOST_BETWEEN * tile.rows.len() || !is_simple(at) {
            return None;
        }
        let effects = at.memory_effects();
        if effects == Effects::None || effects == Effects::Reads && !tile.is_store() {
            continue;
        }
        if let Some(&other) = owners.get(&at) {
            let mut rows = planned[other].0.rows.iter().map(|row| row.access);
            if seen.insert(other) && rows.any(|row: Access| may_meet(row.pointer(), row.at)) {
                passed.push(other);
            }
        } else if may_meet(pointer_of(module, at)?, at) {
            return None;
        }
    }
    Some(passed)
}

/// Whether the next instruction always follows, and no other work-item is waited for.
fn is_simple(at: Instruction) -> bool {
    let Some(call) = at.as_call() else { return at.always_continues() };
    !call.is_convergent()
        && (at.always_continues() || matches!(Callee::of(call.callee()), Callee::Portable))
}

fn pointer_of(module: Module, at: Instruction) -> Option<Value> {
    match at.as_memory_access() {
        Some(access) => at.is_plain_access().then(|| access.pointer()),
        None => Access::of(module, at).map(Access::pointer),
    }
}

/// Two tiles of one surface meet only where their rows and their columns do.
fn are_known_apart(
    ranges: &Ranges,
    (one, own): &(Tile, Surface),
    (other, its): &(Tile, Surface),
) -> bool {
    let (own, its) = (&own.split, &its.split);
    if (&own.base, &one.pitch, one.element_bytes())
        != (&its.base, &other.pitch, other.element_bytes())
    {
        return false;
    }
    let distance = |own: &Polynomial, its: &Polynomial| its.minus(own).as_constant(64);
    let (across, down) = (distance(&own.x, &its.x), distance(&own.y, &its.y));
    let is_clear = |distance: Option<i64>, own: usize, its: usize| {
        distance.is_some_and(|distance| distance >= own as i64 || distance <= -(its as i64))
    };
    // A tile that is changed in place has each row loaded before it is stored, as it has afterwards.
    let (load, store) = if one.is_store() { (other, one) } else { (one, other) };
    let position = |at: Instruction| ranges.fixed.positions.of(at);
    let mut pairs = load.rows.iter().zip(&store.rows);
    let is_in_place = down == Some(0)
        && !load.is_store()
        && pairs.all(|(read, write)| position(read.access.at) < position(write.access.at));
    is_in_place
        || is_clear(across, one.top().columns as usize, other.top().columns as usize)
        || is_clear(down, one.rows.len(), other.rows.len())
}

/// Two surfaces overlap if each starts below the end of the other.
fn test_apart(ranges: &mut Ranges, both: [&Surface; 2]) -> Option<Test> {
    if both.iter().any(|own| own.varying_base != Polynomial::default())
        || both[0].split.base == both[1].split.base
    {
        return None;
    }
    let fixed = &mut ranges.fixed;
    let [one, other] = [(both[0], both[1]), (both[1], both[0])].map(|(lower, upper)| {
        let [pitch, rows] = [lower.pitch, lower.rows].map(|size| fixed.resized(size, 0, 64));
        let bytes = fixed.binary(LLVMMul, pitch, rows);
        let end = fixed.binary(LLVMAdd, lower.start, bytes);
        fixed.binary(LLVMSub, upper.start, end)
    });
    Some(Test { value: fixed.binary(LLVMAnd, one, other), zeros: i64::MIN })
}
