//! Gives LLVM's result where Vulkan leaves one undefined: for float functions outside their domain.

use crate::decode::precision::may_be_inexact;
use crate::ir::FloatPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::walk::{calls, replace_each};
use crate::ir::{Builder, Call, Definition, FastMath, IntPredicate, Value};
use crate::rules::floats::Floats;
use std::f64::consts::{FRAC_PI_2, LOG10_2, PI};

pub fn run(builder: &Builder, function: Definition) {
    replace_each(builder, calls(function), |call| rewrite(Floats { builder, ty: call.ty() }, call));
}

fn rewrite(on: Floats, call: Call) -> Option<Value> {
    let name = &call.callee().intrinsic_stem()?[..];
    let native = |arguments: &[Value]| on.call(name, arguments).with_flags_of(call);
    let nan_if = |condition, value| match call.allows(FastMath::NO_NANS) {
        true => value,
        false => on.unless(condition, f64::NAN, value),
    };
    let x = call.operand(0);
    Some(match name {
        "sqrt" if may_be_inexact(*call) && !call.allows(FastMath::NO_NANS) => {
            nan_if(on.test(LLVMRealULT, x, 0.0), native(&[x]))
        }
        "log" | "log2" | "log10" => {
            let positive = match name {
                // llc writes this product itself, with the factor of a float whatever the type.
                "log10" => on.mul(on.call("log2", &[x]), on.number(LOG10_2)),
                _ => native(&[x]),
            };
            let finite = on.unless(on.test(LLVMRealOEQ, x, 0.0), f64::NEG_INFINITY, positive);
            nan_if(on.test(LLVMRealULT, x, 0.0), finite)
        }
        "asin" | "acos" => nan_if(on.test(LLVMRealUGT, on.call("fabs", &[x]), 1.0), native(&[x])),
        "tanh" | "sinh" if on.width() == 64 => return None,
        // Vulkan may compute it from exponentials, which overflow.
        "tanh" => {
            let below = on.unless(on.test(LLVMRealOGT, x, 9.5), 1.0, native(&[x]));
            let far = on.unless(on.test(LLVMRealOLT, x, -9.5), -1.0, below);
            near_zero(on, x, &[1.0, -1.0 / 3.0, 2.0 / 15.0, -17.0 / 315.0, 62.0 / 2835.0], far)
        }
        "sinh" => near_zero(on, x, &[1.0, 1.0 / 6.0, 1.0 / 120.0, 1.0 / 5040.0], native(&[x])),
        "atan" => nan_if(on.test(LLVMRealUNO, x, 0.0), native(&[x])),
        "atan2" => angle(on, x, call.operand(1), native(&[x, call.operand(1)])),
        "pow" => {
            let size = native(&[on.call("fabs", &[x]), call.operand(1)]);
            power(on, x, call.operand(1), size)
        }
        _ => return None,
    })
}

/// Near zero a difference of exponentials cancels, so the odd powers of a series serve there.
fn near_zero(on: Floats, x: Value, series: &[f64], far: Value) -> Value {
    let near = on.mul(x, on.polynomial(series, on.mul(x, x)));
    on.builder.select(on.test(LLVMRealOLT, on.call("fabs", &[x]), 0.25), near, far)
}

fn has_sign(on: Floats, value: Value) -> Value {
    let bits = on.builder.to_bits(value);
    on.builder.compare(IntPredicate::LLVMIntSLT, bits, bits.ty().zero())
}

/// On an axis, the signs alone decide.
fn angle(on: Floats, y: Value, x: Value, native: Value) -> Value {
    let with_sign = |angle| on.call("copysign", &[angle, y]);
    let is_on_x = on.test(LLVMRealOEQ, y, 0.0);
    let along_x = with_sign(on.unless(has_sign(on, x), PI, on.number(0.0)));
    let off_x =
        on.builder.select(on.test(LLVMRealOEQ, x, 0.0), with_sign(on.number(FRAC_PI_2)), native);
    let result = on.builder.select(is_on_x, along_x, off_x);
    on.unless(on.builder.compare_floats(LLVMRealUNO, x, y), f64::NAN, result)
}

/// C's `pow`, from `size`, which is right for a finite base that is not zero.
fn power(on: Floats, x: Value, y: Value, size: Value) -> Value {
    let builder = on.builder;
    let [and, or] =
        [LLVMAnd, LLVMOr].map(|opcode| move |one, other| builder.binary(opcode, one, other));
    let base = on.call("fabs", &[x]);
    let is = |value, number| on.test(LLVMRealOEQ, value, number);
    let is_whole = |value| builder.compare_floats(LLVMRealOEQ, on.call("trunc", &[value]), value);

    let grows =
        builder.binary(LLVMXor, on.test(LLVMRealOLT, base, 1.0), on.test(LLVMRealOGT, y, 0.0));
    let is_infinite = is(base, f64::INFINITY);
    let is_extreme = or(or(is(base, 0.0), is_infinite), is(on.call("fabs", &[y]), f64::INFINITY));
    let size = builder.select(is_extreme, on.unless(grows, f64::INFINITY, on.number(0.0)), size);
    let size = on.unless(is(base, 1.0), 1.0, size);

    let not = |test: Value| builder.binary(LLVMXor, test, test.ty().constant(1));
    let is_odd = and(is_whole(y), not(is_whole(on.mul(y, on.number(0.5)))));
    let signed = builder.select(is_odd, on.call("copysign", &[size, x]), size);
    let is_imaginary = and(and(on.test(LLVMRealOLT, x, 0.0), not(is_infinite)), not(is_whole(y)));
    let is_nan = or(is_imaginary, builder.compare_floats(LLVMRealUNO, x, y));
    on.unless(or(is(x, 1.0), is(y, 0.0)), 1.0, on.unless(is_nan, f64::NAN, signed))
}
