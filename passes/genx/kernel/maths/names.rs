//! The maths functions, as LLVM, libm and OpenCL C name them, and how each is computed.

use crate::decode::mangling::plain_name;
use crate::decode::precision::may_be_inexact;
use crate::ir::{Call, Instruction, Opcode, Signedness};
use crate::rules::floats::Rounding::{self, *};
use crate::rules::formulas::Extreme;
use std::f64::consts::E;

#[derive(Clone, Copy)]
pub struct Maths {
    /// That of LLVM's intrinsic; for what the library computes lane by lane, OpenCL's.
    pub name: &'static str,
    pub way: Way,
}

#[derive(Clone, Copy)]
pub enum Way {
    /// The hardware has this instruction, for floats of every width.
    Instruction(&'static str),
    Fused,
    MultiplyAdd,
    CopySign,
    Rounding(Rounding),
    Quotient,
    Remainder,
    Root,
    Magnitude,
    CountOnes,
    ReverseBytes,
    Extreme(Extreme),
    /// Of this base.
    Power(f64),
    Logarithm(f64),
    Tanh,
    Saturating(Opcode, Signedness),
    EachLane,
}

/// The way, the number of operands, and the functions. After each `=` comes another spelling.
#[rustfmt::skip]
const FUNCTIONS: &[(Way, usize, &str)] = &[
    (Way::Instruction("absf"), 1, "fabs"),
    (Way::Instruction("fmin"), 2, "minnum=fmin"), (Way::Instruction("fmax"), 2, "maxnum=fmax"),
    (Way::Fused, 3, "fma"), (Way::MultiplyAdd, 3, "fmuladd=mad"),
    (Way::Root, 1, "sqrt"), (Way::CopySign, 2, "copysign"), (Way::Remainder, 2, "fmod"),
    (Way::Rounding(Down), 1, "floor"), (Way::Rounding(Up), 1, "ceil"), (Way::Rounding(TowardZero), 1, "trunc"),
    (Way::Rounding(NearestEven), 1, "roundeven=rint=nearbyint"), (Way::Rounding(NearestAway), 1, "round"),
    (Way::Extreme(Extreme::Greatest), 2, "maximum=fmaximum"),
    (Way::Extreme(Extreme::Least), 2, "minimum=fminimum"),
    (Way::Power(E), 1, "exp"), (Way::Power(2.0), 1, "exp2"), (Way::Power(10.0), 1, "exp10"),
    (Way::Logarithm(E), 1, "log"), (Way::Logarithm(2.0), 1, "log2"), (Way::Logarithm(10.0), 1, "log10"),
    (Way::Tanh, 1, "tanh"),
    (Way::EachLane, 1, "sin cos tan asin acos atan sinh cosh asinh acosh atanh erf erfc expm1 log1p cbrt tgamma lgamma"),
    (Way::EachLane, 2, "pow atan2 hypot remainder fdim"),
];
/// The second operand of these is an integer.
const SCALINGS: &str = "pown=powi ldexp";

impl Maths {
    pub fn of(at: Instruction) -> Option<Maths> {
        let ty = at.ty();
        if ty.is_scalable() {
            return None;
        }
        if at.is(Opcode::LLVMFRem) {
            return ty.scalar().float_bits().map(|_| Maths { name: "fmod", way: Way::Remainder });
        }
        if at.is(Opcode::LLVMFDiv) && !may_be_inexact(at) {
            return ty.scalar().float_bits().map(|_| Maths { name: "fdiv", way: Way::Quotient });
        }
        let call = at.as_call().filter(|call| call.callee().is_declaration())?;
        let name = call.callee().name();
        // The last part of an intrinsic's name is its type; `powi` and `ldexp` have two.
        let intrinsic = name.strip_prefix("llvm.").and_then(|name| Some(name.rsplit_once('.')?.0));
        if matches!(ty.scalar().int_bits(), Some(8 | 16 | 32 | 64)) {
            let saturating = |name: &'static str, opcode: Opcode, signedness: Signedness| Maths {
                name,
                way: Way::Saturating(opcode, signedness),
            };
            return Some(match intrinsic? {
                "sadd.sat" => saturating("sadd.sat", Opcode::LLVMAdd, Signedness::Signed),
                "ssub.sat" => saturating("ssub.sat", Opcode::LLVMSub, Signedness::Signed),
                "uadd.sat" => saturating("uadd.sat", Opcode::LLVMAdd, Signedness::Unsigned),
                "usub.sat" => saturating("usub.sat", Opcode::LLVMSub, Signedness::Unsigned),
                "abs" => Maths { name: "abs", way: Way::Magnitude },
                "ctpop" => Maths { name: "ctpop", way: Way::CountOnes },
                "bswap" => Maths { name: "bswap", way: Way::ReverseBytes },
                _ => return None,
            });
        }
        ty.scalar().float_bits()?;
        match intrinsic {
            Some(name) => Maths::on_floats(call, name.split('.').next()?),
            None => Maths::on_floats(call, plain_name(&name))
                .or_else(|| Maths::on_floats(call, name.strip_suffix('f')?)),
        }
    }

    fn on_floats(call: Call, spelled: &str) -> Option<Maths> {
        let types: Vec<_> = call.arguments().map(|argument| argument.ty()).collect();
        if let (Some(name), &[number, exponent]) = (find(SCALINGS, spelled), &types[..]) {
            let fits =
                number == call.ty() && exponent.scalar().int_bits().is_some_and(|bits| bits <= 32);
            return fits.then_some(Maths { name, way: Way::EachLane });
        }
        let mut rows = FUNCTIONS.iter().filter(|row| row.1 == types.len());
        let maths =
            rows.find_map(|&(way, _, names)| Some(Maths { name: find(names, spelled)?, way }))?;
        types.iter().all(|&ty| ty == call.ty()).then_some(maths)
    }
}

/// The first spelling of the function that is also spelled so.
fn find(functions: &'static str, spelled: &str) -> Option<&'static str> {
    let function =
        functions.split(' ').find(|function| function.split('=').any(|name| name == spelled))?;
    function.split('=').next()
}
