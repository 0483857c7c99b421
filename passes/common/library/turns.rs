//! The functions whose angles count in half turns, such as `sinpi`.

use crate::ir::FloatPredicate::*;
use crate::ir::Opcode::LLVMFDiv;
use crate::ir::Value;
use crate::rules::floats::{Floats, alternating, over_factorial};
use std::f64::consts::PI;

pub fn sine(on: Floats, x: &[Value]) -> Value {
    let (size, rest) = (size_of_sine(on, x[0]), within_turn(on, x[0]));
    on.copy_sign(size, on.builder.select(on.test(LLVMRealOEQ, size, 0.0), x[0], rest))
}

pub fn cosine(on: Floats, x: &[Value]) -> Value {
    sine(on, &[on.sub(on.number(0.5), on.magnitude(within_turn(on, x[0])))])
}

pub fn tangent(on: Floats, x: &[Value]) -> Value {
    on.builder.binary(LLVMFDiv, sine(on, x), cosine(on, x))
}

/// From -1 to 1, and exact.
fn within_turn(on: Floats, x: Value) -> Value {
    let turns = on.call("rint", &[on.mul(x, on.number(0.5))]);
    on.sub(x, on.add(turns, turns))
}

/// `|sin(pi x)|` by its series, since a device's sine is rough near its zeros.
pub fn size_of_sine(on: Floats, x: Value) -> Value {
    let part = on.magnitude(on.sub(x, on.call("rint", &[x])));
    let angle = on.mul(part, on.number(PI));
    let term = |n| alternating(n) * over_factorial(2 * n + 1);
    let sum = on.mul(angle, on.series(on.by_width([7, 12]), term, on.mul(angle, angle)));
    on.unless(on.test(LLVMRealOEQ, part, 0.5), 1.0, sum)
}
