//! The maths functions, as LLVM, C and OpenCL name them.

use super::mangling;
use crate::ir::{Call, Opcode, Type, Value};
use crate::target::MAX_LANES;

#[derive(Clone, Copy, PartialEq, Eq)]
#[rustfmt::skip]
pub enum MathsFunction {
    Acos, Acosh, Asin, Asinh, Atan, Atan2, Atanh, Cbrt, Ceil, CopySign, Cos, Cosh, Erf, Erfc, Exp,
    Exp10, Exp2, Expm1, Fabs, Fdim, Floor, Fma, Fmax, Fmaximum, Fmin, Fminimum, Fmod, Hypot, Ldexp,
    Lgamma, Log, Log10, Log1p, Log2, Logb, Mad, NextAfter, Pow, Pown, Remainder, Rint, Round, Rsqrt,
    Sin, Sinh, Sqrt, Tan, Tanh, Tgamma, Trunc,
    AcosPi, AsinPi, AtanPi, Atan2Pi, CosPi, SinPi, TanPi, MaxMag, MinMag, Rootn,
}

/// All are floats of the result's type, but for the integer that `Scaled` has after one.
#[derive(Clone, Copy)]
enum Operands {
    One,
    Two,
    Three,
    Scaled,
}

/// Each with its name in C or OpenCL C, and that of LLVM's intrinsic.
#[rustfmt::skip]
const FUNCTIONS: &[(MathsFunction, &str, Option<&str>, Operands)] = {
    use {MathsFunction::*, Operands::*};
    &[
        (Acos, "acos", Some("acos"), One), (Acosh, "acosh", None, One),
        (Asin, "asin", Some("asin"), One), (Asinh, "asinh", None, One),
        (Atan, "atan", Some("atan"), One), (Atan2, "atan2", Some("atan2"), Two),
        (Atanh, "atanh", None, One), (Cbrt, "cbrt", None, One), (Ceil, "ceil", Some("ceil"), One),
        (CopySign, "copysign", Some("copysign"), Two), (Cos, "cos", Some("cos"), One),
        (Cosh, "cosh", Some("cosh"), One), (Erf, "erf", None, One), (Erfc, "erfc", None, One),
        (Exp, "exp", Some("exp"), One), (Exp10, "exp10", Some("exp10"), One),
        (Exp2, "exp2", Some("exp2"), One), (Expm1, "expm1", None, One),
        (Fabs, "fabs", Some("fabs"), One), (Fdim, "fdim", None, Two),
        (Floor, "floor", Some("floor"), One), (Fma, "fma", Some("fma"), Three),
        (Fmax, "fmax", Some("maxnum"), Two), (Fmaximum, "fmaximum", Some("maximum"), Two),
        (Fmin, "fmin", Some("minnum"), Two), (Fminimum, "fminimum", Some("minimum"), Two),
        (Fmod, "fmod", None, Two), (Hypot, "hypot", None, Two),
        (Ldexp, "ldexp", Some("ldexp"), Scaled), (Lgamma, "lgamma", None, One),
        (Log, "log", Some("log"), One), (Log10, "log10", Some("log10"), One),
        (Log1p, "log1p", None, One), (Log2, "log2", Some("log2"), One), (Logb, "logb", None, One),
        (Mad, "mad", Some("fmuladd"), Three), (NextAfter, "nextafter", None, Two),
        (Pow, "pow", Some("pow"), Two), (Pow, "powr", Some("pow"), Two),
        (Pown, "pown", None, Scaled), (Remainder, "remainder", None, Two),
        (Rint, "rint", Some("rint"), One), (Rint, "nearbyint", Some("nearbyint"), One),
        (Rint, "roundeven", Some("roundeven"), One), (Round, "round", Some("round"), One),
        (Rsqrt, "rsqrt", None, One), (Ldexp, "scalbn", None, Scaled), (Sin, "sin", Some("sin"), One),
        (Sinh, "sinh", Some("sinh"), One), (Sqrt, "sqrt", Some("sqrt"), One),
        (Tan, "tan", Some("tan"), One), (Tanh, "tanh", Some("tanh"), One),
        (Tgamma, "tgamma", None, One), (Trunc, "trunc", Some("trunc"), One),
        (AcosPi, "acospi", None, One), (AsinPi, "asinpi", None, One), (AtanPi, "atanpi", None, One),
        (Atan2Pi, "atan2pi", None, Two), (CosPi, "cospi", None, One), (SinPi, "sinpi", None, One),
        (TanPi, "tanpi", None, One), (MaxMag, "maxmag", None, Two), (MinMag, "minmag", None, Two),
        (Rootn, "rootn", None, Scaled), (Ldexp, "scalbln", None, Scaled),
    ]
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    Intrinsic,
    C,
    OpenCl,
    /// OpenCL's `native_` and `half_`, which ask for speed.
    Native,
}

#[derive(Clone, Copy)]
pub struct Maths {
    pub function: MathsFunction,
    pub name: &'static str,
    /// Not every version of LLVM has it.
    pub intrinsic: Option<&'static str>,
    pub spelling: Spelling,
}

impl Maths {
    /// In OpenCL C, a scalar operand stands for all lanes.
    pub fn of(call: Call) -> Option<Maths> {
        let (ty, callee) = (call.ty(), call.callee());
        ty.scalar().float_bits()?;
        if !callee.is_declaration()
            || !call.is(Opcode::LLVMCall)
            || ty.is_scalable()
            || ty.count() > MAX_LANES
        {
            return None;
        }
        let whole = callee.name();
        let (spelling, spelled) = split(&whole, ty)?;
        let &(function, name, intrinsic, operands) =
            FUNCTIONS.iter().find(|row| match spelling {
                Spelling::Intrinsic => row.2 == Some(spelled),
                _ => row.1 == spelled,
            })?;
        let types = Vec::from_iter(call.arguments().map(Value::ty));
        let has_lanes = |own: &Type| own.lanes().is_none() || own.lanes() == ty.lanes();
        let are_floats =
            |count| types.len() == count && types.iter().all(|own| own.scalar() == ty.scalar());
        let fits = match operands {
            Operands::One => are_floats(1),
            Operands::Two => are_floats(2),
            Operands::Three => are_floats(3),
            Operands::Scaled => matches!(types[..], [number, exponent]
                if number == ty && matches!(exponent.scalar().int_bits(), Some(8 | 16 | 32 | 64))),
        };
        (fits && types.iter().all(has_lanes)).then_some(Maths {
            function,
            name,
            intrinsic,
            spelling,
        })
    }
}

/// The name without its mangling, its types, or C's suffix for a float.
fn split(whole: &str, ty: Type) -> Option<(Spelling, &str)> {
    if let Some(name) = whole.strip_prefix("llvm.") {
        return Some((Spelling::Intrinsic, name.split('.').next()?));
    }
    if let Some((name, _)) = mangling::split(whole) {
        let name = name.strip_prefix("__spirv_ocl_").unwrap_or(name);
        let native = name.strip_prefix("native_").or(name.strip_prefix("half_"));
        return Some(native.map_or((Spelling::OpenCl, name), |name| (Spelling::Native, name)));
    }
    let is_own_name = FUNCTIONS.iter().any(|row| row.1 == whole);
    let suffixed =
        whole.strip_suffix('f').filter(|_| !is_own_name && ty.scalar().float_bits() == Some(32));
    Some((Spelling::C, suffixed.unwrap_or(whole)))
}
