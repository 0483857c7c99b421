//! Refines what the environment computes only roughly: a shader's quotients, roots, fused products
//! and roundings of doubles, and a kernel's quotients and roots of less than doubles.

use crate::decode::intrinsic::declared_name;
use crate::decode::precision::{exact_reciprocal, may_be_inexact, may_be_unfused};
use crate::driver::Session;
use crate::ir::FloatPredicate::{self, LLVMRealOGT, LLVMRealOLT, LLVMRealUNO};
use crate::ir::Opcode::*;
use crate::ir::walk::replace_each;
use crate::ir::{Definition, FastMath, Instruction, Value};
use crate::rules::floats::{Floats, Rounding};
use crate::target::spirv::Flavour;

pub fn run(session: &mut Session, function: Definition) {
    let (builder, flavour) = (&session.builder, session.flavour());
    let on_floats = function.instructions().filter(|at| at.ty().scalar().float_bits().is_some());
    replace_each(builder, on_floats, |at| rewrite(Floats { builder, ty: at.ty() }, flavour, at));
}

fn rewrite(on: Floats, flavour: Flavour, at: Instruction) -> Option<Value> {
    let is_rough = (flavour == Flavour::Shader || on.width() < 64) && !may_be_inexact(at);
    if at.is(LLVMFDiv) && is_rough {
        let (x, y) = (at.operand(0), at.operand(1));
        return Some(match exact_reciprocal(y) {
            Some(factor) => on.mul(x, factor).with_flags_of(at),
            None => on.exact_quotient(x, y),
        });
    }
    // Lavapipe makes a NaN of a double that is too large for a half.
    if at.is(LLVMFPTrunc)
        && flavour == Flavour::Shader
        && is_double(at.operand(0))
        && on.width() == 16
    {
        return Some(Floats { ty: at.operand(0).ty(), ..on }.nearest_half(at.operand(0)));
    }
    let name = &declared_name(at.as_call()?)?[..];
    let is_shader_double = flavour == Flavour::Shader && on.width() == 64;
    // Without AVX-512, it rounds a double as if that were a float.
    if let Some(rounding) = rounding_of(name).filter(|_| is_shader_double) {
        return Some(on.whole(rounding, at.operand(0), on.cut(at.operand(0))));
    }
    match name {
        "llvm.sqrt" if is_rough => Some(on.exact_root(at.operand(0), |on, x| on.root(x))),
        "llvm.fma" if flavour == Flavour::Shader && !may_be_unfused(at) => {
            Some(on.exact_fma(at.operand(0), at.operand(1), at.operand(2)))
        }
        // Without the processor's own fma, Intel's runtime for CPUs rounds the product before it adds a zero.
        "llvm.fma" if !may_be_unfused(at) && !at.allows(FastMath::NO_SIGNED_ZEROS) => {
            let operands = [0, 1, 2].map(|position| at.operand(position));
            Some(on.product_if_alone(operands, on.call("fma", &operands).with_flags_of(at)))
        }
        // Lavapipe's own instructions lose the sign of a constant zero of 64 bits.
        "llvm.minnum" if is_shader_double => Some(extreme(on, LLVMRealOLT, at)),
        "llvm.maxnum" if is_shader_double => Some(extreme(on, LLVMRealOGT, at)),
        _ => None,
    }
}

/// The first operand if it `wins`, or if the second is a NaN.
fn extreme(on: Floats, wins: FloatPredicate, at: Instruction) -> Value {
    let (builder, x, y) = (on.builder, at.operand(0), at.operand(1));
    let is_nan = builder.compare_floats(LLVMRealUNO, y, y);
    builder.select(builder.binary(LLVMOr, builder.compare_floats(wins, x, y), is_nan), x, y)
}

fn is_double(value: Value) -> bool {
    value.ty().scalar().float_bits() == Some(64)
}

fn rounding_of(intrinsic: &str) -> Option<Rounding> {
    Some(match intrinsic {
        "llvm.floor" => Rounding::Down,
        "llvm.ceil" => Rounding::Up,
        "llvm.trunc" => Rounding::TowardZero,
        "llvm.round" => Rounding::NearestAway,
        "llvm.roundeven" | "llvm.rint" | "llvm.nearbyint" => Rounding::NearestEven,
        _ => return None,
    })
}
