//! Gives a meaning to the calls of maths functions.
//!
//! ```text
//! @expf(%x)  =>  @llvm.exp(%x)
//! @erff(%x)  =>  OpenCL's erf, or a formula on a target without that library
//! ```

mod error_function;
pub(super) mod exact;
pub(super) mod gamma;
mod scalarized;
mod series;
mod turns;

use crate::decode::maths::{Maths, MathsFunction, Spelling};
use crate::driver::Session;
use crate::ir::Opcode::*;
use crate::ir::walk::{calls, replace_each};
use crate::ir::{Builder, Call, Definition, FastMath, Value};
use crate::rules::floats::Floats;
use crate::rules::lanes::{join, slice, spread};
use crate::rules::opencl::call_library;
use crate::target::lacks::Lacks;
use std::f64::consts::PI;

type Formula = fn(Floats, &[Value]) -> Value;

pub fn run(session: &mut Session, function: Definition) {
    let (builder, lacks) = (&session.builder, session.lacks());
    if lacks.c_library {
        scalarized::join(builder, function);
    }
    replace_each(builder, calls(function), |call| rewrite(builder, lacks, call, Maths::of(call)?));
}

fn rewrite(builder: &Builder, lacks: Lacks, call: Call, maths: Maths) -> Option<Value> {
    let (ty, on) = (call.ty(), Floats { builder, ty: call.ty() });
    let lacks_library = match maths.function {
        MathsFunction::Tgamma | MathsFunction::Lgamma if on.width() == 64 => lacks.double_gamma,
        _ => lacks.maths_library,
    };
    let stays = match maths.spelling {
        Spelling::Intrinsic => maths.function != MathsFunction::Ldexp,
        Spelling::C => false,
        _ if call.ty().lanes().is_some_and(lacks.passed_vectors) => false,
        Spelling::OpenCl if call.ty().holds_bfloat() => false,
        // A host has only the functions of C.
        Spelling::OpenCl if !lacks.c_library => for_every_target(maths.function).is_none(),
        Spelling::OpenCl => !lacks.opencl_maths,
        Spelling::Native => !lacks_library,
    };
    if stays {
        return None;
    }
    let in_all_lanes = |own: Value| {
        if own.ty().lanes().is_some() { own } else { spread(builder, own, ty.lanes()) }
    };
    let given = || Vec::from_iter(call.arguments().map(in_all_lanes));
    let is_rough = maths.spelling == Spelling::Native || call.allows(FastMath::APPROXIMATE);
    let compute = |formula: Formula| match on.width() {
        16 if maths.function != MathsFunction::NextAfter => on.in_single_floats(&given(), formula),
        _ => formula(on, &given()),
    };
    if let Some(formula) = for_every_target(maths.function) {
        return Some(compute(formula));
    }
    match maths.intrinsic {
        Some(name) if builder.module().has_intrinsic(&format!("llvm.{name}")) => {
            let mut flags = call.fast_math();
            flags.set(FastMath::APPROXIMATE, is_rough);
            Some(on.call(name, &given()).with_fast_math(flags))
        }
        _ if maths.function == MathsFunction::Fmod => {
            Some(builder.binary(LLVMFRem, given()[0], given()[1]))
        }
        _ if lacks_library => without_library(maths.function, is_rough).map(compute),
        _ if lacks.opencl_maths => None,
        _ if ty.holds_bfloat() => {
            Some(on.in_single_floats(&given(), |on, given| in_pieces(on, lacks, maths.name, given)))
        }
        _ => Some(in_pieces(on, lacks, maths.name, &given())),
    }
}

/// Calls the target's library on the longest vectors that it takes.
fn in_pieces(on: Floats, lacks: Lacks, name: &str, given: &[Value]) -> Value {
    // On a host, OpenCL's own names mean its library only in a module of that language.
    let name = &if lacks.c_library { name.into() } else { format!("__spirv_ocl_{name}") };
    let builder = on.builder;
    let Some(lanes) = on.ty.lanes() else { return call_library(builder, name, given) };
    let (mut pieces, mut done) = (Vec::new(), 0);
    while done < lanes {
        let count = (2..=lanes - done).rfind(|&count| !(lacks.passed_vectors)(count)).unwrap_or(1);
        let own = given.iter().map(|&all| slice(builder, all, done..done + count));
        pieces.push(call_library(builder, name, &Vec::from_iter(own)));
        done += count;
    }
    join(builder, on.ty, &pieces)
}

fn for_every_target(function: MathsFunction) -> Option<Formula> {
    use MathsFunction::*;
    Some(match function {
        AcosPi => |on, x| in_half_turns(on, "acos", x),
        AsinPi => |on, x| in_half_turns(on, "asin", x),
        AtanPi => |on, x| in_half_turns(on, "atan", x),
        Atan2Pi => |on, x| in_half_turns(on, "atan2", x),
        CosPi => turns::cosine,
        SinPi => turns::sine,
        TanPi => turns::tangent,
        MaxMag => exact::larger,
        MinMag => exact::smaller,
        Rootn => series::whole_root,
        Fdim => exact::positive_difference,
        Ldexp => exact::scale,
        Logb => exact::exponent,
        NextAfter => exact::next_after,
        _ => return None,
    })
}

fn without_library(function: MathsFunction, is_rough: bool) -> Option<Formula> {
    use MathsFunction::*;
    Some(match function {
        Acosh => series::area_cosine,
        Asinh => series::area_sine,
        Atanh => series::area_tangent,
        Cbrt => series::cube_root,
        Erf if is_rough => error_function::rough,
        Erf => error_function::fine,
        Erfc => error_function::complement,
        Expm1 => series::exp_minus_one,
        Hypot => exact::hypotenuse,
        Lgamma => gamma::logarithm,
        Log1p => series::log_of_one_plus,
        Pown => series::whole_power,
        Remainder => exact::remainder,
        Rsqrt => |on, x| on.fine_div(on.number(1.0), on.fine_root(x[0])),
        Tgamma => gamma::gamma,
        _ => return None,
    })
}

/// Older versions of LLVM have no intrinsic for these angles.
fn in_half_turns(on: Floats, name: &str, given: &[Value]) -> Value {
    let angle = match on.builder.module().has_intrinsic(&format!("llvm.{name}")) {
        true => on.call(name, given),
        false => call_library(on.builder, name, given),
    };
    on.builder.binary(LLVMFDiv, angle, on.number(PI))
}
