//! Writes out the float intrinsics that SPIR-V lacks, or that llc maps to an instruction with
//! another meaning. The rules hold for scalars and for vectors of any width.

use crate::ir::FloatPredicate::*;
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::{Builder, Call, Definition, Signedness, Value};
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
        ToSaturated(signedness) => to_saturated(builder, call, signedness),
        PickOrNan(extreme) => float_extreme(builder, extreme, x, y),
        PickNumber(extreme) => {
            let is_nan = |value| builder.compare_floats(LLVMRealUNO, value, value);
            let [x, y] =
                [(x, y), (y, x)].map(|(own, other)| builder.select(is_nan(own), other, own));
            float_extreme(builder, extreme, x, y)
        }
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

/// `llvm.is.fpclass`. Each class is a range of the bits without the sign.
fn is_in_classes(builder: &Builder, value: Value, classes: u64) -> Value {
    let bits = builder.to_bits(value);
    let (ty, width) = (bits.ty(), bits.ty().scalar().int_bits().expect("an integer"));
    let normal: u64 = 1 << [10, 23, 52][width.ilog2() as usize - 4];
    let end = 1 << (width - 1);
    let (infinite, quiet) = (end - normal, end - normal / 2);
    // The bit of `classes` for a negative number, and that for a positive one.
    let ranges = [
        (0..1, [5, 6]),
        (1..normal, [4, 7]),
        (normal..infinite, [3, 8]),
        (infinite..infinite + 1, [2, 9]),
        (infinite + 1..quiet, [0, 0]),
        (quiet..end, [1, 1]),
    ];
    let ranges = ranges.map(|(range, signs)| (range, signs.map(|bit| classes >> bit & 1 == 1)));
    let magnitude = builder.binary(LLVMAnd, bits, ty.constant((end - 1) as i64));
    let tests = ranges.chunk_by(|one, next| one.1 == next.1).filter_map(|run| {
        let (low, high) = (run[0].0.start, run[run.len() - 1].0.end);
        let (tested, from) = match run[0].1 {
            [false, false] => return None,
            [false, true] => (bits, low),
            [true, false] => (bits, low + end),
            [true, true] => (magnitude, low),
        };
        let distance = builder.binary(LLVMSub, tested, ty.constant(from as i64));
        Some(builder.compare(LLVMIntULT, distance, ty.constant((high - low) as i64)))
    });
    let none = ty.with_scalar(builder.int_type(1)).zero();
    tests.reduce(|any, test| builder.binary(LLVMOr, any, test)).unwrap_or(none)
}

/// `llvm.fptosi.sat` and `llvm.fptoui.sat`. The limits are powers of two, and so exact or infinite.
fn to_saturated(builder: &Builder, call: Call, signedness: Signedness) -> Value {
    let signed = signedness == Signedness::Signed;
    let (value, ty) = (call.operand(0), call.ty());
    let bits = ty.scalar().int_bits().expect("an integer") - u32::from(signed);
    let limit = 2f64.powi(bits as i32);
    let test =
        |predicate, to| builder.compare_floats(predicate, value, value.ty().float_constant(to));
    let (too_high, too_low) =
        (test(LLVMRealOGE, limit), test(LLVMRealOLE, if signed { -limit } else { 0.0 }));
    let is_outside = builder.binary(LLVMOr, test(LLVMRealUGE, limit), too_low);
    let inside = builder.select(is_outside, value.ty().zero(), value);
    let whole = builder.cast(if signed { LLVMFPToSI } else { LLVMFPToUI }, inside, ty);
    let least = ty.constant(if signed { -1 << bits } else { 0 });
    let most = builder.binary(LLVMXor, least, ty.constant(-1));
    builder.select(too_high, most, builder.select(too_low, least, whole))
}
