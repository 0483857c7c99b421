//! Computes once, on the scalar, what is the same in every lane.
//!
//!     %a = splat %x
//!     %b = insert %y into each lane    =>    %c = splat (fdiv %x, %y)
//!     %c = fdiv %a, %b

use crate::ir::Opcode::*;
use crate::ir::walk::replace;
use crate::ir::{Builder, Definition, Instruction, Value};
use rustc_hash::FxHashMap;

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
    let scalar = builder.clone_as(at, at.ty().scalar(), &operands);
    if let Some(call) = scalar.as_call() {
        call.fit_intrinsic();
    }
    Some(scalar.value())
}

#[rustfmt::skip]
fn works_by_lane(at: Instruction) -> bool {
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
