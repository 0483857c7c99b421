//! Gives a meaning to the functions of C's math library, and in a shader to those of OpenCL C.
//!
//! ```text
//! @expf(%x)  =>  @llvm.exp(%x)
//! @erff(%x)  =>  OpenCL's erf in a kernel, and a polynomial in a shader
//! ```

use crate::decode::mangling;
use crate::driver::Session;
use crate::ir::FloatPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::walk::{calls, replace_each};
use crate::ir::{Builder, Call, Definition, Effects, Type, Value};
use crate::rules::floats::Floats;
use crate::rules::lanes::spread;
use crate::target::spirv::Flavour;

#[derive(Clone, Copy)]
enum Meaning {
    Intrinsic(&'static str),
    Remainder,
    /// OpenCL has it under this name, and a shader has it as this formula.
    Formula(&'static str, fn(Floats, &[Value]) -> Value),
    /// OpenCL has it under this name, and a shader lacks it.
    OpenCl(&'static str),
}

/// Each with the number of its arguments, under a name that LLVM's intrinsic shares.
#[rustfmt::skip]
const SAME_NAME: &[(&str, usize)] = &[
    ("acos", 1), ("asin", 1), ("atan", 1), ("atan2", 2), ("ceil", 1), ("copysign", 2), ("cos", 1),
    ("cosh", 1), ("exp", 1), ("exp10", 1), ("exp2", 1), ("fabs", 1), ("floor", 1), ("fma", 3),
    ("log", 1), ("log10", 1), ("log2", 1), ("nearbyint", 1), ("pow", 2), ("rint", 1), ("round", 1),
    ("roundeven", 1), ("sin", 1), ("sinh", 1), ("sqrt", 1), ("tan", 1), ("tanh", 1), ("trunc", 1),
];

#[rustfmt::skip]
const ONLY_IN_OPENCL: &[(&str, usize)] = &[
    ("acosh", 1), ("asinh", 1), ("atanh", 1), ("erfc", 1), ("fdim", 2), ("hypot", 2), ("lgamma", 1),
    ("logb", 1), ("nextafter", 2), ("remainder", 2), ("tgamma", 1),
];

const OTHERS: &[(&str, usize, Meaning)] = {
    use Meaning::*;
    &[
        ("fmax", 2, Intrinsic("maxnum")),
        ("fmin", 2, Intrinsic("minnum")),
        ("mad", 3, Intrinsic("fmuladd")),
        ("powr", 2, Intrinsic("pow")),
        ("fmod", 2, Remainder),
        ("cbrt", 1, Formula("cbrt", cube_root)),
        ("erf", 1, Formula("erf", error_function)),
        ("expm1", 1, Formula("expm1", exp_minus_one)),
        ("log1p", 1, Formula("log1p", log_of_one_plus)),
        ("rsqrt", 1, Formula("rsqrt", |on, x| on.div(on.number(1.0), on.root(x[0])))),
    ]
};

pub fn run(session: &mut Session, function: Definition) {
    let flavour = session.flavour();
    let is_known = |&call: &Call| meaning(flavour, call).is_some();
    if !calls(function).any(|call| is_known(&call)) {
        return;
    }
    let builder = &session.builder;
    replace_each(builder, calls(function).filter(is_known), |call| {
        let (ty, on) = (call.ty(), Floats { builder, ty: call.ty() });
        let widened = |value: Value| {
            if value.ty() == ty { value } else { spread(builder, value, ty.lanes()) }
        };
        let arguments = Vec::from_iter(call.arguments().map(widened));
        Some(match meaning(flavour, call)? {
            Meaning::Intrinsic(name) => on.call(name, &arguments).with_flags_of(call),
            Meaning::Remainder => builder.binary(LLVMFRem, arguments[0], arguments[1]),
            Meaning::Formula(name, _) if flavour == Flavour::Kernel => {
                call_opencl(builder, name, &arguments)
            }
            Meaning::OpenCl(name) => call_opencl(builder, name, &arguments),
            Meaning::Formula(_, formula) => formula(on, &arguments),
        })
    });
}

fn meaning(flavour: Flavour, call: Call) -> Option<Meaning> {
    let (ty, callee) = (call.ty(), call.callee());
    let fits = |value: Value| value.ty() == ty || value.ty() == ty.scalar();
    let is_on_floats = ty.scalar().float_bits().is_some() && call.arguments().all(fits);
    if !callee.is_declaration() || !call.is(LLVMCall) || !is_on_floats || ty.is_scalable() {
        return None;
    }
    let whole = callee.name();
    let name = plain_name(flavour, &whole, ty)?;
    let same = SAME_NAME.iter().map(|&(name, count)| (name, count, Meaning::Intrinsic(name)));
    let in_opencl = if flavour == Flavour::Kernel { ONLY_IN_OPENCL } else { &[] };
    let in_opencl = in_opencl.iter().map(|&(name, count)| (name, count, Meaning::OpenCl(name)));
    let mut rows = same.chain(OTHERS.iter().copied()).chain(in_opencl);
    let found = rows.find(|row| row.0 == name && row.1 == call.arguments().len())?.2;
    // The formulas have the precision of a float.
    let is_too_coarse = matches!(found, Meaning::Formula(..))
        && flavour == Flavour::Shader
        && ty.scalar().float_bits() == Some(64);
    (!is_too_coarse).then_some(found)
}

/// Without the mangling of OpenCL C, which llc knows in a kernel, or C's suffix for a float.
fn plain_name(flavour: Flavour, whole: &str, ty: Type) -> Option<&str> {
    match (mangling::split(whole), ty.float_bits()) {
        (Some(_), _) if flavour == Flavour::Kernel => None,
        (Some((name, _)), _) => {
            let name = name.strip_prefix("__spirv_ocl_").unwrap_or(name);
            Some(name.trim_start_matches("native_").trim_start_matches("half_"))
        }
        (None, Some(32)) => whole.strip_suffix('f'),
        (None, Some(64)) => Some(whole),
        (None, _) => None,
    }
}

fn call_opencl(builder: &Builder, name: &str, arguments: &[Value]) -> Value {
    let (ty, count) = (arguments[0].ty(), arguments.len());
    let codes = if ty.float_bits() == Some(32) { "f" } else { "d" }.repeat(count);
    let (name, signature) =
        (format!("_Z{}{name}{codes}", name.len()), ty.function(&vec![ty; count]));
    builder.call(builder.module().declare(&name, signature, Effects::None), arguments).value()
}

/// Maclaurin's series near zero, and formula 7.1.26 of Abramowitz and Stegun elsewhere.
fn error_function(on: Floats, arguments: &[Value]) -> Value {
    const SERIES: [f64; 6] = [1.0, -1.0 / 3.0, 0.1, -1.0 / 42.0, 1.0 / 216.0, -1.0 / 1320.0];
    const TAIL: [f64; 6] = [0.0, 0.254829592, -0.284496736, 1.421413741, -1.453152027, 1.061405429];
    let (x, one) = (arguments[0], on.number(1.0));
    let (size, square) = (on.call("fabs", &[x]), on.mul(x, x));
    let series = SERIES.map(|term| term * std::f64::consts::FRAC_2_SQRT_PI);
    let near = on.mul(x, on.polynomial(&series, square));
    let t = on.div(one, on.polynomial(&[1.0, 0.3275911], size));
    let bell = on.call("exp", &[on.sub(on.number(0.0), square)]);
    let far = on.call("copysign", &[on.sub(one, on.mul(on.polynomial(&TAIL, t), bell)), x]);
    on.builder.select(on.test(LLVMRealOLT, size, 0.5), near, far)
}

/// Near zero the subtraction would cancel, so the series serves there.
fn exp_minus_one(on: Floats, arguments: &[Value]) -> Value {
    const SERIES: [f64; 7] =
        [1.0, 0.5, 1.0 / 6.0, 1.0 / 24.0, 1.0 / 120.0, 1.0 / 720.0, 1.0 / 5040.0];
    let x = arguments[0];
    let is_near = on.test(LLVMRealOLT, on.call("fabs", &[x]), 0.4);
    let far = on.sub(on.call("exp", &[x]), on.number(1.0));
    on.builder.select(is_near, on.mul(x, on.polynomial(&SERIES, x)), far)
}

/// Near zero this is twice the series for the hyperbolic arctangent of x / (2 + x).
fn log_of_one_plus(on: Floats, arguments: &[Value]) -> Value {
    const SERIES: [f64; 6] = [2.0, 2.0 / 3.0, 2.0 / 5.0, 2.0 / 7.0, 2.0 / 9.0, 2.0 / 11.0];
    let x = arguments[0];
    let ratio = on.div(x, on.add(x, on.number(2.0)));
    let near = on.mul(ratio, on.polynomial(&SERIES, on.mul(ratio, ratio)));
    let far = on.call("log", &[on.add(x, on.number(1.0))]);
    on.builder.select(on.test(LLVMRealOLT, on.call("fabs", &[x]), 0.5), near, far)
}

fn cube_root(on: Floats, x: &[Value]) -> Value {
    let root = on.call("pow", &[on.call("fabs", x), on.number(1.0 / 3.0)]);
    on.call("copysign", &[root, x[0]])
}
