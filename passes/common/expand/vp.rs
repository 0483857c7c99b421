//! The `llvm.vp.*` calls that neither touch memory nor reduce. A disabled lane of their result is
//! poison, so all lanes are computed, and only a division must keep away from the disabled ones.

use super::compress::{from_registers, register_bytes, to_registers};
use super::{Decoded, find};
use crate::decode::comparison::{FLOAT_TESTS, INTEGER_TESTS, test_of};
use crate::decode::{Refusal, expect_arguments, expect_bytes_within_limit};
use crate::driver::Session;
use crate::ir::Opcode::{self, *};
use crate::ir::predicate::{below_length, without_undefined_lanes};
use crate::ir::{Builder, Call, IntPredicate, Module, Value};
use crate::plan::region::Region;

#[derive(Clone, Copy)]
pub enum Predicated {
    Binary(Opcode),
    Division(Opcode),
    Cast(Opcode),
    Negate,
    CompareIntegers,
    CompareFloats,
    Select,
    Merge,
    Splat,
    Reverse,
    Splice,
    /// LLVM's intrinsic of this name, without the mask and the length.
    Twin(&'static str),
}

#[rustfmt::skip]
const INSTRUCTIONS: [(&str, Predicated); 37] = {
    use Predicated::*;
    [
        ("add", Binary(LLVMAdd)), ("sub", Binary(LLVMSub)), ("mul", Binary(LLVMMul)),
        ("and", Binary(LLVMAnd)), ("or", Binary(LLVMOr)), ("xor", Binary(LLVMXor)),
        ("shl", Binary(LLVMShl)), ("lshr", Binary(LLVMLShr)), ("ashr", Binary(LLVMAShr)),
        ("fadd", Binary(LLVMFAdd)), ("fsub", Binary(LLVMFSub)), ("fmul", Binary(LLVMFMul)),
        ("fdiv", Binary(LLVMFDiv)), ("frem", Binary(LLVMFRem)), ("fneg", Negate),
        ("udiv", Division(LLVMUDiv)), ("sdiv", Division(LLVMSDiv)),
        ("urem", Division(LLVMURem)), ("srem", Division(LLVMSRem)),
        ("trunc", Cast(LLVMTrunc)), ("zext", Cast(LLVMZExt)), ("sext", Cast(LLVMSExt)),
        ("fptrunc", Cast(LLVMFPTrunc)), ("fpext", Cast(LLVMFPExt)),
        ("fptoui", Cast(LLVMFPToUI)), ("fptosi", Cast(LLVMFPToSI)),
        ("uitofp", Cast(LLVMUIToFP)), ("sitofp", Cast(LLVMSIToFP)),
        ("ptrtoint", Cast(LLVMPtrToInt)), ("inttoptr", Cast(LLVMIntToPtr)),
        ("icmp", CompareIntegers), ("fcmp", CompareFloats), ("select", Select), ("merge", Merge),
        ("splat", Splat), ("reverse", Reverse), ("splice", Splice),
    ]
};

#[rustfmt::skip]
const TWINS: &[&str] = &[
    "smin", "smax", "umin", "umax", "abs", "bswap", "bitreverse", "ctpop", "ctlz", "cttz", "fshl",
    "fshr", "sadd.sat", "uadd.sat", "ssub.sat", "usub.sat", "fabs", "sqrt", "fma", "fmuladd",
    "copysign", "minnum", "maxnum", "minimum", "maximum", "ceil", "floor", "round", "roundeven",
    "roundtozero", "rint", "nearbyint", "lrint", "llrint", "is.fpclass",
];

pub fn decode(module: Module, call: Call, name: &str) -> Decoded<Predicated> {
    let name = name.strip_prefix("vp.")?;
    let twin = || TWINS.iter().copied().find(|twin| super::has_stem(name, twin));
    let operation = find(&INSTRUCTIONS, name).map(|row| row.1);
    let operation = operation.or_else(|| twin().map(Predicated::Twin))?;
    Some(check(module, call, operation).map(|()| operation))
}

fn check(module: Module, call: Call, operation: Predicated) -> Result<(), Refusal> {
    // LLVM's verifier has checked the types of those that it knows.
    if !call.callee().is_known_intrinsic() {
        return Err("this version of LLVM has no such intrinsic".into());
    }
    expect_arguments(call, call.arguments().len())?;
    match operation {
        Predicated::CompareIntegers => test_of(call, &INTEGER_TESTS).map(drop),
        Predicated::CompareFloats => test_of(call, &FLOAT_TESTS).map(drop),
        Predicated::Reverse | Predicated::Splice => {
            let bytes = register_bytes(module, call.ty())?;
            expect_bytes_within_limit(2 * u64::from(bytes) * u64::from(call.ty().count()))
        }
        _ => Ok(()),
    }
}

pub fn lower(session: &mut Session, call: Call, operation: Predicated) {
    let (builder, ty) = (&session.builder, call.ty());
    let given: Vec<Value> = call.arguments().collect();
    let length = given[given.len() - 1];
    let enabled = |mask: Value| below_length(builder, without_undefined_lanes(mask), length);
    let result = match operation {
        Predicated::Binary(opcode) => builder.binary(opcode, given[0], given[1]),
        Predicated::Division(opcode) => {
            let divisor = builder.select(enabled(given[2]), given[1], ty.constant(1));
            builder.binary(opcode, given[0], divisor)
        }
        Predicated::Cast(opcode) => builder.cast(opcode, given[0], ty),
        Predicated::Negate => builder.negate_float(given[0]),
        Predicated::CompareIntegers => {
            let test = test_of(call, &INTEGER_TESTS).expect("a checked test");
            builder.compare(test, given[0], given[1])
        }
        Predicated::CompareFloats => {
            let test = test_of(call, &FLOAT_TESTS).expect("a checked test");
            builder.compare_floats(test, given[0], given[1])
        }
        Predicated::Select => builder.select(given[0], given[1], given[2]),
        Predicated::Merge => builder.select(enabled(given[0]), given[1], given[2]),
        Predicated::Splat => builder.splat(given[0], ty.count()),
        Predicated::Reverse => reverse(builder, given[0], length),
        Predicated::Splice => splice(builder, [given[0], given[1]], given[2], given[4]),
        Predicated::Twin(name) => {
            let (name, overloads) = match name {
                "roundtozero" => ("trunc", vec![ty]),
                "lrint" | "llrint" => (name, vec![ty, given[0].ty()]),
                "is.fpclass" => (name, vec![given[0].ty()]),
                _ => (name, vec![ty]),
            };
            builder.call_llvm(&format!("llvm.{name}"), &overloads, &given[..given.len() - 2])
        }
    };
    let is_new = !given.contains(&result);
    session.replace(call, if is_new { result.with_flags_of(call) } else { result });
}

/// The byte index of a lane in `registers`.
fn index(builder: &Builder, registers: Value, lane: Value) -> Value {
    let bytes = registers.ty().scalar().int_bits().expect("integers") / 8;
    builder.binary(LLVMMul, builder.zext_or_trunc(lane, 16), builder.int(16, bytes.into()))
}

/// The whole vector reversed, and read from where its first `length` lanes then start.
fn reverse(builder: &Builder, vector: Value, length: Value) -> Value {
    let (registers, lanes) = (to_registers(builder, vector), vector.ty().count());
    let backwards: Vec<i32> = (0..lanes as i32).rev().chain((0..lanes).map(|_| -1)).collect();
    let reversed = builder.shuffle(registers, registers.ty().undef(), &backwards);
    let start =
        index(builder, registers, builder.binary(LLVMSub, builder.int(32, lanes.into()), length));
    let read = builder.rdregion(registers.ty(), reversed, Region::contiguous(0, lanes), start);
    from_registers(builder, read, vector.ty())
}

/// The second vector goes behind `length` lanes of the first. A negative `offset` counts from there.
fn splice(builder: &Builder, vectors: [Value; 2], offset: Value, length: Value) -> Value {
    let [first, second] = vectors.map(|vector| to_registers(builder, vector));
    let (ty, own) = (first.ty(), Region::contiguous(0, first.ty().count()));
    let both = builder.write_region(ty.vector(2 * own.count).undef(), first, own);
    let both = builder.wrregion(both, second, own, index(builder, first, length), None);
    // An offset outside the vector gives poison, and must not give a region outside it.
    let lanes = i64::from(own.count);
    let offset = offset.as_signed().expect("an immediate").clamp(-lanes, lanes);
    let start =
        builder.add(if offset < 0 { length } else { length.ty().zero() }, builder.int(32, offset));
    let is_inside = builder.compare(IntPredicate::LLVMIntSGE, start, start.ty().zero());
    let start = index(builder, first, builder.select(is_inside, start, start.ty().zero()));
    from_registers(builder, builder.rdregion(ty, both, own, start), vectors[0].ty())
}
