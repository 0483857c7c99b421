//! Maths on any number of lanes. Intel's library has only the widths of OpenCL C, and computes most
//! functions lane by lane.

mod arcs;
mod conversions;
mod functions;
mod hardware;
mod instructions;
mod padding;
mod powers;
mod quotients;
mod sines;

use crate::decode::intrinsic::{IntegerIntrinsic, LlvmIntrinsic};
use crate::decode::maths::{Maths, MathsFunction};
use crate::decode::precision::{exact_reciprocal, may_be_inexact};
use crate::driver::Session;
use crate::ir::contents::is_odd_int;
use crate::ir::{Builder, Definition, Instruction, Opcode, Value, with_branches};
use crate::rules::floats::{Floats, Rounding};
use crate::rules::opencl::call_library;
use crate::target::cpu::Cpu;
use crate::target::faults::Fault;
pub use instructions::count_ones;

/// The formulas are written with intrinsics and quotients that the second round lowers.
pub fn lower(session: &mut Session, kernel: Definition) {
    for round in [write_out, choose_instruction] {
        for at in Vec::from_iter(kernel.instructions()).into_iter().rev() {
            if at.ty().is_scalable() {
                continue;
            }
            session.begin(at);
            if let Some(new) = round(&session.builder, session.cpu, at) {
                session.replace(at, new);
            }
        }
    }
    session.erase_orphans();
    padding::run(&session.builder, session.cpu, kernel);
}

/// Computes halves as floats.
fn in_floats(on: Floats, given: &[Value], formula: impl Fn(Floats, &[Value]) -> Value) -> Value {
    if on.width() == 16 { on.in_single_floats(given, formula) } else { formula(on, given) }
}

fn write_out(builder: &Builder, cpu: &Cpu, at: Instruction) -> Option<Value> {
    let on = Floats { builder, ty: at.ty() };
    if on.ty.scalar().float_bits().is_none() {
        return conversions::rewrite(builder, at);
    }
    if at.is(Opcode::LLVMFRem) {
        return Some(on.exact_remainder(at, at.operand(0), at.operand(1)));
    }
    let branching = |given: &[Value], formula: &dyn Fn(Floats, &[Value]) -> Value| {
        in_floats(on, given, |on, given| padding::around(on, cpu, given, formula))
    };
    // The short quotients and roots need a fused product.
    let may_be_short =
        on.width() < 64 && !may_be_inexact(at) && !Fault::MissingLibrary.affects(cpu);
    if at.is(Opcode::LLVMFDiv) {
        let given = [at.operand(0), at.operand(1)];
        if !may_be_short || exact_reciprocal(given[1]).is_some() {
            return instructions::over_root(on, at);
        }
        return Some(branching(&given, &|on, x| quotients::quotient(on, at, x[0], x[1])));
    }
    let call = at.as_call()?;
    let function = Maths::of(call)?.function;
    if function == MathsFunction::Sqrt && may_be_short {
        return Some(branching(&[at.operand(0)], &|on, x| quotients::root(on, at, x[0])));
    }
    functions::has_formula(function).then(|| {
        let given = Vec::from_iter(call.arguments());
        let formula = |on: Floats, given: &[Value]| functions::formula(on, at, function, given);
        match on.width() < 64 && functions::branches(at, function) {
            true => branching(&given, &formula),
            false => in_floats(on, &given, formula),
        }
    })
}

fn choose_instruction(builder: &Builder, cpu: &Cpu, at: Instruction) -> Option<Value> {
    let (ty, on) = (at.ty(), Floats { builder, ty: at.ty() });
    if let Some(LlvmIntrinsic::Integer(intrinsic)) = LlvmIntrinsic::of(at) {
        return match intrinsic {
            _ if is_odd_int(ty.scalar()) => None,
            IntegerIntrinsic::Abs => Some(instructions::call(builder, "absi", &[at.operand(0)])),
            IntegerIntrinsic::CountOnes => Some(count_ones(builder, at.operand(0))),
            IntegerIntrinsic::ReverseBytes => {
                Some(instructions::reverse_bytes(builder, at.operand(0)))
            }
            _ => None,
        };
    }
    ty.scalar().float_bits()?;
    if at.is(Opcode::LLVMFDiv) && !may_be_inexact(at) {
        let given = [at.operand(0), at.operand(1)];
        return Some(in_floats(on, &given, |on, x| instructions::quotient(on, cpu, x[0], x[1])));
    }
    let call = at.as_call()?;
    let (maths, given) = (Maths::of(call)?, &Vec::from_iter(call.arguments())[..]);
    use MathsFunction::*;
    Some(match maths.function {
        CopySign => on.copy_sign(given[0], given[1]),
        Fabs => instructions::call(builder, "absf", given),
        Fmin => instructions::call(builder, "fmin", given),
        Fmax => instructions::call(builder, "fmax", given),
        Fma => instructions::fused(on, cpu, at, [given[0], given[1], given[2]]),
        Mad => instructions::multiply_add(on, cpu, [given[0], given[1], given[2]]),
        _ => in_floats(on, given, |on, given| compute(on, cpu, at, maths, given)),
    })
}

/// For floats and doubles.
fn compute(on: Floats, cpu: &Cpu, at: Instruction, maths: Maths, given: &[Value]) -> Value {
    use MathsFunction::*;
    let (builder, x) = (on.builder, given[0]);
    match maths.function {
        Floor => instructions::whole(on, Rounding::Down, x),
        Ceil => instructions::whole(on, Rounding::Up, x),
        Trunc => instructions::whole(on, Rounding::TowardZero, x),
        Rint => instructions::whole(on, Rounding::NearestEven, x),
        Round => instructions::whole(on, Rounding::NearestAway, x),
        Sqrt => instructions::root(on, cpu, at, x),
        _ => lane_by_lane(builder, at, maths.name, given),
    }
}

/// For the gamma functions of doubles. A loop, so that the kernel holds one copy of the library's code.
fn lane_by_lane(builder: &Builder, at: Instruction, name: &str, arguments: &[Value]) -> Value {
    let (ty, name) = (arguments[0].ty(), &format!("__spirv_ocl_{name}"));
    let Some(lanes) = ty.lanes() else { return call_library(builder, name, arguments) };
    let round = |index: Value, results: Value| {
        let lane = |&argument: &Value| {
            if argument.ty().lanes().is_some() {
                builder.extract_element(argument, index)
            } else {
                argument
            }
        };
        let result =
            call_library(builder, name, &arguments.iter().map(lane).collect::<Vec<Value>>());
        builder.insert_element(results, result, index)
    };
    with_branches(builder, at, |flow| flow.fold(builder.int(32, lanes.into()), ty.zero(), round))
}
