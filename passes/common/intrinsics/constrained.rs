//! A device rounds to the nearest and raises no exception, so arithmetic that states this is plain.

use crate::decode::intrinsic::LlvmIntrinsic;
use crate::driver::Session;
use crate::ir::walk::calls;
use crate::ir::{Definition, Opcode};

pub fn run(session: &mut Session, function: Definition) {
    for call in calls(function) {
        let Some(LlvmIntrinsic::Constrained(opcode)) = LlvmIntrinsic::of(call) else { continue };
        let given = Vec::from_iter(call.arguments());
        // The mode and the exceptions come last, as metadata that prints as `!"round.dynamic"`.
        let (operands, mode) = (&given[..given.len() - 2], given[given.len() - 2].to_string());
        if !mode.ends_with("round.tonearest\"") && !mode.ends_with("round.dynamic\"") {
            session.refuse(call, "a device rounds only to the nearest".into());
            continue;
        }
        session.begin(call);
        let plain = match opcode {
            Opcode::LLVMCall => session.builder.call_llvm("llvm.fma", &[call.ty()], operands),
            _ => session.builder.binary(opcode, operands[0], operands[1]),
        };
        session.replace(call, plain.with_flags_of(call));
    }
}
