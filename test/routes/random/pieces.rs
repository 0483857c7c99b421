//! The statements that take a vector apart.

use super::orders::order;
use super::program::Program;
use crate::types::{BOOL, Int};
use crate::writer::Value;

impl Program<'_> {
    pub fn shuffled(&mut self, first: &Value, second: &Value, order: &[usize]) -> Value {
        let ty = first.ty.scalar.lanes(order.len());
        let indices = ty.with(Int(32));
        let mask = indices.constant(|lane| order[lane] as u64);
        self.writer.value(ty, format!("shufflevector {first}, {second}, {indices} {mask}"))
    }

    pub fn shuffle(&mut self) -> Vec<Value> {
        let first = self.vector(|_| true);
        let lanes = first.ty.lanes;
        let (second, end) = match self.random.bool() {
            true => (self.pick(first.ty), 2 * lanes),
            false => (Value { ty: first.ty, name: "poison".into() }, lanes),
        };
        let counts = [self.width(), self.width(), lanes, lanes, lanes, lanes / 2, 2 * lanes];
        let count = self.random.choice(counts).unwrap().clamp(2, self.most_lanes());
        let order = Vec::from_iter(
            order(&mut self.random, lanes, count).into_iter().map(|lane| lane % end),
        );
        vec![self.shuffled(&first, &second, &order)]
    }

    /// Applies one operation to each half or each lane of a vector, as unrolled code does, and
    /// joins the results.
    pub fn in_pieces(&mut self) -> Vec<Value> {
        let whole = self.vector(|scalar| scalar != BOOL);
        let lanes = whole.ty.lanes;
        let by_halves = lanes >= 4 && (lanes > 16 || self.random.bool());
        let (count, length) = if by_halves { (2, lanes / 2) } else { (lanes, 1) };
        let (operation, place) = self.operation_on(whole.ty.scalar);
        let (are_alike, mut others) = (self.random.bool(), Vec::new());
        let mut results = Vec::new();
        for number in 0..count {
            let piece = match by_halves {
                true => {
                    let order = Vec::from_iter(number * length..(number + 1) * length);
                    self.shuffled(&whole, &whole, &order)
                }
                false => {
                    let read = format!("extractelement {whole}, i32 {number}");
                    self.writer.value(whole.ty.scalar.lanes(1), read)
                }
            };
            if number == 0 || !are_alike {
                others = Vec::from_iter(
                    operation.operands.iter().map(|scalar| self.constant(scalar.lanes(length))),
                );
            }
            others[place] = piece;
            results.push(self.writer.apply_guarded(operation, &others));
        }
        if self.one_in(3) {
            results.reverse();
        }
        if by_halves {
            return vec![self.shuffled(&results[0], &results[1], &Vec::from_iter(0..2 * length))];
        }
        let ty = operation.result.lanes(lanes);
        let insert = |vector: Value, (lane, element): (usize, &Value)| {
            self.writer.value(ty, format!("insertelement {vector}, {element}, i32 {lane}"))
        };
        vec![results.iter().enumerate().fold(Value { ty, name: "poison".into() }, insert)]
    }
}
