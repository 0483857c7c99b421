//! Functions of floats: the GenX intrinsics, and the library of OpenCL C and `__spirv_ocl_*`. All are
//! the host's, which are more exact than the hardware's.

use crate::decode::mangling::split;
use crate::decode::{self, Refusal, expect_arguments};
use crate::ir::FloatPredicate::*;
use crate::ir::Opcode::*;
use crate::ir::{Builder, Call, Effects, Type, Value};

#[derive(Clone, Copy)]
pub enum Maths {
    /// One of LLVM's, which takes whole vectors.
    Intrinsic(&'static str),
    /// One of the C library's, by its name for doubles.
    Library(&'static str),
    Rule(fn(&Builder, &[Value]) -> Value),
    /// The second operand is an integer.
    Scaling(&'static str),
    ToInteger(&'static str),
    /// `bf.cvt`, in which a half holds the bits of a bfloat.
    Bfloat,
}

use Maths::*;

const RECIPROCAL: Maths = Rule(|b, x| b.binary(LLVMFDiv, x[0].ty().real(1.0), x[0]));
const QUOTIENT: Maths = Rule(|b, x| b.binary(LLVMFDiv, x[0], x[1]));
const RECIPROCAL_ROOT: Maths =
    Rule(|b, x| b.binary(LLVMFDiv, x[0].ty().real(1.0), intrinsic(b, "sqrt", x)));

#[rustfmt::skip]
const GENX: [(&str, usize, Maths); 22] = [
    ("absf", 1, Intrinsic("fabs")), ("fmax", 2, Intrinsic("maxnum")), ("fmin", 2, Intrinsic("minnum")),
    ("rndd", 1, Intrinsic("floor")), ("rndu", 1, Intrinsic("ceil")), ("rnde", 1, Intrinsic("rint")),
    ("rndz", 1, Intrinsic("trunc")), ("sqrt", 1, Intrinsic("sqrt")), ("ieee.sqrt", 1, Intrinsic("sqrt")),
    ("exp", 1, Intrinsic("exp2")), ("log", 1, Intrinsic("log2")), ("pow", 2, Intrinsic("pow")),
    ("sin", 1, Intrinsic("sin")), ("cos", 1, Intrinsic("cos")),
    ("inv", 1, RECIPROCAL), ("rsqrt", 1, RECIPROCAL_ROOT), ("ieee.div", 2, QUOTIENT),
    ("frc", 1, Rule(|b, x| b.binary(LLVMFSub, x[0], intrinsic(b, "floor", x)))),
    ("sat", 1, Rule(saturate)), ("bf.cvt", 1, Bfloat),
    ("fptosi.sat", 1, ToInteger("llvm.fptosi.sat")), ("fptoui.sat", 1, ToInteger("llvm.fptoui.sat")),
];

#[rustfmt::skip]
const OPENCL: [(&str, usize, Maths); 10] = [
    ("recip", 1, RECIPROCAL), ("rsqrt", 1, RECIPROCAL_ROOT), ("divide", 2, QUOTIENT),
    ("fmax", 2, Intrinsic("maxnum")), ("fmin", 2, Intrinsic("minnum")), ("powr", 2, Intrinsic("pow")),
    ("mad", 3, Intrinsic("fma")), ("fma", 3, Intrinsic("fma")),
    ("pown", 2, Scaling("pown")), ("ldexp", 2, Scaling("ldexp")),
];

type Decoded = Option<Result<Maths, Refusal>>;

fn find(table: &[(&str, usize, Maths)], name: &str) -> Option<(usize, Maths)> {
    table.iter().find(|row| row.0 == name).map(|row| (row.1, row.2))
}

impl Maths {
    /// `name` is without prefix and suffix.
    pub fn of_genx(call: Call, name: &str) -> Decoded {
        find(&GENX, name).map(|(count, maths)| maths.check(call, count))
    }

    /// A mangled function of OpenCL C or of SPIR-V's OpenCL set.
    pub fn of_opencl(call: Call) -> Decoded {
        let callee = call.callee().name();
        let (name, _) = split(&callee)?;
        call.ty().scalar().float_bits()?;
        let is_opencl = decode::opencl::is_opencl_c(call.callee().module());
        let name = name.strip_prefix("__spirv_ocl_").or(is_opencl.then_some(name))?;
        let name = name.strip_prefix("native_").or(name.strip_prefix("half_")).unwrap_or(name);
        let in_library =
            || Some((call.arguments().len(), Library(decode::maths::Maths::of(call)?.name)));
        let (count, maths) = find(&OPENCL, name).or_else(in_library)?;
        Some(maths.check(call, count))
    }

    fn check(self, call: Call, count: usize) -> Result<Maths, Refusal> {
        expect_arguments(call, count)?;
        let (result, first) = (call.ty(), call.operand(0).ty());
        let float_bits = |ty: Type| ty.scalar().float_bits();
        let is_integer = |ty: Type| ty.scalar().int_bits().is_some();
        // OpenCL C lets a scalar stand for all lanes.
        let has_lanes = |value: Value| [None, result.lanes()].contains(&value.ty().lanes());
        let fits = match self {
            ToInteger(_) => is_integer(result),
            Bfloat => matches!(
                [first, result].map(float_bits),
                [Some(16), Some(32)] | [Some(32), Some(16)]
            ),
            Scaling(_) => result == first && is_integer(call.operand(1).ty()),
            _ => {
                float_bits(result).is_some()
                    && call.arguments().all(|own| own.ty().scalar() == first.scalar())
            }
        };
        match fits && float_bits(first).is_some() && call.arguments().all(has_lanes) {
            true if first.lanes() == result.lanes() => Ok(self),
            _ => Err("the types do not fit this function of floats".into()),
        }
    }

    pub fn emit(self, builder: &Builder, arguments: &[Value], result: Type) -> Value {
        let context = result.context();
        // Few hosts compute in 16 bits.
        let computed =
            context.float(arguments[0].ty().scalar().float_bits().expect("floats").max(32));
        let prepare = |&argument: &Value| {
            let argument = match (argument.ty().lanes(), result.lanes()) {
                (None, Some(lanes)) => builder.splat(argument, lanes),
                _ => argument,
            };
            match argument.ty().scalar().int_bits() {
                Some(_) => builder.sext_or_trunc(argument, 32),
                None => convert(builder, argument, computed),
            }
        };
        let prepared = || arguments.iter().map(prepare).collect::<Vec<Value>>();
        let value = match self {
            Bfloat => return convert_bfloat(builder, arguments[0], result),
            ToInteger(name) => {
                let floats = prepared();
                return builder.call_llvm(name, &[result, floats[0].ty()], &floats);
            }
            Intrinsic(name) => intrinsic(builder, name, &prepared()),
            Rule(rule) => rule(builder, &prepared()),
            Library(name) | Scaling(name @ "ldexp") => each_lane(builder, name, &prepared()),
            Scaling(_) => {
                let given = prepared();
                intrinsic(
                    builder,
                    "pow",
                    &[given[0], builder.cast(LLVMSIToFP, given[1], given[0].ty())],
                )
            }
        };
        convert(builder, value, result.scalar())
    }
}

fn convert(builder: &Builder, value: Value, scalar: Type) -> Value {
    let is_wider = scalar.float_bits() > value.ty().scalar().float_bits();
    builder.cast(
        if is_wider { LLVMFPExt } else { LLVMFPTrunc },
        value,
        value.ty().with_scalar(scalar),
    )
}

fn intrinsic(builder: &Builder, name: &str, arguments: &[Value]) -> Value {
    builder.call_llvm(&format!("llvm.{name}"), &[arguments[0].ty()], arguments)
}

fn each_lane(builder: &Builder, name: &str, arguments: &[Value]) -> Value {
    let ty = arguments[0].ty();
    let suffix = if ty.scalar().float_bits() == Some(32) { "f" } else { "" };
    let scalars: Vec<Type> = arguments.iter().map(|argument| argument.ty().scalar()).collect();
    let signature = ty.scalar().function(&scalars);
    let callee = builder.module().declare(&format!("{name}{suffix}"), signature, Effects::None);
    let Some(lanes) = ty.lanes() else { return builder.call(callee, arguments).value() };
    (0..lanes).fold(ty.undef(), |all, lane| {
        let lane = builder.int(32, lane.into());
        let own: Vec<Value> =
            arguments.iter().map(|&of| builder.extract_element(of, lane)).collect();
        builder.insert_element(all, builder.call(callee, &own).value(), lane)
    })
}

/// Clamps to 0..1; a NaN gives 0.
fn saturate(builder: &Builder, x: &[Value]) -> Value {
    let [zero, one] = [0.0, 1.0].map(|number| x[0].ty().real(number));
    let positive = builder.select(builder.compare_floats(LLVMRealOGT, x[0], zero), x[0], zero);
    builder.select(builder.compare_floats(LLVMRealOLT, positive, one), positive, one)
}

fn convert_bfloat(builder: &Builder, value: Value, result: Type) -> Value {
    match result.scalar().float_bits() {
        Some(32) => from_bfloat(builder, value),
        _ => builder.bitcast(to_bfloat(builder, value), result),
    }
}

/// The floats for the bits of bfloats, in any type of 16 bits.
pub fn from_bfloat(builder: &Builder, value: Value) -> Value {
    let dwords = builder.zext_or_trunc(builder.to_bits(value), 32);
    let floats = dwords.ty().with_scalar(dwords.ty().context().float(32));
    builder.bitcast(builder.binary(LLVMShl, dwords, dwords.ty().constant(16)), floats)
}

/// The bits of the nearest bfloats, with ties to even.
pub fn to_bfloat(builder: &Builder, floats: Value) -> Value {
    let bits = builder.to_bits(floats);
    let by = |opcode, value: Value, constant: i64| {
        builder.binary(opcode, value, bits.ty().constant(constant))
    };
    let is_odd = by(LLVMAnd, by(LLVMLShr, bits, 16), 1);
    let rounded = builder.add(by(LLVMAdd, bits, 0x7FFF), is_odd);
    let is_nan = builder.compare_floats(LLVMRealUNO, floats, floats);
    let kept = builder.select(is_nan, by(LLVMOr, bits, 0x40_0000), rounded);
    builder.zext_or_trunc(by(LLVMLShr, kept, 16), 16)
}
