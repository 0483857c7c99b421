//! Gives LLVM's remainders to a shader. Vulkan leaves `srem` of a negative number undefined, and
//! computes `frem` as x - y * trunc(x / y), which loses all digits if the quotient is large.

use crate::ir::FloatPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::{Builder, Definition, Value};
use crate::passes::spirv::support::floats::Floats;
use crate::passes::spirv::support::flow::{Flow, with_branches};
use crate::passes::spirv::support::rewrite::{replace_each, replace_from_end, with_opcode};
use crate::target::spirv::Flavour;

pub fn run(builder: &Builder, _: Flavour, function: Definition) {
    replace_each(builder, with_opcode(function, LLVMSRem), |at| {
        let (left, right) = (at.operand(0), at.operand(1));
        let whole = builder.binary(LLVMMul, builder.binary(LLVMSDiv, left, right), right);
        Some(builder.binary(LLVMSub, left, whole))
    });
    let exact = with_opcode(function, LLVMFRem).filter(|at| !at.allows_reassociation());
    replace_from_end(builder, exact.map(|at| (at, ())), |at, ()| {
        let on = Floats { builder, ty: at.ty() };
        with_branches(builder, at, |flow| remainder(on, flow, at.operand(0), at.operand(1)))
    });
}

fn remainder(on: Floats, flow: &mut Flow, x: Value, y: Value) -> Value {
    let [size, divisor] = [x, y].map(|value| on.call("fabs", &[value]));
    let (is_endless, is_zero) =
        (on.test(LLVMRealUEQ, size, f64::INFINITY), on.test(LLVMRealUEQ, divisor, 0.0));
    let is_nan = on.builder.binary(LLVMOr, is_endless, is_zero);
    // The loops end at once for these stand-ins.
    let divisor = on.unless(is_nan, 1.0, divisor);
    let rest = long_division(on, flow, on.unless(is_nan, 0.0, size), divisor);
    on.unless(is_nan, f64::NAN, on.call("copysign", &[rest, x]))
}

/// Doubles the divisor while it fits, and subtracts it on the way back. Each step is exact.
fn long_division(on: Floats, flow: &mut Flow, size: Value, divisor: Value) -> Value {
    let builder = on.builder;
    let fits = |part, whole| builder.compare_floats(LLVMRealOLE, part, whole);
    let [highest] = flow.until([divisor], |[part]| {
        let doubled = on.add(part, part);
        let goes_on = fits(doubled, size);
        ([builder.select(goes_on, doubled, part)], in_no_lane(builder, goes_on))
    });
    // An infinite divisor would never shrink.
    let highest = builder.select(fits(highest, size), highest, on.number(0.0));
    let [rest, _] = flow.until([size, highest], |[rest, part]| {
        let goes_on = fits(divisor, part);
        let subtracts = builder.binary(LLVMAnd, goes_on, fits(part, rest));
        let rest = builder.select(subtracts, on.sub(rest, part), rest);
        ([rest, on.mul(part, on.number(0.5))], in_no_lane(builder, goes_on))
    });
    rest
}

fn in_no_lane(builder: &Builder, test: Value) -> Value {
    let in_any = match test.ty().lanes() {
        Some(_) => builder.call_llvm("llvm.vector.reduce.or", &[test.ty()], &[test]),
        None => test,
    };
    builder.binary(LLVMXor, in_any, builder.int(1, 1))
}
