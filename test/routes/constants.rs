//! The constant operands of the sweep. A compiler has other code for these than for registers.

use crate::inputs::{EDGES, edges};
use crate::operations::Operation;
use crate::types::{Int, Scalar, Type};
use crate::writer::{Value, Writer};

#[derive(Clone, Copy, Debug)]
enum Pattern {
    /// The edge value of this number.
    Splat(usize),
    /// The edge values from this one on.
    Edges(usize),
    Steps(f64),
    /// Eight numbers from -4 on, which the back end may pack into one operand.
    Small,
}

const UNEVEN: [Pattern; 6] = [
    Pattern::Edges(0),
    Pattern::Edges(EDGES - 16),
    Pattern::Steps(1.0),
    Pattern::Steps(-3.0),
    Pattern::Steps(0.4),
    Pattern::Small,
];

#[derive(Clone, Copy, Debug)]
pub struct Constants {
    /// The operand that is constant, or `None` for all.
    place: Option<usize>,
    pattern: Pattern,
}

impl Constants {
    pub fn for_operation(operation: &Operation) -> Vec<Constants> {
        let places = match operation.operands.len() {
            1 => 0,
            _ if operation.commutes => 1,
            count => count,
        };
        let patterns = |step| (0..EDGES).step_by(step).map(Pattern::Splat).chain(UNEVEN);
        let mut all = Vec::from_iter(patterns(2).map(|pattern| Constants { place: None, pattern }));
        for place in (0..places).map(Some) {
            all.extend(patterns(1).map(|pattern| Constants { place, pattern }));
        }
        all
    }

    /// The elements repeat after so many.
    pub fn period(self) -> usize {
        if matches!(self.pattern, Pattern::Small) { 8 } else { 16 }
    }

    pub fn covers(self, at: usize) -> bool {
        self.place.is_none_or(|place| place == at)
    }

    /// For one lane or a period. A scalar takes the element of its row.
    pub fn operand(self, writer: &mut Writer, at: usize, ty: Type) -> Value {
        let element = |lane: usize| self.element(ty.scalar, lane, 7 * at);
        if ty.lanes > 1 || matches!(self.pattern, Pattern::Splat(_)) {
            return Value { ty, name: ty.constant(element) };
        }
        let table = ty.scalar.lanes(self.period());
        let lane = writer.name(format!("urem i64 %row, {}", table.lanes));
        let read = format!("extractelement {table} {}, i64 {lane}", table.constant(element));
        writer.value(ty, read)
    }

    fn element(self, scalar: Scalar, lane: usize, shift: usize) -> u64 {
        let edge = |number: usize| match scalar {
            Int(1) => number as u64 / 2 % 2,
            _ => edges(scalar)[(number + shift) % EDGES],
        };
        match self.pattern {
            Pattern::Splat(number) => edge(number),
            Pattern::Edges(first) => edge(first + lane),
            _ if scalar == Int(1) => lane.is_multiple_of(3).into(),
            Pattern::Steps(step) => scalar.encode(lane as f64 * step),
            Pattern::Small => scalar.encode(((lane + shift) % 8) as f64 - 4.0),
        }
    }
}
