//! The guards of comparisons. For `Fault::MixedEquality`, no two registers are compared for equality,
//! not even where the back end would compare the halves of 64-bit numbers.
//!
//!     icmp eq %x, %y    =>    icmp eq (seal (xor %x, %y)), 0

use super::seals::{Strength, seal};
use crate::driver::Session;
use crate::ir::IntPredicate::{self, *};
use crate::ir::Opcode::*;
use crate::ir::{Builder, Function, Instruction, Value};
use crate::plan::region::Region;
use crate::target::cpu::{Cpu, Model};
use crate::target::faults::Fault;

pub fn rewrite(session: &mut Session, function: Function) {
    for at in Vec::from_iter(function.instructions()) {
        session.begin(at);
        let builder = &session.builder;
        if has_scalar_condition(at) {
            let flags =
                builder.broadcast(builder.zext_or_trunc(at.operand(0), 16), at.ty().count());
            at.set_operand(0, builder.compare(LLVMIntNE, flags, flags.ty().zero()));
        } else if let Some(new) = other_form(builder, session.cpu, at) {
            session.replace(at, new);
        }
    }
}

/// `Fault::ScalarCondition`
fn has_scalar_condition(at: Instruction) -> bool {
    at.is(LLVMSelect) && at.operand(0).ty().lanes().is_none() && at.ty().count() > 1
}

fn other_form(builder: &Builder, cpu: &Cpu, at: Instruction) -> Option<Value> {
    let extreme = at.callee().and_then(Function::intrinsic_stem).and_then(|stem| match &stem[..] {
        "smin" => Some(LLVMIntSLT),
        "smax" => Some(LLVMIntSGT),
        "umin" => Some(LLVMIntULT),
        "umax" => Some(LLVMIntUGT),
        _ => None,
    });
    let predicate = at.int_predicate().or(extreme)?;
    let (x, y) = (at.operand(0), at.operand(1));
    let is_immediate = |value: Value| {
        value.is_constant() && (value.ty().lanes().is_none() || value.splat_source().is_some())
    };
    let has_immediate = is_immediate(x) || is_immediate(y);
    if matches!(predicate, LLVMIntEQ | LLVMIntNE) {
        if has_immediate || !Fault::MixedEquality.affects(cpu) && cpu.has_long_integers() {
            return None;
        }
        let difference = builder.binary(LLVMXor, builder.to_bits(x), builder.to_bits(y));
        return Some(builder.compare(
            predicate,
            seal(builder, difference, Strength::Soft),
            difference.ty().zero(),
        ));
    }
    let is_faulty = !has_immediate && !cpu.has_long_integers();
    // The back end's own form takes seven instructions for a scalar, and this one three.
    let is_shorter = x.ty().is_int(64) && cpu.model != Model::Gen9;
    if !is_faulty && !is_shorter || builder.module().scalar_bits(x.ty()) != Some(64) {
        return None;
    }
    let holds = compare_halves(builder, predicate, builder.to_bits(x), builder.to_bits(y));
    Some(if extreme.is_some() { builder.select(holds, x, y) } else { holds })
}

fn compare_halves(builder: &Builder, predicate: IntPredicate, x: Value, y: Value) -> Value {
    let (strict, loose, of_low) = match predicate {
        LLVMIntSLT => (LLVMIntSLT, LLVMIntSLE, LLVMIntULT),
        LLVMIntSLE => (LLVMIntSLT, LLVMIntSLE, LLVMIntULE),
        LLVMIntULT | LLVMIntULE => (LLVMIntULT, LLVMIntULE, predicate),
        LLVMIntSGT => (LLVMIntSGT, LLVMIntSGE, LLVMIntUGT),
        LLVMIntSGE => (LLVMIntSGT, LLVMIntSGE, LLVMIntUGE),
        LLVMIntUGT | LLVMIntUGE => (LLVMIntUGT, LLVMIntUGE, predicate),
        LLVMIntEQ | LLVMIntNE => unreachable!("an order"),
    };
    let [(x_low, x_high), (y_low, y_high)] = [x, y].map(|number| halves(builder, number));
    let by_low = builder.binary(
        LLVMAnd,
        builder.compare(loose, x_high, y_high),
        builder.compare(of_low, x_low, y_low),
    );
    builder.binary(LLVMOr, builder.compare(strict, x_high, y_high), by_low)
}

/// Reads of regions, which LLVM cannot put together again.
fn halves(builder: &Builder, number: Value) -> (Value, Value) {
    let (ty, count) = (number.ty().with_scalar(builder.int_type(32)), number.ty().count());
    let dwords = builder.bitcast_unfolded(number, ty.vector(2 * count));
    let half = |first| {
        builder.bitcast_unfolded(builder.read_region(dwords, Region::strided(first, count, 2)), ty)
    };
    (half(0), half(1))
}
