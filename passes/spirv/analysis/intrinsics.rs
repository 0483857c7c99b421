//! The LLVM intrinsics that reach SPIR-V, and how each gets there. Any other is refused.

use crate::ir::Signedness::{Signed, Unsigned};
use crate::ir::walk::calls;
use crate::ir::{Call, Definition, Signedness, Value};
use crate::passes::spirv::support::arithmetic::Extreme::{Greatest, Least};
use crate::passes::spirv::support::arithmetic::Wrapping::{Difference, Product, Sum};
use crate::passes::spirv::support::arithmetic::{Combiner, Extreme, Wrapping};
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LlvmIntrinsic {
    /// Works lane by lane, is overloaded on its result alone, and llc has an instruction for it.
    Native,
    Integer(IntegerIntrinsic),
    Float(FloatIntrinsic),
    Compound(CompoundIntrinsic),
    /// `llvm.powi`
    Power,
    /// LLVM's own pass writes it out.
    Matrix,
    Reduce(Combiner),
    /// Means nothing in SPIR-V.
    Hint,
    Transfer(Transfer),
    ConvergenceToken,
    /// Gives the handle of a binding.
    MakeHandle,
    /// Gives a pointer into the resource of a handle.
    ResourceElement,
    /// Any other `llvm.spv.*`.
    Builtin,
    Trap,
    Whole,
    WholeInKernel,
}

/// These work lane by lane, and are written out always or for some types.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IntegerIntrinsic {
    Abs,
    ActiveLaneMask,
    Compare(Signedness),
    CountOnes,
    FunnelLeft,
    FunnelRight,
    LeadingZeros,
    Pick(Signedness, Extreme),
    ReverseBits,
    ReverseBytes,
    Saturate(Signedness, Wrapping),
    TrailingZeros,
}

/// The same for floats.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FloatIntrinsic {
    CopySign,
    Exp10,
    IsInClasses,
    PickNumber(Extreme),
    PickOrNan(Extreme),
    Round,
    ToSaturated(Signedness),
}

/// These move lanes, give several results, or stand for a few other operations.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CompoundIntrinsic {
    Deinterleave,
    Extract,
    FirstSetLane,
    Insert,
    Interleave,
    LastActive,
    ReduceEnabled(Combiner),
    Reverse,
    RintToInteger,
    RoundToInteger,
    SelectBelowLength,
    SinCos,
    SpliceLeft,
    SpliceRight,
    StepVector,
    WithOverflow(Signedness, Wrapping),
}

/// `llvm.memcpy` and its kin.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Transfer {
    Copy,
    CopyInline,
    Fill,
    FillInline,
    Move,
}

#[rustfmt::skip]
const NATIVE: &[&str] = &[
    "acos", "asin", "atan", "atan2", "ceil", "cos", "cosh", "exp", "exp2", "fabs", "floor", "fma",
    "fmuladd", "log", "log10", "log2", "maxnum", "minnum", "nearbyint", "pow", "rint", "roundeven",
    "sin", "sinh", "sqrt", "tan", "tanh", "trunc",
];

#[rustfmt::skip]
const HINTS: &[&str] = &[
    "assume", "donothing", "expect", "experimental.noalias.scope.decl", "invariant", "lifetime",
    "prefetch", "sideeffect", "stackrestore", "stacksave",
];

#[rustfmt::skip]
const WHOLE_IN_KERNEL: &[&str] = &[
    "experimental.constrained.fadd", "experimental.constrained.fdiv",
    "experimental.constrained.fma", "experimental.constrained.fmul",
    "experimental.constrained.frem", "experimental.constrained.fsub", "modf",
];

#[rustfmt::skip]
const INTEGER: &[(&str, IntegerIntrinsic)] = {
    use IntegerIntrinsic::*;
    &[
        ("abs", Abs), ("bitreverse", ReverseBits), ("bswap", ReverseBytes), ("ctlz", LeadingZeros),
        ("cttz", TrailingZeros), ("ctpop", CountOnes), ("fshl", FunnelLeft), ("fshr", FunnelRight),
        ("get.active.lane.mask", ActiveLaneMask), ("smax", Pick(Signed, Greatest)),
        ("smin", Pick(Signed, Least)), ("sadd.sat", Saturate(Signed, Sum)),
        ("ssub.sat", Saturate(Signed, Difference)), ("scmp", Compare(Signed)),
        ("umax", Pick(Unsigned, Greatest)), ("umin", Pick(Unsigned, Least)),
        ("uadd.sat", Saturate(Unsigned, Sum)), ("usub.sat", Saturate(Unsigned, Difference)),
        ("ucmp", Compare(Unsigned)),
    ]
};

#[rustfmt::skip]
const FLOAT: &[(&str, FloatIntrinsic)] = {
    use FloatIntrinsic::*;
    &[
        ("copysign", CopySign), ("round", Round), ("exp10", Exp10), ("is.fpclass", IsInClasses),
        ("fptosi.sat", ToSaturated(Signed)), ("fptoui.sat", ToSaturated(Unsigned)),
        ("maximum", PickOrNan(Greatest)), ("minimum", PickOrNan(Least)),
        ("maximumnum", PickNumber(Greatest)), ("minimumnum", PickNumber(Least)),
    ]
};

#[rustfmt::skip]
const COMPOUND: &[(&str, CompoundIntrinsic)] = {
    use CompoundIntrinsic::*;
    &[
        ("stepvector", StepVector), ("vector.reverse", Reverse), ("vector.extract", Extract),
        ("vector.insert", Insert), ("vector.splice.left", SpliceLeft),
        ("vector.splice.right", SpliceRight), ("experimental.cttz.elts", FirstSetLane),
        ("experimental.vector.extract.last.active", LastActive), ("vp.select", SelectBelowLength),
        ("vp.merge", SelectBelowLength), ("sincos", SinCos), ("lround", RoundToInteger),
        ("llround", RoundToInteger), ("lrint", RintToInteger), ("llrint", RintToInteger),
        ("sadd.with.overflow", WithOverflow(Signed, Sum)),
        ("ssub.with.overflow", WithOverflow(Signed, Difference)),
        ("smul.with.overflow", WithOverflow(Signed, Product)),
        ("uadd.with.overflow", WithOverflow(Unsigned, Sum)),
        ("usub.with.overflow", WithOverflow(Unsigned, Difference)),
        ("umul.with.overflow", WithOverflow(Unsigned, Product)),
    ]
};

#[rustfmt::skip]
const COMBINERS: &[(&str, Combiner)] = {
    use Combiner::*;
    &[
        ("add", Add), ("mul", Mul), ("and", And), ("or", Or), ("xor", Xor), ("smax", Smax),
        ("smin", Smin), ("umax", Umax), ("umin", Umin), ("fadd", Fadd), ("fmul", Fmul),
        ("fmax", Fmax), ("fmin", Fmin), ("fmaximum", Fmaximum), ("fminimum", Fminimum),
    ]
};

#[rustfmt::skip]
const OTHERS: &[(&str, LlvmIntrinsic)] = {
    use {LlvmIntrinsic::*, self::Transfer::*};
    &[
        ("powi", Power), ("matrix.multiply", Matrix), ("matrix.transpose", Matrix),
        ("memcpy", Transfer(Copy)), ("memmove", Transfer(Move)), ("memset", Transfer(Fill)),
        ("memcpy.inline", Transfer(CopyInline)), ("memset.inline", Transfer(FillInline)),
        ("experimental.convergence", ConvergenceToken),
        ("spv.resource.handlefrombinding", MakeHandle),
        ("spv.resource.handlefromimplicitbinding", MakeHandle),
        ("spv.resource.getpointer", ResourceElement), ("spv", Builtin), ("trap", Trap),
        ("ubsantrap", Trap),
        ("ptr.annotation", Whole), ("var.annotation", Whole),
    ]
};

/// By the whole name without a type suffix.
static BY_NAME: LazyLock<FxHashMap<String, LlvmIntrinsic>> = LazyLock::new(|| {
    use LlvmIntrinsic::*;
    let mut all = FxHashMap::default();
    let mut add = |name: &str, intrinsic| all.extend([(format!("llvm.{name}"), intrinsic)]);
    NATIVE.iter().for_each(|name| add(name, Native));
    HINTS.iter().for_each(|name| add(name, Hint));
    WHOLE_IN_KERNEL.iter().for_each(|name| add(name, WholeInKernel));
    INTEGER.iter().for_each(|&(name, which)| add(name, Integer(which)));
    FLOAT.iter().for_each(|&(name, which)| add(name, Float(which)));
    COMPOUND.iter().for_each(|&(name, which)| add(name, Compound(which)));
    OTHERS.iter().for_each(|&(name, intrinsic)| add(name, intrinsic));
    for &(name, combiner) in COMBINERS {
        add(&format!("vector.reduce.{name}"), Reduce(combiner));
        add(&format!("vp.reduce.{name}"), Compound(CompoundIntrinsic::ReduceEnabled(combiner)));
    }
    for ways in 2..=8 {
        add(&format!("vector.interleave{ways}"), Compound(CompoundIntrinsic::Interleave));
        add(&format!("vector.deinterleave{ways}"), Compound(CompoundIntrinsic::Deinterleave));
    }
    all
});

/// The longest known name with which the callee's starts.
fn look_up(call: Value) -> Option<(&'static String, &'static LlvmIntrinsic)> {
    let whole = call.callee()?.name();
    let mut name = &whole[..];
    loop {
        if let Some(found) = BY_NAME.get_key_value(name) {
            return Some(found);
        }
        name = name.rsplit_once('.')?.0;
    }
}

impl LlvmIntrinsic {
    /// What a value calls, if it is a call of a known intrinsic.
    pub fn of(call: impl Into<Value>) -> Option<LlvmIntrinsic> {
        look_up(call.into()).map(|found| *found.1)
    }

    /// Whether no step cuts it to legal types.
    #[rustfmt::skip]
    pub fn stays_whole(self) -> bool {
        use LlvmIntrinsic::*;
        match self {
            Native | Integer(_) | Float(_) | Compound(_) | Power | Matrix | Reduce(_) | Hint => false,
            Transfer(_) | ConvergenceToken | MakeHandle | ResourceElement | Builtin | Whole
            | WholeInKernel | Trap => true,
        }
    }
}

/// The calls of known intrinsics, in layout order.
pub fn intrinsic_calls(function: Definition) -> impl Iterator<Item = (Call, LlvmIntrinsic)> {
    calls(function).filter_map(|call| Some((call, LlvmIntrinsic::of(call)?)))
}

pub fn calls_of(function: Definition, wanted: LlvmIntrinsic) -> impl Iterator<Item = Call> {
    intrinsic_calls(function).filter(move |found| found.1 == wanted).map(|found| found.0)
}

pub fn as_transfer(call: impl Into<Value>) -> Option<Transfer> {
    match LlvmIntrinsic::of(call)? {
        LlvmIntrinsic::Transfer(transfer) => Some(transfer),
        _ => None,
    }
}

/// The name by which the known intrinsic that `call` calls is declared for other types.
pub fn declared_name(call: Call) -> Option<&'static str> {
    look_up(call.value()).map(|found| &found.0[..])
}

/// The name of `llvm.vector.reduce.*` for a combiner.
pub fn reduction_name(combiner: Combiner) -> String {
    let row = COMBINERS.iter().find(|row| row.1 == combiner).expect("every combiner has a row");
    format!("llvm.vector.reduce.{}", row.0)
}

/// Whether it is a function that Vulkan lacks for doubles.
#[rustfmt::skip]
pub fn is_transcendental(call: Call) -> bool {
    matches!(declared_name(call).and_then(|name| name.strip_prefix("llvm.")), Some(
        "acos" | "asin" | "atan" | "atan2" | "cos" | "cosh" | "exp" | "exp2" | "exp10" | "log"
        | "log10" | "log2" | "pow" | "sin" | "sincos" | "sinh" | "tan" | "tanh"
    ))
}
