//! Formulas on floats of one type, scalar or vector.

pub mod domains;
pub mod doubles;
mod fused;
mod parts;
mod quarters;
mod quotients;
mod remainders;
mod rounding;

pub use parts::GUARD_BITS;
pub use rounding::Rounding;

use crate::ir::Opcode::*;
use crate::ir::{Builder, FastMath, FloatPredicate, Type, Value};

#[derive(Clone, Copy)]
pub struct Floats<'a> {
    pub builder: &'a Builder,
    pub ty: Type,
}

impl Floats<'_> {
    pub fn number(self, value: f64) -> Value {
        self.ty.real(value)
    }

    pub fn add(self, left: Value, right: Value) -> Value {
        self.builder.binary(LLVMFAdd, left, right)
    }

    pub fn sub(self, left: Value, right: Value) -> Value {
        self.builder.binary(LLVMFSub, left, right)
    }

    pub fn mul(self, left: Value, right: Value) -> Value {
        self.builder.binary(LLVMFMul, left, right)
    }

    /// `x * y + z`, fused if the device has that.
    pub fn mad(self, x: Value, y: Value, z: Value) -> Value {
        self.call("fmuladd", &[x, y, z])
    }

    pub fn negated(self, x: Value) -> Value {
        self.builder.negate_float(x)
    }

    /// `magnitude` as an intrinsic, which a device may fold into its user.
    pub fn abs(self, x: Value) -> Value {
        self.call("fabs", &[x])
    }

    /// As exact as the device makes it.
    pub fn div(self, left: Value, right: Value) -> Value {
        self.builder.binary(LLVMFDiv, left, right).with_fast_math(FastMath::APPROXIMATE)
    }

    /// The same, for a positive number.
    pub fn root(self, x: Value) -> Value {
        self.call("sqrt", &[x]).with_fast_math(FastMath::APPROXIMATE)
    }

    /// To within a few units. A device may give doubles only the precision of floats, so those are exact.
    pub fn fine_div(self, left: Value, right: Value) -> Value {
        if self.width() == 64 {
            self.builder.binary(LLVMFDiv, left, right)
        } else {
            self.div(left, right)
        }
    }

    /// The same, for a positive number.
    pub fn fine_root(self, x: Value) -> Value {
        if self.width() == 64 { self.call("sqrt", &[x]) } else { self.root(x) }
    }

    /// The first `count` terms of a series, each from its number, as a polynomial in `x`.
    pub fn series(self, count: i32, term: impl Fn(i32) -> f64, x: Value) -> Value {
        self.polynomial(&Vec::from_iter((0..count).map(term)), x)
    }

    /// What suits floats, or else doubles.
    pub fn by_width<T>(self, [for_floats, for_doubles]: [T; 2]) -> T {
        if self.width() == 64 { for_doubles } else { for_floats }
    }

    /// A float has over twice the digits of a half, so rounding twice gives the same as rounding once.
    pub fn in_single_floats(
        self,
        given: &[Value],
        formula: impl FnOnce(Floats, &[Value]) -> Value,
    ) -> Value {
        let (builder, ty) = (self.builder, self.ty.with_scalar(self.ty.context().float(32)));
        let widened =
            |&own: &Value| if own.ty() == self.ty { builder.cast(LLVMFPExt, own, ty) } else { own };
        let result = formula(Floats { builder, ty }, &Vec::from_iter(given.iter().map(widened)));
        builder.cast(LLVMFPTrunc, result, self.ty)
    }

    /// Calls `llvm.NAME`.
    pub fn call(self, name: &str, arguments: &[Value]) -> Value {
        self.builder.call_llvm(&format!("llvm.{name}"), &[self.ty], arguments)
    }

    pub fn test(self, predicate: FloatPredicate, value: Value, with: f64) -> Value {
        self.builder.compare_floats(predicate, value, self.number(with))
    }

    /// `value`, or `number` where `condition` holds.
    pub fn unless(self, condition: Value, number: f64, value: Value) -> Value {
        self.builder.select(condition, self.number(number), value)
    }

    /// The first coefficient is the constant term.
    pub fn polynomial(self, coefficients: &[f64], x: Value) -> Value {
        let terms = coefficients.iter().rev().map(|&coefficient| self.number(coefficient));
        terms.reduce(|sum, term| self.add(self.mul(sum, x), term)).expect("a coefficient")
    }

    /// The same in half as many instructions, whose roundings depend on the device.
    pub fn fused_polynomial(self, coefficients: &[f64], x: Value) -> Value {
        let terms = coefficients.iter().rev().map(|&coefficient| self.number(coefficient));
        terms.reduce(|sum, term| self.mad(sum, x, term)).expect("a coefficient")
    }

    /// `x + x ^ 3 * p(x ^ 2)`, from the coefficients of `p`.
    pub fn odd_polynomial(self, higher: &[f64], x: Value) -> Value {
        let square = self.mul(x, x);
        self.mad(self.mul(x, square), self.fused_polynomial(higher, square), x)
    }
}

/// The nearest float, and what that leaves out.
pub fn in_two_floats(number: f64) -> [f64; 2] {
    let high = f64::from(number as f32);
    [high, number - high]
}

/// `1 / n!`
pub fn over_factorial(n: i32) -> f64 {
    1.0 / (1..=n).map(f64::from).product::<f64>()
}

/// `(-1) ^ n`
pub fn alternating(n: i32) -> f64 {
    if n % 2 == 0 { 1.0 } else { -1.0 }
}
