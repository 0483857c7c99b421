//! Vulkan has powers, logarithms and angles for floats only. These formulas give them for doubles,
//! within the domains for which `domains` leaves them to the device.

mod angles;
mod pairs;
mod powers;

use crate::ir::walk::{calls, replace_each};
use crate::ir::{Builder, Definition};
use crate::rules::floats::Floats;

pub fn run(builder: &Builder, function: Definition) {
    let on_doubles = calls(function).filter(|call| call.ty().scalar().float_bits() == Some(64));
    replace_each(builder, on_doubles, |call| {
        let (on, name) = (Floats { builder, ty: call.ty() }, call.callee().intrinsic_stem()?);
        let (x, y) = (call.operand(0), || call.operand(1));
        Some(match &name[..] {
            "exp" => powers::exp(on, x),
            "exp2" => powers::exp_in_base(on, x, powers::LN_2),
            "exp10" => powers::exp_in_base(on, x, powers::LN_10),
            "log" => powers::log(on, x),
            "log2" => powers::log2(on, x),
            "pow" => powers::pow(on, x, y()),
            "sinh" => powers::sinh(on, x),
            "cosh" => powers::cosh(on, x),
            "tanh" => powers::tanh(on, x),
            "sin" => angles::sine_and_cosine(on, x)[0],
            "cos" => angles::sine_and_cosine(on, x)[1],
            "tan" => angles::tangent(on, x),
            "asin" => angles::angle(on, x, angles::other_side(on, x)),
            "acos" => angles::angle(on, angles::other_side(on, x), x),
            "atan" => angles::angle(on, x, on.number(1.0)),
            "atan2" => angles::angle(on, x, y()),
            _ => return None,
        })
    });
}
