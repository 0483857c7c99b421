//! dpas gives `C + A * B`. The matrices are unpacked to doubles, in which integer sums are exact.

use super::frame::{Frame, Slot, reload};
use super::maths::{from_bfloat, to_bfloat};
use super::{runtime, with_junk};
use crate::decode::{Refusal, dpas};
use crate::ir::Opcode::{self, *};
use crate::ir::{Builder, Call, IntPredicate, Type, Value};
use crate::target::cpu::CPUS;
use crate::target::dpas::{Precision, Product, Sum};

pub fn decode(call: Call, name: &str) -> Result<Product, Refusal> {
    let product = dpas::decode(call, name)?;
    // Cpus differ in the number of columns, and the newer ones have more precisions.
    let has_columns = |lanes: u32| lanes * product.rows == product.result.1;
    let cpus = CPUS.iter().filter(|cpu| has_columns(cpu.register_lanes()));
    let verdicts = cpus.map(|cpu| product.expect_legal(cpu));
    let no_columns = || Err("each row of the result must have 8 or 16 elements".into());
    verdicts.reduce(Result::or).unwrap_or_else(no_columns).map(|()| product)
}

pub fn emit(builder: &Builder, frame: &mut Frame, call: Call, product: &Product) -> Value {
    let operand = |at: usize| with_junk(builder, call.operand(at));
    let (rows, inner, columns) = (product.rows, product.inner(), product.result.1 / product.rows);
    let b_at = usize::from(product.accumulator.is_some());
    // A dword of B holds neighbours in a column.
    let in_dword = 32 / product.b.bits;
    let place_in_b = |at: u32| {
        let (row, column) = (at / columns, at % columns);
        (row / in_dword * columns + column) * in_dword + row % in_dword
    };
    let a = unpack(builder, operand(b_at + 1), product.a, (0..rows * inner).collect());
    let b =
        unpack(builder, operand(b_at), product.b, (0..inner * columns).map(place_in_b).collect());
    let sums = call.ty().with_scalar(a.ty().scalar());
    let c = match product.accumulator {
        None => sums.zero(),
        Some((Sum::Int, _)) => builder.cast(LLVMSIToFP, operand(0), sums),
        Some((Sum::Bfloat, _)) => to_doubles(builder, from_bfloat(builder, operand(0))),
        Some((Sum::Float | Sum::Half, _)) => to_doubles(builder, operand(0)),
    };
    let [c, a, b] = [(0, c), (1, a), (2, b)]
        .map(|(number, matrix)| frame.spill(builder, Slot::Matrix(number), matrix));
    let sizes = [rows, inner, columns].map(|size| builder.int(64, size.into()));
    runtime::perform(builder, "multiply", &[[c, a, b], sizes].concat());
    narrow(builder, reload(builder, c, sums), product.result.0, call.ty())
}

fn floats(like: Value, bits: u32) -> Type {
    like.ty().with_scalar(like.ty().context().float(bits))
}

fn to_doubles(builder: &Builder, mut value: Value) -> Value {
    // In two steps, since a host's library may lack the direct one from half.
    for bits in [32, 64] {
        if value.ty().scalar().float_bits() < Some(bits) {
            value = builder.cast(LLVMFPExt, value, floats(value, bits));
        }
    }
    value
}

fn narrow(builder: &Builder, sums: Value, sum: Sum, result: Type) -> Value {
    let single = || builder.cast(LLVMFPTrunc, sums, floats(sums, 32));
    match sum {
        Sum::Int => {
            let qwords = sums.ty().with_scalar(builder.int_type(64));
            builder.zext_or_trunc(builder.cast(LLVMFPToSI, sums, qwords), 32)
        }
        Sum::Float => single(),
        Sum::Half => builder.cast(LLVMFPTrunc, single(), result),
        Sum::Bfloat => builder.bitcast(to_bfloat(builder, single()), result),
    }
}

/// The numbers at `places` of packed dwords, as doubles.
fn unpack(builder: &Builder, dwords: Value, precision: &Precision, places: Vec<u32>) -> Value {
    let (bits, in_dword) = (precision.bits, 32 / precision.bits);
    let holders: Vec<i32> = places.iter().map(|place| (place / in_dword) as i32).collect();
    let above = places.iter().map(|place| i64::from(32 - bits - place % in_dword * bits));
    let spread = builder.shuffle(dwords, dwords.ty().undef(), &holders);
    let by = |opcode: Opcode, value: Value, constant: i64| {
        builder.binary(opcode, value, spread.ty().constant(constant))
    };
    // Each number is now at the top of a dword of its own.
    let shifted = builder.binary(LLVMShl, spread, builder.int_type(32).constants(above));
    let top = by(LLVMAnd, shifted, -1 << (32 - bits));
    let as_half = |top: Value| {
        let words = builder.zext_or_trunc(by(LLVMLShr, top, 16), 16);
        to_doubles(builder, builder.bitcast(words, floats(top, 16)))
    };
    // A float with a shorter exponent is a half once the exponent is padded, but for its bias.
    let small_float = |exponent_bits: i64| {
        let magnitude = by(LLVMLShr, by(LLVMAnd, top, i32::MAX.into()), 5 - exponent_bits);
        let half = as_half(builder.binary(LLVMOr, by(LLVMAnd, top, i32::MIN.into()), magnitude));
        let bias = (1 << (exponent_bits - 1)) - 1;
        builder.binary(LLVMFMul, half, half.ty().real(2f64.powi(15 - bias)))
    };
    let integers = |shift: Opcode| {
        builder.cast(LLVMSIToFP, by(shift, top, (32 - bits).into()), floats(top, 64))
    };
    match precision.name {
        "u2" | "u4" | "u8" => integers(LLVMLShr),
        "s2" | "s4" | "s8" => integers(LLVMAShr),
        // Both are the top 19 bits of a float, or fewer.
        "bf16" | "tf32" => {
            to_doubles(builder, builder.bitcast(by(LLVMAnd, top, -1 << 13), floats(top, 32)))
        }
        "fp16" | "bf8" => as_half(top),
        "e2m1" => small_float(2),
        "hf8" => {
            let all_ones = top.ty().constant(0x7F << 24);
            let magnitude = builder.binary(LLVMAnd, top, all_ones);
            let is_nan = builder.compare(IntPredicate::LLVMIntEQ, magnitude, all_ones);
            builder.select(is_nan, floats(top, 64).real(f64::NAN), small_float(4))
        }
        name => unreachable!("the precision {name}"),
    }
}
