//! Loads as rows the factors that a product loads one by one, as C does for `a[i * k + l] * row`.
//!
//!     %a0 = load half, %p; ... %a15 = load half, %p + 30    =>    %row = load <16 x half>, %p

use super::blocks::numbers::Numbers;
use super::lanes::element_bits;
use super::products;
use crate::driver::Session;
use crate::ir::Opcode::LLVMLoad;
use crate::ir::{Definition, Effects, Instruction, Type};
use crate::plan::polynomial::Polynomial;
use crate::rules::lanes::{as_one_lane, neighbours};
use rustc_hash::FxHashMap;

const SHORTEST_ROW: usize = 8;
const LONGEST_ROW: usize = 64;

#[derive(Clone, Copy)]
struct Load {
    at: Instruction,
    /// In the block.
    position: usize,
    /// The constant part of its address.
    offset: i64,
}

pub fn run(session: &mut Session, function: Definition) {
    if !products::may_apply(session, function) {
        return;
    }
    for loads in groups(session, function) {
        let bytes = i64::from(element_bits(loads[0].at.ty()).expect("a number") / 8);
        let runs = loads.chunk_by(|one, next| one.offset.wrapping_add(bytes) == next.offset);
        for row in runs.flat_map(|run| run.chunks(LONGEST_ROW)) {
            if row.len() >= SHORTEST_ROW {
                join(session, row, bytes);
            }
        }
    }
}

/// The loads of a group differ only in their offsets, by which they are sorted. Nothing between them
/// writes, or ends the work-item.
fn groups(session: &Session, function: Definition) -> Vec<Vec<Load>> {
    let (mut numbers, mut groups) = (Numbers::exact(session.module), Vec::new());
    for block in function.blocks_in_order() {
        let mut open: FxHashMap<(Type, Polynomial), usize> = FxHashMap::default();
        for (position, at) in block.instructions().enumerate() {
            let only_reads = matches!(at.memory_effects(), Effects::None | Effects::Reads);
            if !only_reads || !at.always_continues() {
                open = FxHashMap::default();
            }
            let is_narrow =
                at.ty().lanes().is_none() && matches!(element_bits(at.ty()), Some(8 | 16));
            if !at.is(LLVMLoad) || !is_narrow || !at.is_plain_access() {
                continue;
            }
            let (terms, offset) = numbers.scalar(at.operand(0)).sum.split_constant();
            let number = *open.entry((at.ty(), terms)).or_insert_with(|| {
                groups.push(Vec::new());
                groups.len() - 1
            });
            groups[number].push(Load { at, position, offset });
        }
    }
    groups.iter_mut().for_each(|loads| loads.sort_by_key(|load| load.offset));
    groups
}

fn join(session: &mut Session, row: &[Load], bytes: i64) {
    let (element, align) = (row[0].at.ty(), row[0].at.alignment());
    let masked = |load: &Load| Load { at: as_one_lane(&session.builder, load.at), ..*load };
    let row = Vec::from_iter(row.iter().map(masked));
    let mut in_order = row.clone();
    in_order.sort_by_key(|load| load.position);
    let first = in_order[0];
    session.begin(first.at);
    let (builder, ty) = (&session.builder, element.vector(row.len() as u32));
    let back = builder.int(32, row[0].offset.wrapping_sub(first.offset) / bytes);
    let start = builder.gep(element, first.at.operand(0), &[back]);
    let all = builder.int_type(1).vector(ty.count()).constant(1);
    let whole = builder.masked_read(start, align, all, ty.poison()).value();
    let lanes = row.iter().zip(0..);
    let lanes = lanes.map(|(load, lane)| (load.at, neighbours(builder, whole, lane, 1)));
    let lanes = Vec::from_iter(lanes);
    session.commit(&Vec::from_iter(in_order.iter().map(|load| load.at)), &lanes);
}
