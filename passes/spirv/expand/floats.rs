//! Writes out the float intrinsics that SPIR-V lacks, or that llc maps to an instruction with
//! another meaning. The rules hold for scalars and for vectors of any width.

use crate::ir::FloatPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::{Builder, Call, Definition, Value};
use crate::passes::formulas::{is_in_classes, number_extreme, to_saturated};
use crate::passes::spirv::analysis::intrinsics::{FloatIntrinsic, LlvmIntrinsic};
use crate::passes::spirv::support::arithmetic::{by_constant, float_extreme, width};
use crate::passes::spirv::support::rewrite::{calls, replace_each};
use crate::target::spirv::Flavour;

pub fn run(builder: &Builder, flavour: Flavour, function: Definition) {
    replace_each(builder, calls(function), |call| match LlvmIntrinsic::of(call)? {
        LlvmIntrinsic::Float(intrinsic) => rewrite(builder, flavour, intrinsic, call),
        _ => None,
    });
}

/// `None` leaves the call to llc.
fn rewrite(
    builder: &Builder,
    flavour: Flavour,
    intrinsic: FloatIntrinsic,
    call: Call,
) -> Option<Value> {
    use FloatIntrinsic::*;
    let (ty, x, y) = (call.ty(), call.operand(0), call.operand(1));
    Some(match intrinsic {
        CopySign | Round if flavour == Flavour::Kernel => return None,
        CopySign => copy_sign(builder, x, y),
        Round => round(builder, x),
        Exp10 => builder.call_llvm("llvm.pow", &[ty], &[ty.float_constant(10.0), x]),
        IsInClasses => is_in_classes(builder, x, y.as_unsigned()?),
        ToSaturated(signedness) => to_saturated(builder, x, ty, signedness),
        PickOrNan(extreme) => float_extreme(builder, extreme, x, y),
        PickNumber(extreme) => number_extreme(builder, extreme, x, y),
    })
}

fn copy_sign(builder: &Builder, magnitude: Value, sign: Value) -> Value {
    let bits = builder.to_bits(magnitude);
    let sign_bit = i64::MIN >> (64 - width(bits));
    let sign = by_constant(builder, LLVMAnd, builder.to_bits(sign), sign_bit);
    let signed = builder.binary(LLVMOr, by_constant(builder, LLVMAnd, bits, !sign_bit), sign);
    builder.from_bits(signed, magnitude.ty())
}

/// Halves go away from zero; Vulkan's Round may take them either way.
fn round(builder: &Builder, value: Value) -> Value {
    let ty = value.ty();
    let whole = builder.call_llvm("llvm.trunc", &[ty], &[value]);
    let rest = builder.call_llvm("llvm.fabs", &[ty], &[builder.binary(LLVMFSub, value, whole)]);
    let goes_up = builder.compare_floats(LLVMRealOGE, rest, ty.float_constant(0.5));
    let step = copy_sign(builder, ty.float_constant(1.0), value);
    builder.select(goes_up, builder.binary(LLVMFAdd, whole, step), whole)
}
