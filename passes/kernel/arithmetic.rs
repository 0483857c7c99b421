//! Gives another form to the plain instructions that the back end gets wrong by themselves.

use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Builder, Function, Instruction, Value};
use crate::plan::region::Region;
use crate::target::cpu::Cpu;
use crate::target::faults::Fault;

pub fn rewrite(session: &mut Session, kernel: Function) {
    for at in Vec::from_iter(kernel.instructions()) {
        session.begin(at);
        if let Some(new) = other_form(&session.builder, session.cpu, at) {
            session.replace(at, new);
        }
    }
}

fn other_form(builder: &Builder, cpu: &Cpu, at: Instruction) -> Option<Value> {
    let (ty, opcode, x) = (at.ty(), at.opcode()?, at.operands().next()?);
    let is_narrow = ty.scalar().int_bits().is_some_and(|bits| bits <= 16);
    let is_long_to_half = x.ty().scalar().is_int(64) && ty.scalar().float_bits() == Some(16) && !ty.holds_bfloat();
    match opcode {
        LLVMFPToUI if is_narrow && Fault::MergedConversions.affects(cpu) => {
            let wide = builder.cast(LLVMFPToSI, x, ty.with_scalar(builder.int_type(32)));
            Some(builder.cast(LLVMTrunc, wide, ty))
        }
        // A float holds each integer that is finite as a half.
        LLVMUIToFP if is_long_to_half && Fault::ScalarLongs.affects(cpu) => {
            let single = builder.cast(opcode, x, ty.with_scalar(ty.context().float(32)));
            Some(builder.cast(LLVMFPTrunc, single, ty))
        }
        LLVMUDiv | LLVMURem | LLVMSDiv | LLVMSRem if ty.is_int(64) && Fault::ScalarLongs.affects(cpu) => {
            let both = builder.binary(opcode, builder.broadcast(x, 2), builder.broadcast(at.operand(1), 2));
            Some(builder.bitcast(builder.read_region(both, Region::contiguous(0, 1)), ty))
        }
        _ => None,
    }
}
