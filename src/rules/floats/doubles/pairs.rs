//! Numbers of about twice the digits of a double: a rounded part, and what that leaves out.

use crate::ir::Value;
use crate::rules::floats::Floats;

pub type Pair = [Value; 2];

pub fn constant(on: Floats, parts: [f64; 2]) -> Pair {
    parts.map(|part| on.number(part))
}

pub fn alone(on: Floats, x: Value) -> Pair {
    [x, on.number(0.0)]
}

pub fn sum(on: Floats, x: Pair, y: Pair) -> Pair {
    let [high, rest] = on.exact_sum(x[0], y[0]);
    on.exact_sum(high, on.add(rest, on.add(x[1], y[1])))
}

/// The parts may overlap a little.
pub fn product(on: Floats, x: Pair, y: Pair) -> Pair {
    let [high, rest] = on.exact_product(x[0], y[0]);
    [high, on.add(rest, on.add(on.mul(x[0], y[1]), on.mul(x[1], y[0])))]
}

pub fn rounded(on: Floats, x: Pair) -> Value {
    on.add(x[0], x[1])
}
