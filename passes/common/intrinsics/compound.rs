//! The intrinsics that move lanes or give several results. This comes early, so that the later steps
//! see plain instructions.

use super::{float_parts, moves, overflow, plain_calls};
use crate::decode::intrinsic::{
    CompoundIntrinsic, LlvmIntrinsic, Transfer, calls_of, has_plain_types,
};
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::contents::pack;
use crate::ir::walk::replace_each;
use crate::ir::{Builder, Call, Definition, Value};
use crate::rules::floats::Floats;
use crate::rules::formulas::by_constant;

pub fn run(session: &mut Session, function: Definition) {
    let matrices = Vec::from_iter(calls_of(function, LlvmIntrinsic::Matrix));
    if !matrices.is_empty() && matrices.into_iter().all(has_plain_types) {
        function.run_passes(c"lower-matrix-intrinsics<minimal>");
    }
    let (builder, lacks) = (&session.builder, session.lacks());
    replace_each(builder, plain_calls(function), |call| {
        let given = Vec::from_iter(call.arguments());
        let types =
            |positions: &[usize]| Vec::from_iter(positions.iter().map(|&at| given[at].ty()));
        match LlvmIntrinsic::of(call)? {
            LlvmIntrinsic::Compound(intrinsic) => rewrite(builder, intrinsic, call),
            LlvmIntrinsic::Transfer(Transfer::CopyInline) if lacks.inline_copies => {
                Some(builder.call_llvm("llvm.memcpy", &types(&[0, 1, 2]), &given))
            }
            LlvmIntrinsic::Transfer(Transfer::FillInline) if lacks.inline_copies => {
                Some(builder.call_llvm("llvm.memset", &types(&[0, 2]), &given))
            }
            _ => None,
        }
    });
}

fn rewrite(builder: &Builder, intrinsic: CompoundIntrinsic, call: Call) -> Option<Value> {
    use CompoundIntrinsic::*;
    let (ty, x) = (call.ty(), call.operand(0));
    let on = Floats { builder, ty: x.ty() };
    // A number that does not fit gives any integer, but no poison.
    let to_integer =
        |rounding| builder.freeze(builder.cast(LLVMFPToSI, on.call(rounding, &[x]), ty));
    let results = match intrinsic {
        RoundToInteger => vec![to_integer("round")],
        RintToInteger => vec![to_integer("rint")],
        SinCos => ["sin", "cos"].map(|name| on.call(name, &[x]).with_flags_of(call)).into(),
        FractionAndWhole => on.fraction_and_whole(x).into(),
        FractionAndExponent => {
            float_parts::fraction_and_exponent(builder, x, ty.fields()?[1]).into()
        }
        WithOverflow(signedness, operation) => {
            overflow::with_overflow(builder, signedness, operation, x, call.operand(1)).into()
        }
        MaskPointer => vec![mask_pointer(builder, x, call.operand(1))?],
        _ => moves::rewrite(builder, intrinsic, ty, &Vec::from_iter(call.arguments()))?,
    };
    Some(pack(builder, ty, &results))
}

/// A step back by the bits that go, so that the pointer still shows where it leads.
fn mask_pointer(builder: &Builder, pointer: Value, mask: Value) -> Option<Value> {
    let address = builder.to_bits(pointer);
    if address.ty() != mask.ty() {
        return None;
    }
    let dropped = builder.binary(LLVMAnd, address, by_constant(builder, LLVMXor, mask, -1));
    let step = builder.binary(LLVMSub, address.ty().zero(), dropped);
    Some(builder.bitcast(builder.gep(builder.int_type(8), pointer, &[step]), pointer.ty()))
}
