//! `frem` by long division, of which each step is exact. The usual `x - y * trunc(x / y)` loses all
//! digits if the quotient is large.

use super::Floats;
use crate::ir::FloatPredicate::*;
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::{Instruction, Value, with_branches};
use crate::rules::reductions::greatest_lane;

impl Floats<'_> {
    /// Builds a loop before `at`.
    pub fn exact_remainder(self, at: Instruction, x: Value, y: Value) -> Value {
        if self.width() == 16 {
            return self
                .in_single_floats(&[x, y], |on, given| on.exact_remainder(at, given[0], given[1]));
        }
        let (builder, top, bottom) = (self.builder, self.parts(x), self.parts(y));
        let divides = builder.binary(LLVMAnd, self.is_plain(x), self.is_plain(y));
        let distance = builder.binary(LLVMSub, top.exponent, bottom.exponent);
        let distance = builder.select(divides, distance, distance.ty().constant(-1));
        let rounds = builder.zext_or_trunc(self.by(LLVMAdd, distance, 1), 32);
        let most_rounds = greatest_lane(builder, rounds);
        // The rest is kept below twice the divisor's mantissa, and so never leaves the normal floats.
        let round = |number: Value, rest: Value| {
            let number = self.ty.lanes().map_or(number, |lanes| builder.splat(number, lanes));
            let fits = builder.compare_floats(LLVMRealOGE, rest, bottom.mantissa);
            let less = builder.select(fits, self.sub(rest, bottom.mantissa), rest);
            builder.select(builder.compare(LLVMIntSLT, number, rounds), self.add(less, less), rest)
        };
        let count = self.limit(most_rounds, LLVMIntSLT, 0);
        let doubled = with_branches(builder, at, |flow| flow.fold(count, top.mantissa, round));
        // One factor could be subnormal, and a device may flush it.
        let exponent = self.by(LLVMSub, bottom.exponent, 1);
        let half = self.by(LLVMAShr, exponent, 1);
        let factors =
            [half, builder.binary(LLVMSub, exponent, half)].map(|own| self.two_to_the(own));
        let rest = self.copy_sign(self.mul(self.mul(doubled, factors[0]), factors[1]), x);

        let result =
            builder.select(builder.compare(LLVMIntSGT, rounds, rounds.ty().zero()), rest, x);
        let has_divisor = self.test(LLVMRealONE, y, 0.0);
        builder.select(
            builder.binary(LLVMAnd, self.is_finite(x), has_divisor),
            result,
            self.number(f64::NAN),
        )
    }
}
