//! Correctly rounded quotients and roots of floats, in fewer instructions than the sequences that
//! serve all operands.
//!
//! A guess and its remainder give a bound on each side of the true result. Where both round to the
//! same float, that is the result. The long sequence runs only if they differ in some lane: for about
//! one operand in 200,000, and where anything is infinite or a NaN.

use super::hardware::{rarely, reciprocal_root};
use crate::ir::FloatPredicate::LLVMRealUNE;
use crate::ir::Opcode::*;
use crate::ir::{Instruction, Value};
use crate::rules::floats::Floats;
use crate::rules::lanes::spread;

/// Several times the error of the hardware's reciprocals, as a share.
const MARGIN: f64 = 1.0 / (1 << 19) as f64;
/// After this factor, the remainder of the least float does not underflow.
const RAISE: f64 = (1u64 << 48) as f64;

pub fn quotient(on: Floats, at: Instruction, x: Value, y: Value) -> Value {
    let builder = on.builder;
    let divisor = y.splat_source().unwrap_or(y);
    let own = Floats { builder, ty: divisor.ty() };
    let in_lanes = |value| if divisor == y { value } else { spread(builder, value, on.ty.lanes()) };
    let size = if divisor.is_constant() { own.magnitude(divisor) } else { own.abs(divisor) };
    let inverse = own.div(own.number(1.0), size);
    let guess = on.mul(x, in_lanes(inverse));
    // A divisor whose reciprocal would be subnormal overflows here.
    let raised = in_lanes(own.mul(size, own.number(RAISE)));
    // Taking an excess away keeps the sign of a zero, and adding a remainder would not.
    let excess = on.mad(guess, raised, on.mul(x, on.number(-RAISE)));
    let [one, other] = [1.0 - MARGIN, 1.0 + MARGIN]
        .map(|side| on.mad(excess, in_lanes(own.mul(inverse, own.number(-side / RAISE))), guess));
    // Unlike a comparison, the difference also tells two infinities apart.
    let is_open = on.test(LLVMRealUNE, builder.freeze(on.sub(one, other)), 0.0);
    let [by_size] = rarely(on, at, is_open, [one], || [builder.binary(LLVMFDiv, x, on.abs(y))]);
    builder.from_bits(builder.binary(LLVMXor, builder.to_bits(by_size), on.sign_bit(y)), on.ty)
}

pub fn root(on: Floats, at: Instruction, x: Value) -> Value {
    let builder = on.builder;
    let raised = on.mul(builder.freeze(x), on.number(RAISE));
    // The addend is lost beside any number but zero, which it keeps on the short way.
    let inverse = reciprocal_root(on, on.add(raised, on.number(f32::MIN_POSITIVE.into())));
    let guess = on.mul(raised, inverse);
    let remainder = on.mad(on.negated(guess), guess, raised);
    let [one, other] = [1.0 - MARGIN, 1.0 + MARGIN]
        .map(|side| on.mad(remainder, on.mul(inverse, on.number(side / 2.0)), guess));
    let long = || [on.mul(on.call("sqrt", &[x]), on.number(RAISE.sqrt()))];
    let [root] = rarely(on, at, builder.compare_floats(LLVMRealUNE, one, other), [one], long);
    on.mul(root, on.number(1.0 / RAISE.sqrt()))
}
