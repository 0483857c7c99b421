//! Powers, logarithms and angles of doubles, in plain arithmetic.

mod angles;
mod pairs;
mod powers;

use super::Floats;
use crate::decode::maths::MathsFunction::{self, *};
use crate::ir::Value;

/// Right for the operands that `rules::floats::domains` does not answer for.
pub fn within_domain(on: Floats, function: MathsFunction, given: &[Value]) -> Option<Value> {
    let x = given[0];
    Some(match function {
        Exp => powers::exp(on, x),
        Exp2 => powers::exp_in_base(on, x, powers::LN_2),
        Exp10 => powers::exp_in_base(on, x, powers::LN_10),
        Log => powers::log(on, x),
        Log2 => powers::log_in_base(on, x, powers::OVER_LN_2),
        Log10 => powers::log_in_base(on, x, powers::OVER_LN_10),
        Pow => powers::pow(on, x, given[1]),
        Sinh => powers::sinh(on, x),
        Cosh => powers::cosh(on, x),
        Tanh => powers::tanh(on, x),
        Sin => angles::sine_and_cosine(on, x)[0],
        Cos => angles::sine_and_cosine(on, x)[1],
        Tan => angles::tangent(on, x),
        Asin => angles::angle(on, x, angles::other_side(on, x)),
        Acos => angles::angle(on, angles::other_side(on, x), x),
        Atan => angles::angle(on, x, on.number(1.0)),
        Atan2 => angles::angle(on, x, given[1]),
        _ => return None,
    })
}
