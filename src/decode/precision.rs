//! How exact a float operation must be.

use crate::ir::{FastMath, Function, Instruction, Opcode, Value};

/// What OpenCL C allows a quotient of floats, in units of the last place. Its roots may be worse.
const OPENCL_QUOTIENT_ERROR: f32 = 2.5;

/// Whether a quotient or a root need not be correctly rounded.
pub fn may_be_inexact(at: Instruction) -> bool {
    let mut waivers = FastMath::APPROXIMATE;
    waivers.set(FastMath::RECIPROCAL, at.as_call().is_none());
    at.fast_math().intersects(waivers) || at.allowed_error() >= OPENCL_QUOTIENT_ERROR
}

/// Whether an `llvm.fma` may round its product.
pub fn may_be_unfused(at: Instruction) -> bool {
    at.fast_math().intersects(FastMath::APPROXIMATE | FastMath::REASSOCIATE)
}

/// Whether it must be exact, which takes dozens of instructions where the environment is not.
pub fn needs_refining(at: Instruction) -> bool {
    match at.callee().and_then(Function::intrinsic_stem).as_deref() {
        Some("fma") => !may_be_unfused(at),
        Some("sqrt") => !may_be_inexact(at),
        _ => at.is(Opcode::LLVMFDiv) && !may_be_inexact(at),
    }
}

/// A constant float, or the one in all lanes of a vector.
pub fn splat_real(value: Value) -> Option<f64> {
    value.splat_source().unwrap_or(value).as_real()
}

/// For a constant power of two whose reciprocal is a normal float too.
pub fn exact_reciprocal(divisor: Value) -> Option<Value> {
    let number = splat_real(divisor)?;
    let most_exponent = match divisor.ty().scalar().float_bits()? {
        16 => 14,
        32 => 126,
        _ => 1022,
    };
    let exponent = number.abs().log2().round();
    let is_exact =
        exponent.abs() <= most_exponent.into() && number.abs() == 2f64.powi(exponent as i32);
    is_exact.then(|| divisor.ty().real(1.0 / number))
}
