//! The LLVM intrinsics that reach SPIR-V, and how each gets there. Any other is refused.

use crate::ir::Instruction;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Works lane by lane, is overloaded on its result alone, and llc has an instruction for it.
    Native,
    /// `math` writes it out, always or for some types.
    Expanded,
    /// `compound` writes it out.
    Compound,
    /// LLVM's own pass writes it out.
    Matrix,
    Reduction,
    /// Means nothing in SPIR-V, and llc does not take every form of it.
    Hint,
    /// Left to llc, which takes it on legal types.
    Whole,
    WholeInKernel,
}

#[rustfmt::skip]
const INTRINSICS: [(Kind, &[&str]); 8] = [
    (Kind::Native, &[
        "llvm.acos", "llvm.asin", "llvm.atan", "llvm.atan2", "llvm.ceil", "llvm.cos", "llvm.cosh",
        "llvm.exp", "llvm.exp2", "llvm.fabs", "llvm.floor", "llvm.fma", "llvm.fmuladd", "llvm.log",
        "llvm.log10", "llvm.log2", "llvm.maxnum", "llvm.minnum", "llvm.nearbyint", "llvm.pow",
        "llvm.rint", "llvm.roundeven", "llvm.sin", "llvm.sinh", "llvm.sqrt", "llvm.tan",
        "llvm.tanh", "llvm.trunc",
    ]),
    (Kind::Expanded, &[
        "llvm.abs", "llvm.bitreverse", "llvm.bswap", "llvm.copysign", "llvm.ctlz", "llvm.ctpop",
        "llvm.cttz", "llvm.exp10", "llvm.fptosi.sat", "llvm.fptoui.sat", "llvm.fshl", "llvm.fshr",
        "llvm.get.active.lane.mask", "llvm.is.fpclass", "llvm.maximum", "llvm.maximumnum",
        "llvm.minimum", "llvm.minimumnum", "llvm.powi", "llvm.round", "llvm.sadd.sat", "llvm.scmp",
        "llvm.smax", "llvm.smin", "llvm.ssub.sat", "llvm.uadd.sat", "llvm.ucmp", "llvm.umax",
        "llvm.umin", "llvm.usub.sat",
    ]),
    (Kind::Compound, &[
        "llvm.experimental.cttz.elts", "llvm.experimental.vector.extract.last.active",
        "llvm.llrint", "llvm.llround", "llvm.lrint", "llvm.lround", "llvm.sadd.with.overflow",
        "llvm.sincos", "llvm.smul.with.overflow", "llvm.ssub.with.overflow", "llvm.stepvector",
        "llvm.uadd.with.overflow", "llvm.umul.with.overflow", "llvm.usub.with.overflow",
        "llvm.vector.deinterleave", "llvm.vector.extract", "llvm.vector.insert",
        "llvm.vector.interleave", "llvm.vector.reverse", "llvm.vector.splice.left",
        "llvm.vector.splice.right", "llvm.vp.merge", "llvm.vp.reduce.add", "llvm.vp.reduce.and",
        "llvm.vp.reduce.fadd", "llvm.vp.reduce.fmax", "llvm.vp.reduce.fmaximum",
        "llvm.vp.reduce.fmin", "llvm.vp.reduce.fminimum", "llvm.vp.reduce.fmul",
        "llvm.vp.reduce.mul", "llvm.vp.reduce.or", "llvm.vp.reduce.smax", "llvm.vp.reduce.smin",
        "llvm.vp.reduce.umax", "llvm.vp.reduce.umin", "llvm.vp.reduce.xor", "llvm.vp.select",
    ]),
    (Kind::Matrix, &["llvm.matrix.multiply", "llvm.matrix.transpose"]),
    (Kind::Reduction, &[
        "llvm.vector.reduce.add", "llvm.vector.reduce.and", "llvm.vector.reduce.fadd",
        "llvm.vector.reduce.fmax", "llvm.vector.reduce.fmaximum", "llvm.vector.reduce.fmin",
        "llvm.vector.reduce.fminimum", "llvm.vector.reduce.fmul", "llvm.vector.reduce.mul",
        "llvm.vector.reduce.or", "llvm.vector.reduce.smax", "llvm.vector.reduce.smin",
        "llvm.vector.reduce.umax", "llvm.vector.reduce.umin", "llvm.vector.reduce.xor",
    ]),
    (Kind::Hint, &[
        "llvm.assume", "llvm.donothing", "llvm.expect", "llvm.experimental.noalias.scope.decl",
        "llvm.invariant", "llvm.lifetime", "llvm.prefetch", "llvm.sideeffect", "llvm.stackrestore",
        "llvm.stacksave",
    ]),
    (Kind::Whole, &[
        "llvm.experimental.convergence", "llvm.memcpy", "llvm.memmove",
        "llvm.memset", "llvm.ptr.annotation", "llvm.spv", "llvm.trap", "llvm.var.annotation",
    ]),
    (Kind::WholeInKernel, &[
        "llvm.experimental.constrained.fadd", "llvm.experimental.constrained.fdiv",
        "llvm.experimental.constrained.fma", "llvm.experimental.constrained.fmul",
        "llvm.experimental.constrained.frem", "llvm.experimental.constrained.fsub", "llvm.modf",
    ]),
];

fn find(call: Instruction) -> Option<(Kind, &'static str)> {
    let name = call.callee()?.name();
    let is_it = |base: &&&str| {
        let rest = name.strip_prefix(**base);
        // An interleave has its number of ways in its name.
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('.') || base.ends_with("leave"))
    };
    INTRINSICS.iter().find_map(|&(kind, bases)| Some((kind, *bases.iter().find(is_it)?)))
}

pub fn kind(call: impl Into<Instruction>) -> Option<Kind> {
    find(call.into()).map(|found| found.0)
}

/// The name of a known intrinsic, without its type suffix.
pub fn base_name(call: impl Into<Instruction>) -> Option<&'static str> {
    find(call.into()).map(|found| found.1)
}
