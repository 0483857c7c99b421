//! The intrinsics on floats that are no maths functions, or that a target gives another meaning.

use super::plain_calls;
use crate::decode::intrinsic::{Extreme, FloatIntrinsic, LlvmIntrinsic};
use crate::decode::precision::splat_real;
use crate::driver::Session;
use crate::ir::FloatPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::walk::replace_each;
use crate::ir::{Builder, Call, Definition, FastMath, Signedness, Type, Value};
use crate::rules::floats::{Floats, Rounding};
use crate::rules::formulas::{by_constant, is_in_classes};
use crate::target::lacks::Lacks;

pub fn run(session: &mut Session, function: Definition) {
    let (builder, lacks) = (&session.builder, session.lacks());
    replace_each(builder, plain_calls(function), |call| match LlvmIntrinsic::of(call)? {
        LlvmIntrinsic::Float(intrinsic) => rewrite(builder, lacks, intrinsic, call),
        _ => None,
    });
}

/// `None` leaves the call to the target.
fn rewrite(
    builder: &Builder,
    lacks: Lacks,
    intrinsic: FloatIntrinsic,
    call: Call,
) -> Option<Value> {
    use FloatIntrinsic::*;
    let (ty, x, y) = (call.ty(), call.operand(0), call.operand(1));
    let on = Floats { builder, ty };
    Some(match intrinsic {
        CopySign if lacks.copy_sign => on.copy_sign(x, y),
        Round if lacks.round => on.whole(Rounding::NearestAway, x, on.call("trunc", &[x])),
        Exp10 if lacks.exp10 => on.call("pow", &[on.number(10.0), x]),
        ToSaturated(_) if is_saturated_by_device(lacks, x.ty(), ty) => return None,
        ToSaturated(signedness) if ty.scalar().int_bits() <= Some(64) => {
            to_saturated(builder, x, ty, signedness)
        }
        CopySign | Round | Exp10 | ToSaturated(_) => return None,
        // Subnormal numbers are kept, so only a NaN has several forms.
        Canonicalize => on.unless(builder.compare_floats(LLVMRealUNO, x, x), f64::NAN, x),
        IsInClasses => is_in_classes(builder, x, y.as_unsigned()?),
        PickOrNan(extreme) => {
            let flags = call.fast_math();
            let with_limit = || bounded(on, extreme, x, y).or_else(|| bounded(on, extreme, y, x));
            let is_plain = flags.contains(FastMath::NO_NANS | FastMath::NO_SIGNED_ZEROS);
            let short = if is_plain { None } else { with_limit() };
            short.unwrap_or_else(|| float_extreme(on, flags, extreme, x, y))
        }
        PickNumber(extreme) => number_extreme(on, call.fast_math(), extreme, x, y),
    })
}

fn is_saturated_by_device(lacks: Lacks, floats: Type, integers: Type) -> bool {
    !lacks.saturating_conversions
        && matches!(floats.scalar().float_bits(), Some(16 | 32))
        && matches!(integers.scalar().int_bits(), Some(8 | 16 | 32))
}

/// `float_extreme` with a constant `limit` that is a number, which takes one comparison.
fn bounded(on: Floats, extreme: Extreme, x: Value, limit: Value) -> Option<Value> {
    let number = splat_real(limit).filter(|number| !number.is_nan())?;
    // Of two zeros, `x` may be the result unless the limit is the one that wins.
    let keeps_x = match (extreme, number.is_sign_negative()) {
        (Extreme::Greatest, false) => LLVMRealUGT,
        (Extreme::Greatest, true) => LLVMRealUGE,
        (Extreme::Least, false) => LLVMRealULE,
        (Extreme::Least, true) => LLVMRealULT,
    };
    Some(on.builder.select(on.builder.compare_floats(keeps_x, x, limit), x, limit))
}

/// `llvm.maximum` or `llvm.minimum`. The instructions of a device pass over a NaN, and take either zero.
fn float_extreme(on: Floats, flags: FastMath, extreme: Extreme, x: Value, y: Value) -> Value {
    let (builder, sign_bit) = (on.builder, -1 << (on.width() - 1));
    // A maximum is negative only if both operands are, and a minimum if either is.
    let (name, of_signs) = match extreme {
        Extreme::Greatest => ("maxnum", LLVMAnd),
        Extreme::Least => ("minnum", LLVMOr),
    };
    let mut bits = builder.to_bits(on.call(name, &[x, y]));
    // Even a zero that is compared with another number may lose its sign, as on lavapipe.
    if !flags.contains(FastMath::NO_SIGNED_ZEROS) {
        let signs = builder.binary(of_signs, builder.to_bits(x), builder.to_bits(y));
        let size = on.by(LLVMAnd, bits, !sign_bit);
        bits = builder.binary(LLVMOr, size, on.by(LLVMAnd, signs, sign_bit));
    }
    if !flags.contains(FastMath::NO_NANS) {
        let nan = builder.to_bits(on.number(f64::NAN));
        bits = builder.select(builder.compare_floats(LLVMRealUNO, x, y), nan, bits);
    }
    builder.from_bits(bits, on.ty)
}

/// `llvm.maximumnum` or `llvm.minimumnum`.
fn number_extreme(on: Floats, flags: FastMath, extreme: Extreme, x: Value, y: Value) -> Value {
    let is_nan = |value| on.builder.compare_floats(LLVMRealUNO, value, value);
    let [x, y] = [(x, y), (y, x)].map(|(own, other)| on.builder.select(is_nan(own), other, own));
    float_extreme(on, flags, extreme, x, y)
}

/// `llvm.fptosi.sat` and `llvm.fptoui.sat`. The limits are powers of two, and so exact or infinite.
pub fn to_saturated(builder: &Builder, value: Value, ty: Type, signedness: Signedness) -> Value {
    let signed = signedness == Signedness::Signed;
    let bits = ty.scalar().int_bits().expect("an integer") - u32::from(signed);
    let limit = 2f64.powi(bits as i32);
    let test = |predicate, to| builder.compare_floats(predicate, value, value.ty().real(to));
    let (too_high, too_low) =
        (test(LLVMRealOGE, limit), test(LLVMRealOLE, if signed { -limit } else { 0.0 }));
    let is_outside = builder.binary(LLVMOr, test(LLVMRealUGE, limit), too_low);
    let inside = builder.select(is_outside, value.ty().zero(), value);
    let whole = builder.cast(if signed { LLVMFPToSI } else { LLVMFPToUI }, inside, ty);
    let least =
        if signed { by_constant(builder, LLVMShl, ty.constant(1), bits.into()) } else { ty.zero() };
    let most = builder.binary(LLVMXor, least, ty.constant(-1));
    builder.select(too_high, most, builder.select(too_low, least, whole))
}
