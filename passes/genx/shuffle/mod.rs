//! `opt -passes=genx-broadcast` turns each broadcast of a scalar into one stride-0 region read.
//! `opt -passes='genx-shuffle<cpu=Gen9>'` turns the other shuffles, inserts and extracts into regions.
//!
//! Neither refuses anything: what a region cannot express stays as it is.

mod broadcast;
mod transposes;
mod tree;
mod variable;

use crate::decode::callee::{Callee, RegionKind};
use crate::decode::element_bytes;
use crate::driver::{Session, Sites, Stage};
use crate::ir::predicate::{from_words, to_words};
use crate::ir::{Builder, Instruction, Module, Opcode, Type, Value};
use crate::target::MAX_VECTOR_BYTES;
use crate::target::legality::{Action, PredicateForm, PredicatePurpose, action};

pub const BROADCAST: Stage = Stage { check: |_, _| {}, run: broadcast::run };
pub const TRANSPOSES: Stage = Stage { check: |_, _| {}, run: transposes::run };
pub const SHUFFLE: Stage = Stage { check: |_, _| {}, run };
/// Before the stages that treat a constant apart: a predicate region of one is illegal, and a
/// message with no lane enabled is dropped.
pub const FOLD_CONSTANTS: Stage = Stage { check: |_, _| {}, run: fold_constants };

fn fold_constants(session: &mut Session, sites: &Sites) {
    let takes_constant = |at: &Instruction| {
        let mut data = at.operands().take(if at.is(Opcode::LLVMExtractElement) { 1 } else { 2 });
        data.any(|operand| operand.is_constant() && !operand.is_undef())
    };
    if sites.shuffles.iter().any(takes_constant) {
        let (constant, _) = by_index(session, sites);
        tree::fold(session, &constant);
    }
}

fn run(session: &mut Session, sites: &Sites) {
    let (constant, variable) = by_index(session, sites);
    tree::lower(session, &constant);
    for at in variable {
        variable::lower(session, at);
    }
}

/// What becomes regions: the moves of constant lane numbers, and those at a variable index.
fn by_index(session: &mut Session, sites: &Sites) -> (Vec<Instruction>, Vec<Instruction>) {
    let (mut constant, mut variable) = (Vec::new(), Vec::new());
    for &at in &sites.shuffles {
        if fits_regions(session.module, at) && !is_repeated_predicate(session, at) {
            let is_variable = index(at).is_some_and(|index| index.as_unsigned().is_none());
            if is_variable { &mut variable } else { &mut constant }.push(at);
        }
    }
    (constant, variable)
}

/// The index of an insertelement or an extractelement.
fn index(at: Instruction) -> Option<Value> {
    if at.is(Opcode::LLVMShuffleVector) { None } else { at.operands().last() }
}

fn is_predicate(ty: Type) -> bool {
    ty.scalar().is_int(1)
}

/// The size of a lane in registers, where a predicate's lanes are words.
fn lane_bytes(module: Module, ty: Type) -> Option<u32> {
    if is_predicate(ty) { Some(2) } else { element_bytes(module, ty).ok() }
}

/// Regions cannot hold predicate lanes, and the back end fails on those of pointers and of bfloat.
fn to_registers(builder: &Builder, value: Value) -> Value {
    if is_predicate(value.ty()) {
        to_words(builder, value)
    } else if value.ty().address_space().is_some() || value.ty().holds_bfloat() {
        builder.to_bits(value)
    } else {
        value
    }
}

fn from_registers(builder: &Builder, value: Value, ty: Type) -> Value {
    if is_predicate(ty) { from_words(builder, value) } else { builder.from_bits(value, ty) }
}

fn fits_regions(module: Module, at: Instruction) -> bool {
    let (source, result) = (at.operand(0).ty(), at.ty());
    let lanes = u64::from(source.count().max(result.count()));
    !source.is_scalable()
        && lane_bytes(module, source)
            .is_some_and(|bytes| lanes * u64::from(bytes) <= MAX_VECTOR_BYTES)
}

/// Whether this repeats an aligned slice of a predicate, once for each row of the data that it
/// masks. The back end has a form of its own for that, up to a flag register's 32 lanes.
fn is_repeated_predicate(session: &mut Session, at: Instruction) -> bool {
    if !is_predicate(at.ty()) {
        return false;
    }
    let Some(mask) = at.shuffle_mask() else { return false };
    let (first, length) = (mask[0], at.operand(0).ty().count());
    let lanes = (first..).zip(&mask).take_while(|&(next, &lane)| next == lane).count();
    let cpu = session.cpu;
    let masks_data = |user: Instruction| match session.callees.of(user) {
        Callee::Region(kind) => matches!(kind, RegionKind::Write { .. }),
        _ => user.is(Opcode::LLVMSelect) && !is_predicate(user.ty()),
    };
    at.operand(1).is_undef()
        && (lanes < mask.len() && mask.chunks(lanes).all(|row| *row == mask[..lanes]))
        && (first >= 0 && first as usize + lanes <= length as usize && length <= 32)
        && action(cpu, PredicateForm::slice(first as u32, lanes as u32, PredicatePurpose::Select))
            == Action::Legal
        && at.users().all(masks_data)
}
