//! Gives LLVM's result where Vulkan leaves one undefined: for float functions outside their domain.

use crate::decode::precision::may_be_inexact;
use crate::ir::FloatPredicate::*;
use crate::ir::walk::{calls, replace_each};
use crate::ir::{Builder, Call, Definition, FastMath, Value};
use crate::rules::floats::Floats;
use crate::rules::floats::domains::{angle, power};
use std::f64::consts::LOG10_2;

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
