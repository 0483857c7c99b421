//! Maths on any number of lanes. Intel's library has only the widths of OpenCL C, and computes most
//! functions lane by lane.

mod instructions;
mod series;

use crate::decode::intrinsic::{IntegerIntrinsic, LlvmIntrinsic};
use crate::decode::maths::{Maths, MathsFunction, Spelling};
use crate::decode::precision::may_be_inexact;
use crate::driver::Session;
use crate::ir::contents::is_odd_int;
use crate::ir::{Builder, Definition, Instruction, Opcode, Value, with_branches};
use crate::rules::floats::{Floats, Rounding};
use crate::rules::opencl::call_library;
use crate::target::cpu::Cpu;
use crate::target::faults::Fault;
pub use instructions::count_ones;
use std::f64::consts::E;

pub fn lower(session: &mut Session, kernel: Definition) {
    for at in Vec::from_iter(kernel.instructions()).into_iter().rev() {
        session.begin(at);
        if let Some(new) = rewrite(&session.builder, session.cpu, at) {
            session.replace(at, new);
        }
    }
}

fn rewrite(builder: &Builder, cpu: &Cpu, at: Instruction) -> Option<Value> {
    let (ty, on) = (at.ty(), Floats { builder, ty: at.ty() });
    if ty.is_scalable() {
        return None;
    }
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
    let is_short = ty.scalar().float_bits()? == 16;
    let in_floats = |given: &[Value], formula: &dyn Fn(Floats, &[Value]) -> Value| {
        if is_short { on.in_single_floats(given, formula) } else { formula(on, given) }
    };
    let operands = Vec::from_iter(at.operands());
    Some(match at.opcode()? {
        Opcode::LLVMFDiv if !may_be_inexact(at) => {
            in_floats(&operands, &|on, x| instructions::quotient(on, cpu, x[0], x[1]))
        }
        Opcode::LLVMFRem if Fault::MissingLibrary.affects(cpu) => {
            in_floats(&operands, &|on, x| on.exact_remainder(at, x[0], x[1]))
        }
        Opcode::LLVMFRem => in_floats(&operands, &|_, x| lane_by_lane(builder, at, "fmod", x)),
        _ => {
            use MathsFunction::*;
            let maths =
                Maths::of(at.as_call()?).filter(|maths| maths.spelling != Spelling::Native)?;
            let given = &operands[..operands.len() - 1];
            match maths.function {
                Fabs => instructions::call(builder, "absf", given),
                Fmin => instructions::call(builder, "fmin", given),
                Fmax => instructions::call(builder, "fmax", given),
                Fma => instructions::fused(on, cpu, at, [given[0], given[1], given[2]]),
                Mad => instructions::multiply_add(on, cpu, [given[0], given[1], given[2]]),
                _ => in_floats(given, &|on, given| compute(on, cpu, at, maths, given)),
            }
        }
    })
}

/// For floats and doubles.
fn compute(on: Floats, cpu: &Cpu, at: Instruction, maths: Maths, given: &[Value]) -> Value {
    use MathsFunction::*;
    let (builder, x, is_single) = (on.builder, given[0], on.width() == 32);
    match maths.function {
        Floor => instructions::whole(on, Rounding::Down, x),
        Ceil => instructions::whole(on, Rounding::Up, x),
        Trunc => instructions::whole(on, Rounding::TowardZero, x),
        Rint => instructions::whole(on, Rounding::NearestEven, x),
        Round => instructions::whole(on, Rounding::NearestAway, x),
        Sqrt => instructions::root(on, cpu, at, x),
        Rsqrt if is_single => instructions::call(builder, "rsqrt", &[x]),
        Exp if is_single => series::power(builder, cpu, E, x),
        Exp2 if is_single => series::power(builder, cpu, 2.0, x),
        Exp10 if is_single => series::power(builder, cpu, 10.0, x),
        Log if is_single => series::logarithm(builder, cpu, E, x),
        Log2 if is_single => series::logarithm(builder, cpu, 2.0, x),
        Log10 if is_single => series::logarithm(builder, cpu, 10.0, x),
        Tanh if is_single => series::tanh(builder, cpu, x),
        _ => lane_by_lane(builder, at, maths.name, given),
    }
}

/// A loop, so that the kernel holds one copy of the library's code.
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
