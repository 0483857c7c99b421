//! The statements that compute lane by lane.

use super::program::Program;
use crate::operations::{OPERATIONS, Operation};
use crate::types::{BOOL, Int, Scalar, Type};
use crate::writer::Value;

impl Program<'_> {
    /// An operation that takes `scalar`, and the place of that operand.
    pub fn operation_on(&mut self, scalar: Scalar) -> (&'static Operation, usize) {
        let place =
            |operation: &Operation| operation.operands.iter().position(|&own| own == scalar);
        let is_at_hand = |own: &Scalar| [BOOL, scalar].contains(own) || self.scalars.contains(own);
        let fits = |operation: &&Operation| {
            place(operation).is_some()
                && operation.operands.iter().chain([&operation.result]).all(is_at_hand)
        };
        let mut choices = Vec::from_iter(self.palette.iter().copied().filter(fits));
        if choices.is_empty() || self.random.u8(..8) == 0 {
            choices =
                OPERATIONS.iter().filter(fits).flat_map(|own| vec![own; own.weight()]).collect();
        }
        loop {
            let operation = *self.random.choice(&choices).unwrap();
            if operation.first_llvm <= self.route.llvm() {
                return (operation, place(operation).unwrap());
            }
        }
    }

    pub fn operation(&mut self) -> Vec<Value> {
        let ty = self.any_type();
        let (operation, _) = self.operation_on(ty.scalar);
        let operands = self.operands_of(operation, ty);
        vec![self.writer.apply_guarded(operation, &operands)]
    }

    pub fn operation_with(&mut self, operand: Value) -> Value {
        let (operation, place) = self.operation_on(operand.ty.scalar);
        let mut operands = self.operands_of(operation, operand.ty);
        operands[place] = operand;
        self.writer.apply_guarded(operation, &operands)
    }

    /// With as many lanes as `ty` has.
    pub fn operands_of(&mut self, operation: &Operation, ty: Type) -> Vec<Value> {
        operation.operands.iter().map(|&scalar| self.pick(ty.with(scalar))).collect()
    }

    /// Two operations on integers of a width that no device has, as bit fields and LLVM make them.
    pub fn at_odd_width(&mut self) -> Vec<Value> {
        let ty = self.any_type().with(self.scalars[0]);
        let bits = self.random.choice([3, 12, 24, 33, 40, 48, 65, 128]).unwrap();
        let odd = ty.with(Int(bits));
        let [first, second, third] = [0; 3].map(|_| {
            let value = self.pick(ty);
            match bits > ty.scalar.bits() && self.random.bool() {
                true => self.writer.value(odd, format!("sext {value} to {odd}")),
                false => self.resized(value, odd),
            }
        });
        let mut result = first;
        for other in [second, third] {
            let opcode = self.random.choice(["add", "sub", "mul", "and", "or", "xor"]).unwrap();
            result = self.writer.value(odd, format!("{opcode} {result}, {}", other.name));
            let (shift, amount) = (["shl", "lshr", "ashr"], self.random.u32(..bits));
            let (shift, amount) =
                (self.random.choice(shift).unwrap(), ty.splat(&amount.to_string()));
            let amount = self.resized(Value { ty, name: amount }, odd);
            result = self.writer.value(odd, format!("{shift} {result}, {}", amount.name));
        }
        vec![self.resized(result, ty)]
    }
}
