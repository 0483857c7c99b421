//! C's results at the edges of a function's domain, around a formula that is right within it.

use super::Floats;
use crate::ir::FloatPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::{IntPredicate, Value};
use std::f64::consts::{FRAC_PI_2, PI};

pub fn has_sign(on: Floats, value: Value) -> Value {
    let bits = on.builder.to_bits(value);
    on.builder.compare(IntPredicate::LLVMIntSLT, bits, bits.ty().zero())
}

/// On an axis, the signs alone decide.
pub fn angle(on: Floats, y: Value, x: Value, native: Value) -> Value {
    let with_sign = |angle| on.call("copysign", &[angle, y]);
    let is_on_x = on.test(LLVMRealOEQ, y, 0.0);
    let along_x = with_sign(on.unless(has_sign(on, x), PI, on.number(0.0)));
    let off_x =
        on.builder.select(on.test(LLVMRealOEQ, x, 0.0), with_sign(on.number(FRAC_PI_2)), native);
    let result = on.builder.select(is_on_x, along_x, off_x);
    on.unless(on.builder.compare_floats(LLVMRealUNO, x, y), f64::NAN, result)
}

/// C's `pow`, from `size`, which is right for a finite base that is not zero.
pub fn power(on: Floats, x: Value, y: Value, size: Value) -> Value {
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
