//! The functions that are one instruction of the hardware, or a few. Intel's library is not used for
//! them: IGC 1.0.12504 lacks it, and the current one loses the signs of zeros (`Fault::Rounding`).

use crate::decode::maths::{Maths, MathsFunction};
use crate::decode::precision::{exact_reciprocal, may_be_inexact, may_be_unfused, splat_real};
use crate::ir::Opcode::*;
use crate::ir::{Builder, Effects, FastMath, Instruction, Value};
use crate::plan::region::Region;
use crate::rules::floats::{Floats, Rounding};
use crate::rules::formulas::{by_constant, width};
use crate::target::cpu::Cpu;
use crate::target::faults::Fault;

pub fn call(builder: &Builder, name: &'static str, arguments: &[Value]) -> Value {
    let ty = arguments[0].ty();
    let overloads = if matches!(name, "fmin" | "fmax") { &[ty; 2][..] } else { &[ty] };
    builder.call_genx(name, Effects::None, overloads, ty, arguments).value()
}

/// Avoids `Fault::ApproximateQuotient`.
pub fn quotient(on: Floats, cpu: &Cpu, x: Value, y: Value) -> Value {
    match exact_reciprocal(y) {
        Some(factor) => on.mul(x, factor),
        None if on.width() == 32 && Fault::EmulatedQuotient.affects(cpu) => on.exact_quotient(x, y),
        None => exact(on, cpu, "ieee.div", &[x, y]),
    }
}

/// A quotient by a root, if neither need be exact.
pub fn over_root(on: Floats, quotient: Instruction) -> Option<Value> {
    let (top, root) = (quotient.operand(0), quotient.operand(1).as_call()?);
    let is_root = Maths::of(root)?.function == MathsFunction::Sqrt;
    if !is_root || on.width() == 64 || !may_be_inexact(quotient) || !may_be_inexact(*root) {
        return None;
    }
    let inverse = call(on.builder, "rsqrt", &[root.operand(0)]);
    Some(match splat_real(top) {
        Some(1.0) => inverse,
        _ => on.mul(top, inverse).with_flags_of(quotient),
    })
}

pub fn root(on: Floats, cpu: &Cpu, at: Instruction, x: Value) -> Value {
    let approximate = |on: Floats, x: Value| call(on.builder, "sqrt", &[x]);
    match on.width() {
        32 if may_be_inexact(at) => approximate(on, x),
        32 if Fault::EmulatedQuotient.affects(cpu) => on.exact_root(x, approximate),
        _ => exact(on, cpu, "ieee.sqrt", &[x]),
    }
}

/// Avoids `Fault::ShortQuotient` by lanes that fill whole registers.
fn exact(on: Floats, cpu: &Cpu, name: &'static str, arguments: &[Value]) -> Value {
    let (builder, count) = (on.builder, on.ty.count());
    let lanes = count.next_multiple_of(cpu.register_lanes());
    if lanes == count || !Fault::ShortQuotient.affects(cpu) {
        return call(builder, name, arguments);
    }
    let own = Region::contiguous(0, count);
    let pad =
        |&x: &Value| builder.write_region(on.ty.vector(lanes).real(1.0), builder.as_vector(x), own);
    let padded = call(builder, name, &Vec::from_iter(arguments.iter().map(pad)));
    builder.bitcast(builder.read_region(padded, own), on.ty)
}

pub fn whole(on: Floats, rounding: Rounding, x: Value) -> Value {
    let instruction = |name| call(on.builder, name, &[x]);
    match rounding {
        _ if on.width() == 64 => on.whole(rounding, x, on.cut(x)),
        Rounding::Down => instruction("rndd"),
        Rounding::Up => instruction("rndu"),
        Rounding::TowardZero => instruction("rndz"),
        Rounding::NearestEven => instruction("rnde"),
        Rounding::NearestAway => on.whole(rounding, x, instruction("rndz")),
    }
}

/// `llvm.fma`, which must round once. For halves that avoids `Fault::FusedHalves`.
pub fn fused(on: Floats, cpu: &Cpu, at: Instruction, [x, y, z]: [Value; 3]) -> Value {
    if !may_be_unfused(at) && (Fault::MissingLibrary.affects(cpu) || on.width() == 16) {
        on.exact_fma(x, y, z)
    } else {
        multiply_add(on, cpu, [x, y, z])
    }
}

/// The back end fuses it in either form.
pub fn multiply_add(on: Floats, cpu: &Cpu, [x, y, z]: [Value; 3]) -> Value {
    if !Fault::MissingLibrary.affects(cpu) {
        return on.call("fma", &[x, y, z]);
    }
    let product = on.mul(x, y).with_fast_math(FastMath::CONTRACT);
    on.add(product, z).with_fast_math(FastMath::CONTRACT)
}

/// The hardware counts in at most 32 bits.
pub fn count_ones(builder: &Builder, x: Value) -> Value {
    let count = |part: Value| {
        let dwords = builder.zext_or_trunc(part, 32);
        builder.call_genx("cbit", Effects::None, &[dwords.ty(); 2], dwords.ty(), &[dwords]).value()
    };
    let ones = match width(x) {
        64 => builder.add(count(x), count(by_constant(builder, LLVMLShr, x, 32))),
        _ => count(x),
    };
    builder.zext_or_trunc(ones, width(x))
}

pub fn reverse_bytes(builder: &Builder, x: Value) -> Value {
    let size = width(x) as i32 / 8;
    let bytes =
        builder.bitcast_unfolded(x, builder.int_type(8).vector(size as u32 * x.ty().count()));
    let mask = Vec::from_iter((0..bytes.ty().count() as i32).map(|at| at ^ (size - 1)));
    builder.bitcast_unfolded(builder.shuffle(bytes, bytes.ty().undef(), &mask), x.ty())
}
