//! Writes out the integer intrinsics that SPIR-V lacks, always or for some types. The rules hold
//! for scalars and for vectors of any width.

use crate::driver::Session;
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::contents::is_odd_int;
use crate::ir::walk::{calls, replace_each};
use crate::ir::{Builder, Call, Definition, IntPredicate, Opcode, Signedness, Value};
use crate::passes::spirv::analysis::intrinsics::{IntegerIntrinsic, LlvmIntrinsic};
use crate::passes::spirv::support::arithmetic::{
    Extreme, Wrapping, by_constant, width, with_overflow,
};
use crate::rules::formulas::funnel;
use crate::rules::lanes::spread;
use crate::target::spirv::Flavour;

pub fn run(session: &mut Session, function: Definition) {
    let (builder, flavour) = (&session.builder, session.flavour());
    let integers = Integers { builder, flavour };
    replace_each(builder, calls(function), |call| match LlvmIntrinsic::of(call)? {
        LlvmIntrinsic::Integer(intrinsic) => integers.rewrite(intrinsic, call),
        _ => None,
    });
}

struct Integers<'a> {
    builder: &'a Builder,
    flavour: Flavour,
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

    /// `None` leaves the call to llc.
    fn rewrite(&self, intrinsic: IntegerIntrinsic, call: Call) -> Option<Value> {
        use IntegerIntrinsic::*;
        use Signedness::{Signed, Unsigned};
        let (builder, ty) = (self.builder, call.ty());
        let (x, y) = (call.operand(0), call.operand(1));
        let is_boolean = ty.scalar().is_int(1);
        let is_plain = !is_odd_int(ty.scalar()) && !is_boolean;
        let in_kernel = is_plain && self.flavour == Flavour::Kernel;
        let pick = |test| builder.select(self.compare(test, x, y), x, y);
        Some(match intrinsic {
            Pick(..) | Abs if is_plain => return None,
            LeadingZeros | TrailingZeros | CountOnes | Saturate(..) if in_kernel => return None,
            LeadingZeros | TrailingZeros if is_boolean => self.not(x),
            Saturate(_, Wrapping::Sum) if is_boolean => builder.binary(LLVMOr, x, y),
            Saturate(..) if is_boolean => builder.binary(LLVMAnd, x, self.not(y)),
            FunnelRight if is_boolean => y,
            Abs | CountOnes | FunnelLeft | ReverseBits if is_boolean => x,
            Pick(Signed, Extreme::Greatest) => pick(LLVMIntSGT),
            Pick(Signed, Extreme::Least) => pick(LLVMIntSLT),
            Pick(Unsigned, Extreme::Greatest) => pick(LLVMIntUGT),
            Pick(Unsigned, Extreme::Least) => pick(LLVMIntULT),
            Compare(signedness) => {
                let less = if signedness == Signed { LLVMIntSLT } else { LLVMIntULT };
                let above = builder.zext_or_trunc(self.compare(less, y, x), width(call.value()));
                builder.select(self.compare(less, x, y), ty.constant(-1), above)
            }
            ActiveLaneMask => {
                let is_any = self.compare(LLVMIntULT, x, y);
                let left = builder.select(is_any, builder.binary(LLVMSub, y, x), x.ty().zero());
                let left = builder.zext_or_trunc(left, width(x).max(32));
                let numbers = left.ty().constants(0..ty.count().into());
                builder.compare(LLVMIntULT, numbers, spread(builder, left, ty.lanes()))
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
            FunnelLeft => funnel(builder, (x, LLVMShl), (y, LLVMLShr), call.operand(2)),
            FunnelRight => funnel(builder, (y, LLVMLShr), (x, LLVMShl), call.operand(2)),
            Saturate(signedness, operation) => self.saturate(signedness, operation, x, y),
        })
    }

    /// Vulkan counts the bits of 32-bit integers only.
    fn count_ones(&self, value: Value) -> Value {
        let builder = self.builder;
        let count = |value: Value| builder.call_llvm("llvm.ctpop", &[value.ty()], &[value]);
        if self.flavour == Flavour::Kernel || is_odd_int(value.ty()) {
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

    fn saturate(&self, signedness: Signedness, operation: Wrapping, x: Value, y: Value) -> Value {
        let (builder, ty) = (self.builder, x.ty());
        let [result, wraps] = with_overflow(builder, signedness, operation, x, y);
        let limit = match (signedness, operation) {
            (Signedness::Unsigned, Wrapping::Sum) => ty.constant(-1),
            (Signedness::Unsigned, _) => ty.zero(),
            // A signed result that has wrapped has the wrong sign.
            (Signedness::Signed, _) => {
                let largest = self.by(LLVMLShr, ty.constant(-1), 1);
                builder.select(
                    self.compare(LLVMIntSLT, result, ty.zero()),
                    largest,
                    self.not(largest),
                )
            }
        };
        builder.select(wraps, limit, result)
    }
}
