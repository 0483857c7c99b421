//! Maths on any number of lanes. Intel's library has only the widths of OpenCL C, and computes most
//! functions lane by lane.

mod instructions;
mod names;
mod saturating;
mod series;

use crate::driver::Session;
use crate::ir::{Builder, Call, Definition, Effects, Instruction, Type, Value, with_branches};
use crate::rules::floats::Floats;
use crate::rules::formulas::float_extreme;
use crate::target::cpu::Cpu;
use crate::target::faults::Fault;
pub use instructions::count_ones;
use names::{Maths, Way};

pub fn is_known(call: Call) -> bool {
    Maths::of(call.instruction()).is_some()
}

pub fn lower(session: &mut Session, kernel: Definition) {
    let found = kernel.instructions().filter_map(|at| Some((at, Maths::of(at)?)));
    for (at, maths) in found.collect::<Vec<(Instruction, Maths)>>().into_iter().rev() {
        session.begin(at);
        let arguments: Vec<Value> = match at.as_call() {
            Some(call) => call.arguments().collect(),
            None => at.operands().collect(),
        };
        let on = Floats { builder: &session.builder, ty: at.ty() };
        let result = if needs_single_floats(maths, at.ty()) {
            on.in_single_floats(&arguments, |on, given| compute(on, session.cpu, at, maths, given))
        } else {
            compute(on, session.cpu, at, maths, &arguments)
        };
        session.replace(at, result);
    }
}

/// No function takes bfloat, and few take half.
fn needs_single_floats(maths: Maths, ty: Type) -> bool {
    use Way::*;
    let takes_half =
        matches!(maths.way, Instruction(_) | Fused | MultiplyAdd | CopySign | Extreme(_));
    ty.holds_bfloat() || ty.scalar().float_bits() == Some(16) && !takes_half
}

/// `on` is for the type of the result, which for some functions holds integers.
fn compute(on: Floats, cpu: &Cpu, at: Instruction, maths: Maths, arguments: &[Value]) -> Value {
    let (builder, x) = (on.builder, arguments[0]);
    let is_single = x.ty().scalar().float_bits() == Some(32);
    match maths.way {
        Way::Magnitude => instructions::call(builder, "absi", &[x]),
        Way::Instruction(name) => instructions::call(builder, name, arguments),
        Way::Fused => instructions::fused(on, cpu, at, [x, arguments[1], arguments[2]]),
        Way::MultiplyAdd => instructions::multiply_add(on, cpu, [x, arguments[1], arguments[2]]),
        Way::CopySign => on.copy_sign(x, arguments[1]),
        Way::Rounding(rounding) => instructions::whole(on, rounding, x),
        Way::Quotient => instructions::quotient(on, cpu, x, arguments[1]),
        Way::Remainder if Fault::MissingLibrary.affects(cpu) => {
            on.exact_remainder(at, x, arguments[1])
        }
        Way::Root => instructions::root(on, cpu, at, x),
        Way::CountOnes => instructions::count_ones(builder, x),
        Way::ReverseBytes => instructions::reverse_bytes(builder, x),
        // The translator takes `llvm.maximum` for `fmax`, which drops a NaN and may give either zero.
        Way::Extreme(extreme) => float_extreme(builder, extreme, x, arguments[1]),
        Way::Power(base) if is_single => series::power(builder, cpu, base, x),
        Way::Logarithm(base) if is_single => series::logarithm(builder, cpu, base, x),
        Way::Tanh if is_single => series::tanh(builder, cpu, x),
        Way::Saturating(opcode, signedness) => {
            saturating::compute(builder, opcode, signedness, x, arguments[1])
        }
        Way::Power(_) | Way::Logarithm(_) | Way::Tanh | Way::Remainder | Way::EachLane => {
            lane_by_lane(builder, at, maths.name, arguments)
        }
    }
}

/// A loop, so that the kernel holds one copy of the library's code.
fn lane_by_lane(builder: &Builder, at: Instruction, name: &str, arguments: &[Value]) -> Value {
    let ty = arguments[0].ty();
    let Some(lanes) = ty.lanes() else { return library_call(builder, name, arguments) };
    let round = |index: Value, results: Value| {
        let lane = |&argument: &Value| {
            if argument.ty().lanes().is_some() {
                builder.extract_element(argument, index)
            } else {
                argument
            }
        };
        let result =
            library_call(builder, name, &arguments.iter().map(lane).collect::<Vec<Value>>());
        builder.insert_element(results, result, index)
    };
    with_branches(builder, at, |flow| flow.fold(builder.int(32, lanes.into()), ty.zero(), round))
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
