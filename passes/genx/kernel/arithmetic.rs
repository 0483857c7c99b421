//! Gives another form to the plain instructions that the back end gets wrong by themselves.

use crate::driver::Session;
use crate::ir::IntPredicate::{LLVMIntSLT, LLVMIntUGE};
use crate::ir::Opcode::*;
use crate::ir::{Builder, Definition, Instruction, Value, with_branches};
use crate::rules::floats::Floats;
use crate::rules::formulas::by_constant;
use crate::target::cpu::Cpu;
use crate::target::faults::Fault;

pub fn rewrite(session: &mut Session, kernel: Definition) {
    for at in Vec::from_iter(kernel.instructions()).into_iter().rev() {
        session.begin(at);
        if let Some(new) = other_form(&session.builder, session.cpu, at) {
            session.replace(at, new);
        }
    }
}

fn other_form(builder: &Builder, cpu: &Cpu, at: Instruction) -> Option<Value> {
    let (ty, opcode, x) = (at.ty(), at.opcode()?, at.operands().next()?);
    let is_narrow = ty.scalar().int_bits().is_some_and(|bits| bits <= 16);
    let is_half = ty.scalar().float_bits() == Some(16) && !ty.holds_bfloat();
    match opcode {
        LLVMFPToUI if is_narrow && Fault::MergedConversions.affects(cpu) => {
            let wide = builder.cast(LLVMFPToSI, x, ty.with_scalar(builder.int_type(32)));
            Some(builder.cast(LLVMTrunc, wide, ty))
        }
        // A float holds each integer that is finite as a half.
        LLVMUIToFP
            if is_half && x.ty().scalar().is_int(64) && Fault::EmulatedLongs.affects(cpu) =>
        {
            let single = builder.cast(opcode, x, ty.with_scalar(ty.context().float(32)));
            Some(builder.cast(LLVMFPTrunc, single, ty))
        }
        // `Fault::HalfOfDouble`
        LLVMFPTrunc if is_half && x.ty().scalar().float_bits() == Some(64) => {
            Some(Floats { builder, ty: x.ty() }.nearest_half(x))
        }
        LLVMUDiv | LLVMURem | LLVMSDiv | LLVMSRem
            if ty.scalar().is_int(64) && Fault::EmulatedLongs.affects(cpu) =>
        {
            Some(divide_longs(builder, at))
        }
        _ => None,
    }
}

fn divide_longs(builder: &Builder, at: Instruction) -> Value {
    let (x, y, wants_quotient) = (at.operand(0), at.operand(1), at.is(LLVMUDiv) || at.is(LLVMSDiv));
    if at.is(LLVMUDiv) || at.is(LLVMURem) {
        return divide_bit_by_bit(builder, at, x, y)[usize::from(!wants_quotient)];
    }
    let [x_sign, y_sign] = [x, y].map(|number| by_constant(builder, LLVMAShr, number, 63));
    let negated_if =
        |sign, number| builder.binary(LLVMSub, builder.binary(LLVMXor, number, sign), sign);
    let results = divide_bit_by_bit(builder, at, negated_if(x_sign, x), negated_if(y_sign, y));
    if wants_quotient {
        negated_if(builder.binary(LLVMXor, x_sign, y_sign), results[0])
    } else {
        negated_if(x_sign, results[1])
    }
}

/// The bits of the quotient move in as those of the dividend move out.
fn divide_bit_by_bit(builder: &Builder, at: Instruction, x: Value, y: Value) -> Vec<Value> {
    let round = |bits: Value, rest: Value| {
        let overflows = builder.compare(LLVMIntSLT, rest, x.ty().zero());
        let rest = builder.binary(
            LLVMOr,
            by_constant(builder, LLVMShl, rest, 1),
            by_constant(builder, LLVMLShr, bits, 63),
        );
        let fits = builder.binary(LLVMOr, overflows, builder.compare(LLVMIntUGE, rest, y));
        let bits = builder.binary(
            LLVMOr,
            by_constant(builder, LLVMShl, bits, 1),
            builder.zext_or_trunc(fits, 64),
        );
        vec![bits, builder.select(fits, builder.binary(LLVMSub, rest, y), rest)]
    };
    with_branches(builder, at, |flow| {
        flow.repeat(builder.int(32, 64), &[x, x.ty().zero()], |_, _, pair| round(pair[0], pair[1]))
    })
}
