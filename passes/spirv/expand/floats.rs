//! Writes out the float intrinsics that SPIR-V lacks, or that llc maps to an instruction with
//! another meaning. The rules hold for scalars and for vectors of any width.

use crate::driver::Session;
use crate::ir::walk::{calls, replace_each};
use crate::ir::{Builder, Call, Definition, Value};
use crate::passes::spirv::analysis::intrinsics::{FloatIntrinsic, LlvmIntrinsic};
use crate::passes::spirv::support::arithmetic::float_extreme;
use crate::rules::floats::{Floats, Rounding};
use crate::rules::formulas::{is_in_classes, number_extreme, to_saturated};
use crate::target::spirv::Flavour;

pub fn run(session: &mut Session, function: Definition) {
    let (builder, flavour) = (&session.builder, session.flavour());
    replace_each(builder, calls(function), |call| match LlvmIntrinsic::of(call)? {
        LlvmIntrinsic::Float(intrinsic) => rewrite(builder, flavour, intrinsic, call),
        _ => None,
    });
}

/// `None` leaves the call to llc.
fn rewrite(
    builder: &Builder,
    flavour: Flavour,
    intrinsic: FloatIntrinsic,
    call: Call,
) -> Option<Value> {
    use FloatIntrinsic::*;
    let (ty, x, y) = (call.ty(), call.operand(0), call.operand(1));
    Some(match intrinsic {
        CopySign | Round if flavour == Flavour::Kernel => return None,
        CopySign => Floats { builder, ty }.copy_sign(x, y),
        // Vulkan's Round may take a half either way.
        Round => Floats { builder, ty }.whole(
            Rounding::NearestAway,
            x,
            builder.call_llvm("llvm.trunc", &[ty], &[x]),
        ),
        Exp10 => builder.call_llvm("llvm.pow", &[ty], &[ty.real(10.0), x]),
        IsInClasses => is_in_classes(builder, x, y.as_unsigned()?),
        ToSaturated(signedness) => to_saturated(builder, x, ty, signedness),
        PickOrNan(extreme) => float_extreme(builder, extreme, x, y),
        PickNumber(extreme) => number_extreme(builder, extreme, x, y),
    })
}
