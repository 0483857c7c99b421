//! Computes once, on the scalar, what is the same in every lane.
//!
//!     %a = splat %x
//!     %b = insert %y into each lane    =>    %c = splat (fdiv %x, %y)
//!     %c = fdiv %a, %b

use crate::ir::Opcode::*;
use crate::ir::walk::replace;
use crate::ir::{Builder, Definition, Instruction, Type, Value};
use rustc_hash::FxHashMap;

/// So many lanes cost no more than one.
const MOST_ROWS: u32 = 8;

pub fn run(builder: &Builder, function: Definition) {
    // A splat of a bit costs more than the comparison that gave it, so masks keep their vector form.
    let mut bits: FxHashMap<Value, Value> = FxHashMap::default();
    let is_vector = |at: &Instruction| at.ty().count() > 1 && !at.ty().scalar().is_pointer();
    for at in Vec::from_iter(function.instructions_in_order().filter(is_vector)) {
        builder.forget_inserted();
        builder.before(at);
        let Some(scalar) = inserted_everywhere(at).or_else(|| on_scalars(builder, at, &bits))
        else {
            continue;
        };
        if scalar.ty().is_int(1) {
            bits.insert(at.value(), scalar);
        } else {
            replace(at, builder.splat(scalar, at.ty().count()));
        }
    }
}

fn inserted_everywhere(last: Instruction) -> Option<Value> {
    let is_continued = last.lone_user().is_some_and(|user| user.is(LLVMInsertElement));
    if !last.is(LLVMInsertElement) || is_continued {
        return None;
    }
    let lanes = last.inserted_lanes()?;
    lanes.iter().all(|&lane| lane == lanes[0]).then_some(lanes[0])
}

fn on_scalars(builder: &Builder, at: Instruction, bits: &FxHashMap<Value, Value>) -> Option<Value> {
    if !works_by_lane(at) {
        return None;
    }
    let scalar_of = |operand: Value| match operand.ty().lanes() {
        None => Some(operand),
        Some(_) => bits.get(&operand).copied().or_else(|| operand.splat_source()),
    };
    let operands: Vec<Value> = at.operands().map(scalar_of).collect::<Option<_>>()?;
    let on_rows = on_all_rows(builder, at, &operands);
    Some(on_rows.unwrap_or_else(|| rebuilt(builder, at, at.ty().scalar(), &operands).value()))
}

/// The rows of a tile take their scalars from the lanes of one short vector. Each row then builds the
/// same operation on that vector, and all but one of those are dropped as repeats.
fn on_all_rows(builder: &Builder, at: Instruction, scalars: &[Value]) -> Option<Value> {
    let is_lane = |scalar: &Value| scalar.is(LLVMExtractElement) && scalar.operand(1).is_constant();
    let first = scalars.iter().copied().find(is_lane)?;
    let (rows, row) = (first.operand(0).ty().count(), first.operand(1));
    let is_same_row = |lane: &Value| lane.operand(0).ty().count() == rows && lane.operand(1) == row;
    // Another row's divisor may be zero.
    let is_division = matches!(at.opcode()?, LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem);
    if is_division
        || !(2..=MOST_ROWS).contains(&rows)
        || at.ty().scalar().is_int(1)
        || !scalars.iter().filter(|scalar| is_lane(scalar)).all(is_same_row)
        || scalars.iter().any(|scalar| scalar.ty().is_int(1))
    {
        return None;
    }
    let for_rows = |(own, &scalar): (Value, &Value)| match own.ty().lanes() {
        None => own,
        Some(_) if is_lane(&scalar) => scalar.operand(0),
        Some(_) => builder.splat(scalar, rows),
    };
    let operands = Vec::from_iter(at.operands().zip(scalars).map(for_rows));
    Some(
        builder.extract_element(rebuilt(builder, at, at.ty().vector(rows), &operands).value(), row),
    )
}

/// The operation of `at` on another number of lanes.
pub fn rebuilt(builder: &Builder, at: Instruction, ty: Type, operands: &[Value]) -> Instruction {
    let new = builder.clone_as(at, ty, operands);
    if let Some(call) = new.as_call() {
        call.fit_intrinsic();
    }
    new
}

#[rustfmt::skip]
pub fn works_by_lane(at: Instruction) -> bool {
    match at.as_call() {
        Some(call) => at.is(LLVMCall) && call.works_by_lane(),
        None => matches!(at.opcode(), Some(
            LLVMAdd | LLVMSub | LLVMMul | LLVMUDiv | LLVMSDiv | LLVMURem | LLVMSRem | LLVMShl
            | LLVMLShr | LLVMAShr | LLVMAnd | LLVMOr | LLVMXor | LLVMFNeg | LLVMFAdd | LLVMFSub
            | LLVMFMul | LLVMFDiv | LLVMFRem | LLVMTrunc | LLVMZExt | LLVMSExt | LLVMFPTrunc
            | LLVMFPExt | LLVMFPToUI | LLVMFPToSI | LLVMUIToFP | LLVMSIToFP | LLVMICmp | LLVMFCmp
            | LLVMSelect
        )),
    }
}
