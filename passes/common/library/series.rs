//! The functions that a target without OpenCL's library lacks, as precise as its own `exp` and `log`.

use crate::ir::FloatPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::Value;
use crate::rules::floats::Floats;
use std::f64::consts::{FRAC_2_SQRT_PI, LN_2};

/// From here on, one is lost beside the square of a float.
const LARGE: f64 = 4096.0;

/// Maclaurin's series near zero.
pub fn error_function(on: Floats, arguments: &[Value]) -> Value {
    let (x, size) = (arguments[0], on.magnitude(arguments[0]));
    let far = on.call("copysign", &[on.sub(on.number(1.0), error_tail(on, size)), x]);
    on.builder.select(on.test(LLVMRealOLT, size, 0.5), error_near_zero(on, x), far)
}

pub fn error_complement(on: Floats, arguments: &[Value]) -> Value {
    let (x, size) = (arguments[0], on.magnitude(arguments[0]));
    let tail = error_tail(on, size);
    let far = on.builder.select(on.test(LLVMRealOLT, x, 0.0), on.sub(on.number(2.0), tail), tail);
    on.builder.select(
        on.test(LLVMRealOLT, size, 0.5),
        on.sub(on.number(1.0), error_near_zero(on, x)),
        far,
    )
}

fn error_near_zero(on: Floats, x: Value) -> Value {
    const SERIES: [f64; 6] = [1.0, -1.0 / 3.0, 0.1, -1.0 / 42.0, 1.0 / 216.0, -1.0 / 1320.0];
    on.mul(x, on.polynomial(&SERIES.map(|term| term * FRAC_2_SQRT_PI), on.mul(x, x)))
}

/// `erfc` from 0.5 on, as `t * p(t - 1/2) / e ^ (x * x)` with `t = 1 / (1 + x / 2)`. The polynomial
/// interpolates at Chebyshev's nodes for the x from 0.45 to 10.2, past which the result is zero.
fn error_tail(on: Floats, x: Value) -> Value {
    #[rustfmt::skip]
    const FIT: [f64; 8] = [
        0.51079142, 0.687160296, 0.558923766, 0.14580198, -0.171098866, -0.104308294, 0.0832250965,
        0.0561058792,
    ];
    let x = on.unless(on.test(LLVMRealOGT, x, 11.0), 11.0, x);
    let t = on.div(on.number(1.0), on.polynomial(&[1.0, 0.5], x));
    let bell = on.call("exp", &[on.sub(on.number(0.0), on.mul(x, x))]);
    on.mul(on.mul(t, on.polynomial(&FIT, on.sub(t, on.number(0.5)))), bell)
}

/// Near zero the subtraction would cancel, so the series serves there.
pub fn exp_minus_one(on: Floats, arguments: &[Value]) -> Value {
    const SERIES: [f64; 7] =
        [1.0, 0.5, 1.0 / 6.0, 1.0 / 24.0, 1.0 / 120.0, 1.0 / 720.0, 1.0 / 5040.0];
    let x = arguments[0];
    let is_near = on.test(LLVMRealOLT, on.call("fabs", &[x]), 0.4);
    let far = on.sub(on.call("exp", &[x]), on.number(1.0));
    on.builder.select(is_near, on.mul(x, on.polynomial(&SERIES, x)), far)
}

/// Near zero this is twice the series for the hyperbolic arctangent of x / (2 + x).
pub fn log_of_one_plus(on: Floats, arguments: &[Value]) -> Value {
    const SERIES: [f64; 6] = [2.0, 2.0 / 3.0, 2.0 / 5.0, 2.0 / 7.0, 2.0 / 9.0, 2.0 / 11.0];
    let x = arguments[0];
    let ratio = on.div(x, on.add(x, on.number(2.0)));
    let near = on.mul(ratio, on.polynomial(&SERIES, on.mul(ratio, ratio)));
    let far = on.call("log", &[on.add(x, on.number(1.0))]);
    on.builder.select(on.test(LLVMRealOLT, on.call("fabs", &[x]), 0.5), near, far)
}

pub fn cube_root(on: Floats, x: &[Value]) -> Value {
    let root = on.call("pow", &[on.call("fabs", x), on.number(1.0 / 3.0)]);
    on.call("copysign", &[root, x[0]])
}

/// An odd exponent may be too large for a float to tell so.
pub fn whole_power(on: Floats, given: &[Value]) -> Value {
    let (builder, x, exponent) = (on.builder, given[0], given[1]);
    let size = on.call("pow", &[on.magnitude(x), builder.cast(LLVMSIToFP, exponent, on.ty)]);
    builder.select(builder.zext_or_trunc(exponent, 1), on.call("copysign", &[size, x]), size)
}

/// `asinh`
pub fn area_sine(on: Floats, x: &[Value]) -> Value {
    let (size, one) = (on.magnitude(x[0]), on.number(1.0));
    let square = on.mul(size, size);
    let above_one = on.add(size, on.div(square, on.add(one, on.root(on.add(one, square)))));
    on.call("copysign", &[area(on, size, above_one), x[0]])
}

/// `acosh`
pub fn area_cosine(on: Floats, x: &[Value]) -> Value {
    let excess = on.sub(x[0], on.number(1.0));
    let above_one = on.add(excess, on.root(on.mul(excess, on.add(excess, on.number(2.0)))));
    on.unless(on.test(LLVMRealULT, x[0], 1.0), f64::NAN, area(on, x[0], above_one))
}

fn area(on: Floats, size: Value, above_one: Value) -> Value {
    let far = on.add(on.call("log", &[size]), on.number(LN_2));
    on.builder.select(on.test(LLVMRealOLT, size, LARGE), log_of_one_plus(on, &[above_one]), far)
}

/// `atanh`
pub fn area_tangent(on: Floats, x: &[Value]) -> Value {
    let size = on.magnitude(x[0]);
    let [up, down] = [size, on.builder.negate_float(size)].map(|step| log_of_one_plus(on, &[step]));
    on.call("copysign", &[on.mul(on.number(0.5), on.sub(up, down)), x[0]])
}
