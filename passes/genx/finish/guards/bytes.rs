//! Avoids `Fault::BytesInPlace`: an instruction that writes words is not cut into even and odd lanes.
//!
//!     add <64 x i8> %a, %b    =>    trunc (seal (add (zext %a), (zext %b)))

use super::seals::{Seals, Strength};
use crate::decode::callee::{Callee, Callees};
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::{Function, Instruction, Value};

/// The back end writes a result of so many lanes at once, into a register of its own.
const MOST_UNCUT_LANES: u32 = 8;

pub fn rewrite(session: &mut Session, function: Function) {
    for at in Vec::from_iter(function.instructions().filter(|at| is_arithmetic(at.value()))) {
        if !may_share_a_register(&mut session.callees, at) {
            continue;
        }
        session.begin(at);
        let (builder, opcode) = (&session.builder, at.opcode().expect("arithmetic"));
        let words = at.ty().with_scalar(builder.int_type(16));
        let extension = if opcode == LLVMAShr { LLVMSExt } else { LLVMZExt };
        let [left, right] = [0, 1].map(|of| builder.cast(extension, at.operand(of), words));
        let bytes = builder.cast(LLVMTrunc, builder.binary(opcode, left, right), at.ty());
        session.replace(at, bytes);
    }
}

/// LLVM narrows arithmetic whose result is truncated, whether `rewrite` or the input has it.
pub fn guard(seals: &mut Seals, callees: &mut Callees, function: Function) {
    for at in function.instructions().filter(|at| at.is(LLVMTrunc)) {
        if is_arithmetic(at.operand(0)) && may_share_a_register(callees, at) {
            seals.operand(at, 0, Strength::Soft);
        }
    }
}

fn is_arithmetic(value: Value) -> bool {
    let Some(opcode) = value.opcode() else { return false };
    matches!(opcode, LLVMAdd | LLVMSub | LLVMMul | LLVMShl | LLVMLShr | LLVMAShr)
        || matches!(opcode, LLVMAnd | LLVMOr | LLVMXor)
        // LLVM makes shifts and masks of these.
        || matches!(opcode, LLVMUDiv | LLVMURem) && value.operand(1).is_constant()
}

/// Pieces are joined in the register of any operand that dies, and a part is written where it goes.
fn may_share_a_register(callees: &mut Callees, at: Instruction) -> bool {
    let inserts = |user: Instruction| {
        user.is(LLVMShuffleVector)
            || matches!(callees.of(user), Callee::Region(kind) if kind.is_write())
    };
    let lanes = at.ty().count();
    at.ty().scalar().is_int(8) && lanes > 1 && (lanes > MOST_UNCUT_LANES || at.users().any(inserts))
}
