//! The back end takes the signed and the unsigned conversion of one float to a byte or a word for the
//! same, so the unsigned one goes through a dword.

use crate::driver::Session;
use crate::ir::{Function, Instruction, Opcode};
use crate::target::faults::Fault;

pub fn widen(session: &mut Session, kernel: Function) {
    if !Fault::MergedConversions.affects(session.cpu) {
        return;
    }
    let is_narrow = |at: &Instruction| {
        at.is(Opcode::LLVMFPToUI) && at.ty().scalar().int_bits().is_some_and(|bits| bits <= 16)
    };
    for cast in Vec::from_iter(kernel.instructions().filter(is_narrow)) {
        session.begin(cast);
        let (builder, ty) = (&session.builder, cast.ty());
        let wide =
            builder.cast(Opcode::LLVMFPToSI, cast.operand(0), ty.with_scalar(builder.int_type(32)));
        session.replace(cast, builder.cast(Opcode::LLVMTrunc, wide, ty));
    }
}
