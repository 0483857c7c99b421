//! Vulkan has powers, logarithms and angles for floats only. Formulas give them for doubles, within
//! the domains for which `domains` leaves them to the device.

use crate::decode::maths::{Maths, Spelling};
use crate::ir::walk::{calls, replace_each};
use crate::ir::{Builder, Definition};
use crate::rules::floats::{Floats, doubles};

pub fn run(builder: &Builder, function: Definition) {
    let on_doubles = calls(function).filter(|call| call.ty().scalar().float_bits() == Some(64));
    replace_each(builder, on_doubles, |call| {
        let maths = Maths::of(call).filter(|maths| maths.spelling == Spelling::Intrinsic)?;
        let on = Floats { builder, ty: call.ty() };
        doubles::within_domain(on, maths.function, &Vec::from_iter(call.arguments()))
    });
}
