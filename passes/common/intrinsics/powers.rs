//! `llvm.powi`

use crate::decode::intrinsic::has_plain_types;
use crate::decode::intrinsic::{LlvmIntrinsic, calls_of};
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::walk::replace_from_end;
use crate::ir::{Builder, Call, Definition, Value, with_branches};
use crate::rules::floats::Floats;
use crate::rules::lanes::spread;

pub fn run(builder: &Builder, function: Definition) {
    let powers = calls_of(function, LlvmIntrinsic::Power)
        .filter(|&call| has_plain_types(call))
        .map(|call| (call, ()));
    replace_from_end(builder, powers, |call, ()| integer_power(builder, call));
}

/// By squaring; an exponent that is not constant takes a loop over its bits.
fn integer_power(builder: &Builder, call: Call) -> Value {
    let (base, exponent) = (call.operand(0), builder.sext_or_trunc(call.operand(1), 32));
    let (one, zero) = (base.ty().real(1.0), exponent.ty().zero());
    let is_negative = builder.compare(LLVMIntSLT, exponent, zero);
    let count = builder.select(is_negative, builder.binary(LLVMSub, zero, exponent), exponent);
    let step = |[power, square]: [Value; 2], bit: Value| {
        let is_set = builder.zext_or_trunc(builder.binary(LLVMLShr, count, bit), 1);
        let power = builder.select(is_set, builder.binary(LLVMFMul, power, square), power);
        [power, builder.binary(LLVMFMul, square, square)]
    };
    let power = match count.as_unsigned() {
        Some(count) => {
            let bits = 0..u64::BITS - count.leading_zeros();
            bits.map(|bit| builder.int(32, bit.into())).fold([one, base], step)[0]
        }
        None => with_branches(builder, call, |flow| {
            flow.repeat(builder.int(32, 32), &[one, base], |_, bit, state| {
                let bit = spread(builder, bit, count.ty().lanes());
                step([state[0], state[1]], bit).into()
            })[0]
        }),
    };
    builder.select(is_negative, Floats { builder, ty: base.ty() }.div(one, power), power)
}
