//! The intrinsics on integers.

use super::{overflow, plain_calls};
use crate::decode::intrinsic::{Extreme, IntegerIntrinsic, LlvmIntrinsic, Wrapping};
use crate::driver::Session;
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::contents::is_odd_int;
use crate::ir::walk::replace_each;
use crate::ir::{Builder, Call, Definition, IntPredicate, Opcode, Signedness, Value};
use crate::rules::formulas::{by_constant, width};
use crate::target::lacks::{BitCounts, Lacks, Saturation};

pub fn run(session: &mut Session, function: Definition) {
    let integers = Integers { builder: &session.builder, lacks: session.lacks() };
    replace_each(integers.builder, plain_calls(function), |call| match LlvmIntrinsic::of(call)? {
        LlvmIntrinsic::Integer(intrinsic) => integers.rewrite(intrinsic, call),
        _ => None,
    });
}

struct Integers<'a> {
    builder: &'a Builder,
    lacks: Lacks,
}

impl Integers<'_> {
    fn by(&self, opcode: Opcode, value: Value, constant: impl Into<i64>) -> Value {
        by_constant(self.builder, opcode, value, constant.into())
    }

    fn not(&self, value: Value) -> Value {
        self.by(LLVMXor, value, -1)
    }

    /// Compares booleans as integers.
    fn compare(&self, predicate: IntPredicate, left: Value, right: Value) -> Value {
        let signedness = match predicate {
            LLVMIntSLT | LLVMIntSGT => Signedness::Signed,
            _ => Signedness::Unsigned,
        };
        let bits = if width(left) == 1 { 32 } else { width(left) };
        let [left, right] = [left, right].map(|side| self.builder.resize(side, bits, signedness));
        self.builder.compare(predicate, left, right)
    }

    /// `None` leaves the call to the target, or to `odd-integers`.
    fn rewrite(&self, intrinsic: IntegerIntrinsic, call: Call) -> Option<Value> {
        use IntegerIntrinsic::*;
        use Signedness::{Signed, Unsigned};
        let (builder, ty) = (self.builder, call.ty());
        let (x, y) = (call.operand(0), call.operand(1));
        let is_boolean = ty.scalar().is_int(1);
        let is_plain = !is_odd_int(ty.scalar()) && !is_boolean;
        let Lacks { bit_counts, saturation, .. } = self.lacks;
        let pick = |test| builder.select(self.compare(test, x, y), x, y);
        Some(match intrinsic {
            Pick(..) | Abs if is_plain => return None,
            Saturate(..) if is_plain && saturation == Saturation::Instruction => return None,
            LeadingZeros | TrailingZeros | CountOnes
                if is_plain && bit_counts == BitCounts::Intrinsics =>
            {
                return None;
            }
            LeadingZeros | TrailingZeros if is_boolean => self.not(x),
            Saturate(_, Wrapping::Sum) if is_boolean => builder.binary(LLVMOr, x, y),
            Saturate(..) if is_boolean => builder.binary(LLVMAnd, x, self.not(y)),
            FunnelRight if is_boolean => y,
            Abs | CountOnes | FunnelLeft | ReverseBits | SaturatingShift(_) if is_boolean => x,
            LeadingZeros | TrailingZeros | CountOnes | ReverseBits
                if bit_counts == BitCounts::GenX =>
            {
                return None;
            }
            ReverseBytes if is_plain && bit_counts == BitCounts::GenX => return None,
            Pick(Signed, Extreme::Greatest) => pick(LLVMIntSGT),
            Pick(Signed, Extreme::Least) => pick(LLVMIntSLT),
            Pick(Unsigned, Extreme::Greatest) => pick(LLVMIntUGT),
            Pick(Unsigned, Extreme::Least) => pick(LLVMIntULT),
            Compare(signedness) => {
                let less = if signedness == Signed { LLVMIntSLT } else { LLVMIntULT };
                let above = builder.select(self.compare(less, y, x), ty.constant(1), ty.zero());
                builder.select(self.compare(less, x, y), ty.constant(-1), above)
            }
            Abs => {
                let negated = builder.binary(LLVMSub, ty.zero(), x);
                builder.select(self.compare(LLVMIntSLT, x, ty.zero()), negated, x)
            }
            CountOnes => self.count_ones(x),
            TrailingZeros => {
                self.count_ones(builder.binary(LLVMAnd, self.not(x), self.by(LLVMAdd, x, -1)))
            }
            LeadingZeros => {
                let smear = |x, step| builder.binary(LLVMOr, x, self.by(LLVMLShr, x, 1u32 << step));
                self.count_ones(self.not((0..width(x).next_power_of_two().ilog2()).fold(x, smear)))
            }
            ReverseBytes => self.reverse(x, 8),
            ReverseBits => self.reverse(x, 1),
            FunnelLeft => self.funnel((x, LLVMShl), (y, LLVMLShr), call.operand(2)),
            FunnelRight => self.funnel((y, LLVMLShr), (x, LLVMShl), call.operand(2)),
            Saturate(signedness, operation) if saturation == Saturation::InTopBit => {
                overflow::saturate_in_top_bit(builder, signedness, operation, x, y)
            }
            Saturate(signedness, operation) => {
                overflow::saturate(builder, signedness, operation, x, y)
            }
            SaturatingShift(signedness) => overflow::saturating_shift(builder, signedness, x, y),
        })
    }

    fn count_ones(&self, value: Value) -> Value {
        let builder = self.builder;
        let count = |value: Value| builder.call_llvm("llvm.ctpop", &[value.ty()], &[value]);
        if self.lacks.bit_counts != BitCounts::OnesOfWords || is_odd_int(value.ty().scalar()) {
            return count(value);
        }
        let word = |shift| count(builder.zext_or_trunc(self.by(LLVMLShr, value, shift), 32));
        let sum = (0..width(value)).step_by(32).map(word).reduce(|sum, n| builder.add(sum, n));
        builder.zext_or_trunc(sum.expect("an integer has bits"), width(value))
    }

    /// Reverses the order of the groups of `size` bits.
    fn reverse(&self, value: Value, size: u32) -> Value {
        let moved = |from: u32| {
            let group = self.by(LLVMAnd, self.by(LLVMLShr, value, from), (1 << size) - 1);
            self.by(LLVMShl, group, width(value) - size - from)
        };
        let groups = (0..width(value)).step_by(size as usize).map(moved);
        groups.fold(value.ty().zero(), |all, group| self.builder.binary(LLVMOr, all, group))
    }

    fn modulo_width(&self, amount: Value) -> Value {
        let (builder, bits) = (self.builder, width(amount));
        if bits.is_power_of_two() {
            return self.by(LLVMAnd, amount, bits - 1);
        }
        if bits <= 64 {
            return self.by(LLVMURem, amount, bits);
        }
        // No longer division is taken apart after this step, so it goes by dwords from the top.
        let dword = |from| builder.zext_or_trunc(self.by(LLVMLShr, amount, from), 32);
        let weight = (1i64 << 32) % i64::from(bits);
        let parts = (0..bits).step_by(32).rev().map(|from| self.by(LLVMURem, dword(from), bits));
        let rest = parts.reduce(|high, low| {
            self.by(LLVMURem, builder.add(self.by(LLVMMul, high, weight), low), bits)
        });
        builder.zext_or_trunc(rest.expect("a dword"), bits)
    }

    /// Shifts `main` by the amount, and fills it up from `other`, which is shifted the other way. A
    /// shift by one first keeps that second amount below the width.
    fn funnel(
        &self,
        (main, towards): (Value, Opcode),
        (other, away): (Value, Opcode),
        amount: Value,
    ) -> Value {
        let (builder, bits) = (self.builder, width(main));
        let amount = self.modulo_width(amount);
        let rest = builder.binary(LLVMSub, amount.ty().constant((bits - 1).into()), amount);
        let carried = builder.binary(away, self.by(away, other, 1), rest);
        builder.binary(LLVMOr, builder.binary(towards, main, amount), carried)
    }
}
