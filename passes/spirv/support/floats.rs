//! Formulas on floats of one type, scalar or vector.

use crate::ir::Opcode::*;
use crate::ir::{Builder, FloatPredicate, Type, Value};

#[derive(Clone, Copy)]
pub struct Floats<'a> {
    pub builder: &'a Builder,
    pub ty: Type,
}

impl Floats<'_> {
    pub fn number(self, value: f64) -> Value {
        self.ty.float_constant(value)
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

    pub fn div(self, left: Value, right: Value) -> Value {
        self.builder.binary(LLVMFDiv, left, right)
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
}
