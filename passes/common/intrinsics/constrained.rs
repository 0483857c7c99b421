//! A device rounds to the nearest and raises no exception, so arithmetic that states this is plain.

use crate::decode::comparison::{FLOAT_TESTS, test_of};
use crate::decode::intrinsic::{LlvmIntrinsic, calls_of};
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::TypeKind::LLVMMetadataTypeKind;
use crate::ir::{Builder, Call, Definition, Value};

const DIRECTED: [&str; 4] =
    ["round.downward", "round.upward", "round.towardzero", "round.tonearestaway"];

pub fn run(session: &mut Session, function: Definition) {
    for call in calls_of(function, LlvmIntrinsic::Constrained) {
        let (modes, operands): (Vec<Value>, Vec<Value>) =
            call.arguments().partition(|own| own.ty().kind() == LLVMMetadataTypeKind);
        if modes.iter().any(|mode| DIRECTED.iter().any(|name| mode.to_string().contains(name))) {
            session.refuse(call, "a device rounds only to the nearest".into());
            continue;
        }
        session.begin(call);
        if let Some(plain) = plain_form(&session.builder, call, &operands) {
            session.replace(call, plain.with_flags_of(call));
        }
    }
}

fn plain_form(builder: &Builder, call: Call, given: &[Value]) -> Option<Value> {
    let (stem, ty) = (call.callee().intrinsic_stem()?, call.ty());
    let binary = |opcode| builder.binary(opcode, given[0], given[1]);
    let cast = |opcode| builder.cast(opcode, given[0], ty);
    let name = stem.rsplit_once('.')?.1;
    let twin = format!("llvm.{name}");
    Some(match name {
        "fadd" => binary(LLVMFAdd),
        "fsub" => binary(LLVMFSub),
        "fmul" => binary(LLVMFMul),
        "fdiv" => binary(LLVMFDiv),
        "frem" => binary(LLVMFRem),
        "fpext" => cast(LLVMFPExt),
        "fptrunc" => cast(LLVMFPTrunc),
        "fptosi" => cast(LLVMFPToSI),
        "fptoui" => cast(LLVMFPToUI),
        "sitofp" => cast(LLVMSIToFP),
        "uitofp" => cast(LLVMUIToFP),
        "fcmp" | "fcmps" => {
            builder.compare_floats(test_of(call, &FLOAT_TESTS).ok()?, given[0], given[1])
        }
        "lrint" | "llrint" | "lround" | "llround" => {
            builder.call_llvm(&twin, &[ty, given[0].ty()], given)
        }
        "powi" | "ldexp" => builder.call_llvm(&twin, &[ty, given[1].ty()], given),
        _ if builder.module().has_intrinsic(&twin) => builder.call_llvm(&twin, &[ty], given),
        _ => return None,
    })
}
