//! `x * y + z` with one rounding, for a device that may round the product too.
//!
//! The product is exactly a sum of two floats, by Dekker's method. A sum of three is rounded rightly
//! if the lesser two are first rounded to odd, as Boldo and Melquiond showed.

use super::Floats;
use super::parts::{GUARD_BITS, Parts};
use crate::ir::FloatPredicate::*;
use crate::ir::IntPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::Value;

impl Floats<'_> {
    pub fn exact_fma(self, x: Value, y: Value, z: Value) -> Value {
        if self.width() == 16 {
            // A float holds a product of halves.
            return self.in_single_floats(&[x, y, z], |on, given| {
                on.odd_sum(on.mul(given[0], given[1]), given[2])
            });
        }
        let (builder, digits) = (self.builder, self.fraction_bits() + 1);
        let [left, right, addend] = [x, y, z].map(|value| self.parts(value));
        let signed =
            |parts: Parts, of| self.with_sign(builder.to_bits(parts.mantissa), self.sign_bit(of));
        let [product, product_rest] = self.exact_product(signed(left, x), signed(right, y));

        // Past these distances the lesser term only tips the rounding, so all stays near 1.
        let exponent = builder.add(left.exponent, right.exponent);
        let distance = builder.binary(LLVMSub, addend.exponent, exponent);
        let capped = self.limit(distance, LLVMIntSGT, digits + 3);
        let exponent = builder.add(exponent, builder.binary(LLVMSub, distance, capped));
        let scale = self.two_to_the(self.limit(capped, LLVMIntSLT, -2 * digits - 2));
        let [high, low] = self.exact_sum(self.mul(signed(addend, z), scale), product);
        let [sum, rest] = self.exact_sum(high, self.odd_sum(low, product_rest));

        // The result may be subnormal, and so be rounded at another place than the sum was.
        let parts = self.parts(sum);
        let tipped =
            builder.add(self.by(LLVMShl, parts.significand, GUARD_BITS), self.tip(sum, rest));
        let size = self.assemble(tipped, builder.add(exponent, parts.exponent));
        let plain = self.unless(
            self.test(LLVMRealOEQ, sum, 0.0),
            0.0,
            self.with_sign(size, self.sign_bit(sum)),
        );

        let rounded = self.mul(x, y);
        let finite = builder.select(self.test(LLVMRealOEQ, z, 0.0), rounded, plain);
        let has_plain_factors = builder.binary(LLVMAnd, self.is_plain(x), self.is_plain(y));
        builder.select(
            has_plain_factors,
            builder.select(self.is_finite(z), finite, z),
            self.add(rounded, z),
        )
    }

    /// For bfloats that were widened to floats: a float that rounds to the right bfloat. Where the
    /// product is too large for a float, the `rounded` sum has no tie to get wrong.
    pub fn fma_of_bfloats(self, [x, y, z]: [Value; 3], rounded: Value) -> Value {
        let (builder, product) = (self.builder, self.mul(x, y));
        let sum = builder.select(self.is_finite(product), self.odd_sum(product, z), rounded);
        self.product_if_alone([x, y, z], sum)
    }

    /// The product where `z` is zero, and else `sum`. So a product that is too small for a float
    /// still gives its sign to that zero.
    pub fn product_if_alone(self, [x, y, z]: [Value; 3], sum: Value) -> Value {
        let builder = self.builder;
        let [has_x, has_y] = [x, y].map(|factor| self.test(LLVMRealUNE, factor, 0.0));
        let has_factors = builder.binary(LLVMAnd, has_x, has_y);
        let is_alone = builder.binary(LLVMAnd, has_factors, self.test(LLVMRealOEQ, z, 0.0));
        builder.select(is_alone, self.mul(x, y), sum)
    }

    /// The rounded product, and what that leaves out.
    pub fn exact_product(self, x: Value, y: Value) -> [Value; 2] {
        let halves = |value: Value| {
            let dropped = self.fraction_bits() / 2 + 1;
            let raised = self.by(LLVMAdd, self.builder.to_bits(value), 1 << (dropped - 1));
            let high = self.builder.from_bits(self.by(LLVMAnd, raised, -1 << dropped), self.ty);
            [high, self.sub(value, high)]
        };
        let ([x_high, x_low], [y_high, y_low], product) = (halves(x), halves(y), self.mul(x, y));
        let smaller = [(x_high, y_low), (x_low, y_high), (x_low, y_low)];
        let first = self.sub(self.mul(x_high, y_high), product);
        [
            product,
            smaller
                .into_iter()
                .fold(first, |rest, (one, other)| self.add(rest, self.mul(one, other))),
        ]
    }

    /// The rounded sum, and what that leaves out.
    pub fn exact_sum(self, x: Value, y: Value) -> [Value; 2] {
        let sum = self.add(x, y);
        let of_y = self.sub(sum, x);
        [sum, self.add(self.sub(x, self.sub(sum, of_y)), self.sub(y, of_y))]
    }

    /// The sum itself if that is a float, or else the neighbour whose last digit is odd.
    fn odd_sum(self, x: Value, y: Value) -> Value {
        let (builder, [sum, rest]) = (self.builder, self.exact_sum(x, y));
        let bits = builder.to_bits(sum);
        let is_odd = builder.compare(LLVMIntNE, self.by(LLVMAnd, bits, 1), bits.ty().zero());
        builder.from_bits(
            builder.select(is_odd, bits, builder.add(bits, self.tip(sum, rest))),
            self.ty,
        )
    }

    /// The integer 1 if `rest` makes `sum` larger in size, -1 if smaller, and else 0.
    fn tip(self, sum: Value, rest: Value) -> Value {
        let (builder, ty) = (self.builder, self.builder.to_bits(self.ty.zero()).ty());
        let agrees = builder.compare(LLVMIntEQ, self.sign_bit(sum), self.sign_bit(rest));
        let step = builder.select(agrees, ty.constant(1), ty.constant(-1));
        builder.select(self.test(LLVMRealONE, rest, 0.0), step, ty.zero())
    }
}
