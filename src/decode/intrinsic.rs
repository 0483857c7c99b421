//! LLVM's own intrinsics, by what the steps do with them. Those under a mask, the reductions and the
//! maths functions have decoders of their own.

use crate::ir::Signedness::{Signed, Unsigned};
use crate::ir::walk::calls;
use crate::ir::{Call, Definition, Signedness, Value};
use crate::target::MAX_LANES;

#[derive(Clone, Copy, PartialEq)]
pub enum LlvmIntrinsic {
    Integer(IntegerIntrinsic),
    Float(FloatIntrinsic),
    Compound(CompoundIntrinsic),
    Hint(Hint),
    Transfer(Transfer),
    /// `llvm.powi`
    Power,
    /// LLVM's own pass writes it out.
    Matrix,
    /// `llvm.get.active.lane.mask`
    LaneMask,
    /// Whether any, or all, lanes of a mask are on.
    Any,
    All,
    Trap,
    /// An operation on floats that states its rounding and its exceptions.
    Constrained,
    ConvergenceToken,
    /// Gives the handle of a binding.
    MakeHandle,
    /// Gives a pointer into the resource of a handle.
    ResourceElement,
    /// Any other `llvm.spv.*`.
    Builtin,
}

/// These work lane by lane.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IntegerIntrinsic {
    Abs,
    Compare(Signedness),
    CountOnes,
    FunnelLeft,
    FunnelRight,
    LeadingZeros,
    Pick(Signedness, Extreme),
    ReverseBits,
    ReverseBytes,
    Saturate(Signedness, Wrapping),
    SaturatingShift(Signedness),
    TrailingZeros,
}

/// The same for floats.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FloatIntrinsic {
    Canonicalize,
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
    FractionAndExponent,
    FractionAndWhole,
    Insert,
    Interleave,
    MaskPointer,
    Reverse,
    RintToInteger,
    RoundToInteger,
    SinCos,
    Splice,
    SpliceLeft,
    SpliceRight,
    WithOverflow(Signedness, Wrapping),
}

/// These compute nothing. One that has a result gives its first operand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    /// Tells an optimizer what holds, as `llvm.assume` does.
    Fact,
    Annotation,
    /// `llvm.is.constant` and `llvm.objectsize`, which LLVM's own pass answers.
    Question,
    /// Its result only names it to another hint.
    Marker,
    Other,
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extreme {
    Least,
    Greatest,
}

/// An integer operation that can wrap.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wrapping {
    Sum,
    Difference,
    Product,
}

impl LlvmIntrinsic {
    /// What a value calls, if it is a call of a known intrinsic. LLVM has verified its types.
    pub fn of(call: impl Into<Value>) -> Option<LlvmIntrinsic> {
        let call = call.into();
        let stem = call.callee()?.intrinsic_stem()?;
        let name = stem.strip_prefix("experimental.").unwrap_or(&stem);
        let on_lanes =
            || integer(name).map(LlvmIntrinsic::Integer).or(float(name).map(LlvmIntrinsic::Float));
        other(name, call)
            .or_else(on_lanes)
            .or_else(|| compound(name).map(LlvmIntrinsic::Compound))
            .or_else(|| hint(name).map(LlvmIntrinsic::Hint))
    }
}

fn integer(name: &str) -> Option<IntegerIntrinsic> {
    use {Extreme::*, IntegerIntrinsic::*, Wrapping::*};
    Some(match name {
        "abs" => Abs,
        "bitreverse" => ReverseBits,
        "bswap" => ReverseBytes,
        "ctlz" => LeadingZeros,
        "cttz" => TrailingZeros,
        "ctpop" => CountOnes,
        "fshl" => FunnelLeft,
        "fshr" => FunnelRight,
        "scmp" => Compare(Signed),
        "ucmp" => Compare(Unsigned),
        "smax" => Pick(Signed, Greatest),
        "smin" => Pick(Signed, Least),
        "umax" => Pick(Unsigned, Greatest),
        "umin" => Pick(Unsigned, Least),
        "sadd.sat" => Saturate(Signed, Sum),
        "ssub.sat" => Saturate(Signed, Difference),
        "uadd.sat" => Saturate(Unsigned, Sum),
        "usub.sat" => Saturate(Unsigned, Difference),
        "sshl.sat" => SaturatingShift(Signed),
        "ushl.sat" => SaturatingShift(Unsigned),
        _ => return None,
    })
}

fn float(name: &str) -> Option<FloatIntrinsic> {
    use {Extreme::*, FloatIntrinsic::*};
    Some(match name {
        "canonicalize" => Canonicalize,
        "copysign" => CopySign,
        "exp10" => Exp10,
        "is.fpclass" => IsInClasses,
        "round" => Round,
        "fptosi.sat" => ToSaturated(Signed),
        "fptoui.sat" => ToSaturated(Unsigned),
        "maximum" => PickOrNan(Greatest),
        "minimum" => PickOrNan(Least),
        "maximumnum" => PickNumber(Greatest),
        "minimumnum" => PickNumber(Least),
        _ => return None,
    })
}

fn compound(name: &str) -> Option<CompoundIntrinsic> {
    use {CompoundIntrinsic::*, Wrapping::*};
    Some(match name.trim_end_matches(|letter: char| letter.is_ascii_digit()) {
        "vector.interleave" => Interleave,
        "vector.deinterleave" => Deinterleave,
        "vector.reverse" => Reverse,
        "vector.extract" => Extract,
        "vector.insert" => Insert,
        "vector.splice" => Splice,
        "vector.splice.left" => SpliceLeft,
        "vector.splice.right" => SpliceRight,
        "frexp" => FractionAndExponent,
        "modf" => FractionAndWhole,
        "sincos" => SinCos,
        "lround" | "llround" => RoundToInteger,
        "lrint" | "llrint" => RintToInteger,
        "ptrmask" => MaskPointer,
        "sadd.with.overflow" => WithOverflow(Signed, Sum),
        "ssub.with.overflow" => WithOverflow(Signed, Difference),
        "smul.with.overflow" => WithOverflow(Signed, Product),
        "uadd.with.overflow" => WithOverflow(Unsigned, Sum),
        "usub.with.overflow" => WithOverflow(Unsigned, Difference),
        "umul.with.overflow" => WithOverflow(Unsigned, Product),
        _ => return None,
    })
}

#[rustfmt::skip]
fn hint(name: &str) -> Option<Hint> {
    Some(match name {
        "assume" | "noalias.scope.decl" | "lifetime.start" | "lifetime.end" => Hint::Fact,
        "ptr.annotation" | "var.annotation" => Hint::Annotation,
        "is.constant" | "objectsize" => Hint::Question,
        "stacksave" | "invariant.start" => Hint::Marker,
        "annotation" | "arithmetic.fence" | "donothing" | "expect" | "expect.with.probability"
        | "fake.use" | "invariant.end" | "launder.invariant.group" | "prefetch" | "pseudoprobe"
        | "sideeffect" | "ssa.copy" | "stackrestore" | "strip.invariant.group" => Hint::Other,
        _ => return None,
    })
}

fn other(name: &str, call: Value) -> Option<LlvmIntrinsic> {
    use {self::Transfer::*, LlvmIntrinsic::*};
    Some(match name {
        "powi" => Power,
        "memcpy" => Transfer(Copy),
        "memcpy.inline" => Transfer(CopyInline),
        "memmove" => Transfer(Move),
        "memset" => Transfer(Fill),
        "memset.inline" => Transfer(FillInline),
        "get.active.lane.mask" => LaneMask,
        "vector.reduce.or" if call.ty().is_int(1) => Any,
        "vector.reduce.and" if call.ty().is_int(1) => All,
        "trap" | "ubsantrap" => Trap,
        "spv.resource.handlefrombinding" | "spv.resource.handlefromimplicitbinding" => MakeHandle,
        "spv.resource.getpointer" => ResourceElement,
        _ => match name.split_once('.')? {
            ("matrix", _) => Matrix,
            ("constrained", _) => Constrained,
            ("convergence", _) => ConvergenceToken,
            ("spv", _) => Builtin,
            _ => return None,
        },
    })
}

/// Whether all that it takes and gives are numbers or pointers, in a count that a formula may serve.
/// The targets refuse the other calls.
pub fn has_plain_types(call: Call) -> bool {
    let module = call.callee().module();
    let results = call.ty().fields().unwrap_or(vec![call.ty()]);
    let mut types = call.arguments().map(Value::ty).chain(results).filter(|ty| !ty.is_void());
    types.all(|ty| {
        !ty.is_scalable()
            && ty.count() <= MAX_LANES
            && module.scalar_bits(ty).is_some_and(|bits| bits <= MAX_LANES)
    })
}

pub fn calls_of(function: Definition, wanted: LlvmIntrinsic) -> impl Iterator<Item = Call> {
    calls(function).filter(move |&call| LlvmIntrinsic::of(call) == Some(wanted))
}

pub fn as_transfer(call: impl Into<Value>) -> Option<Transfer> {
    match LlvmIntrinsic::of(call)? {
        LlvmIntrinsic::Transfer(transfer) => Some(transfer),
        _ => None,
    }
}

/// The name by which the intrinsic that `call` calls is declared for other types.
pub fn declared_name(call: Call) -> Option<String> {
    Some(format!("llvm.{}", call.callee().intrinsic_stem()?))
}
