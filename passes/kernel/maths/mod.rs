//! Maths on any number of lanes. Intel's library has only the widths of OpenCL C, and computes most
//! functions lane by lane.

mod names;
mod saturating;
mod series;

use crate::driver::Session;
use crate::ir::{Builder, Call, Effects, Function, Instruction, Opcode, Type, Value, counted_loop};
use crate::passes::formulas::float_extreme;
use crate::plan::region::Region;
use names::{Maths, Way};

/// The most lanes of a vector in OpenCL C.
const LIBRARY_LANES: u32 = 16;

pub fn is_known(call: Call) -> bool {
    Maths::of(call.instruction()).is_some()
}

pub fn lower(session: &mut Session, kernel: Function) {
    let found = kernel.instructions().filter_map(|at| Some((at, Maths::of(at)?)));
    for (at, maths) in found.collect::<Vec<(Instruction, Maths)>>().into_iter().rev() {
        session.begin(at);
        let arguments: Vec<Value> = match at.as_call() {
            Some(call) => call.arguments().collect(),
            None => at.operands().collect(),
        };
        let result = in_wide_enough_floats(&session.builder, at, maths, &arguments);
        session.replace(at, result);
    }
}

/// No function takes bfloat, and few take half.
fn in_wide_enough_floats(
    builder: &Builder,
    at: Instruction,
    maths: Maths,
    arguments: &[Value],
) -> Value {
    let ty = at.ty();
    let takes_half = matches!(maths.way, Way::Whole | Way::Extreme(_));
    if ty.scalar().float_bits() != Some(16) || (takes_half && !ty.holds_bfloat()) {
        return compute(builder, at, maths, arguments);
    }
    let wide = ty.with_scalar(ty.context().float(32));
    let widen = |&argument: &Value| {
        if argument.ty() == ty { builder.cast(Opcode::LLVMFPExt, argument, wide) } else { argument }
    };
    let arguments: Vec<Value> = arguments.iter().map(widen).collect();
    builder.cast(Opcode::LLVMFPTrunc, compute(builder, at, maths, &arguments), ty)
}

fn compute(builder: &Builder, at: Instruction, maths: Maths, arguments: &[Value]) -> Value {
    let is_single = arguments[0].ty().scalar().float_bits() == Some(32);
    match maths.way {
        Way::Whole => intrinsic(builder, maths.name, arguments),
        Way::Pieces => in_pieces(builder, maths.name, arguments),
        // The translator takes `llvm.maximum` for `fmax`, which drops a NaN and may give either zero.
        Way::Extreme(extreme) => float_extreme(builder, extreme, arguments[0], arguments[1]),
        Way::Power(base) if is_single => series::power(builder, base, arguments[0]),
        Way::Logarithm(base) if is_single => series::logarithm(builder, base, arguments[0]),
        Way::Tanh if is_single => series::tanh(builder, arguments[0]),
        Way::Saturating(opcode, signedness) => {
            saturating::compute(builder, opcode, signedness, arguments[0], arguments[1])
        }
        Way::Power(_) | Way::Logarithm(_) | Way::Tanh | Way::EachLane => {
            lane_by_lane(builder, at, maths.name, arguments)
        }
    }
}

fn intrinsic(builder: &Builder, name: &str, arguments: &[Value]) -> Value {
    builder.call_llvm(&format!("llvm.{name}"), &[arguments[0].ty()], arguments)
}

/// Calls an intrinsic on 16 lanes at a time, and on powers of two for the rest.
fn in_pieces(builder: &Builder, name: &str, arguments: &[Value]) -> Value {
    let ty = arguments[0].ty();
    let Some(lanes) = ty.lanes() else { return intrinsic(builder, name, arguments) };
    let (mut all, mut first) = (ty.undef(), 0);
    while first < lanes {
        let count = 1 << (lanes - first).min(LIBRARY_LANES).ilog2();
        let region = Region::contiguous(first, count);
        let part = |&argument: &Value| match argument.ty().lanes() {
            // SPIR-V has no vector of one lane.
            Some(_) if count == 1 => {
                builder.bitcast(builder.read_region(argument, region), ty.scalar())
            }
            Some(_) => builder.read_region(argument, region),
            None => argument,
        };
        let result = intrinsic(builder, name, &arguments.iter().map(part).collect::<Vec<Value>>());
        all = builder.write_region(all, builder.as_vector(result), region);
        first += count;
    }
    all
}

/// A loop, so that the kernel holds one copy of the library's code.
fn lane_by_lane(builder: &Builder, at: Instruction, name: &str, arguments: &[Value]) -> Value {
    let ty = arguments[0].ty();
    let Some(lanes) = ty.lanes() else { return library_call(builder, name, arguments) };
    let round = |index: Value, results: Option<Value>, _| {
        let lane = |&argument: &Value| {
            if argument.ty().lanes().is_some() {
                builder.extract_element(argument, index)
            } else {
                argument
            }
        };
        let result =
            library_call(builder, name, &arguments.iter().map(lane).collect::<Vec<Value>>());
        results.map(|results| builder.insert_element(results, result, index))
    };
    counted_loop(builder, at, builder.int(32, lanes.into()), Some(ty.zero()), round)
        .expect("a value is carried")
}

/// A scalar function of SPIR-V's OpenCL set, whose integer operands have 32 bits.
fn library_call(builder: &Builder, name: &str, arguments: &[Value]) -> Value {
    let narrow = |&argument: &Value| {
        if argument.ty().int_bits().is_some() {
            builder.sext_or_trunc(argument, 32)
        } else {
            argument
        }
    };
    let arguments: Vec<Value> = arguments.iter().map(narrow).collect();
    let types: Vec<Type> = arguments.iter().map(|argument| argument.ty()).collect();
    let code = |ty: &Type| match ty.float_bits() {
        Some(64) => 'd',
        Some(_) => 'f',
        None => 'i',
    };
    let plain = format!("__spirv_ocl_{name}");
    let mangled = format!("_Z{}{plain}{}", plain.len(), types.iter().map(code).collect::<String>());
    let callee = builder.module().declare(&mangled, types[0].function(&types), Effects::None);
    builder.call(callee, &arguments).value()
}
