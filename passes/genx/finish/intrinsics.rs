//! The intrinsics of LLVM that Intel's tools are known to build. Any other may stop the translator,
//! or stay in the binary as an unresolved call.

use crate::decode::callee::Callee;
use crate::driver::Session;
use crate::ir::Definition;

/// `genx-kernel` has given the maths among these a width that builds.
#[rustfmt::skip]
const BUILT: &[&str] = &[
    "abs", "bitreverse", "bswap", "ctlz", "ctpop", "cttz", "smax", "smin", "umax", "umin", "ceil",
    "copysign", "fabs", "floor", "fma", "fmuladd", "maxnum", "minnum", "round", "roundeven", "sqrt",
    "trunc", "memcpy", "memmove", "memset", "assume", "experimental.noalias.scope.decl",
    "lifetime.start", "lifetime.end", "dbg.addr", "dbg.assign", "dbg.declare", "dbg.label",
    "dbg.value", "invariant.start", "invariant.end",
];

pub fn check(session: &mut Session, function: Definition) {
    for (call, callee) in function.calls_and_moves().0 {
        // `genx-verify` judges the calls that are ours to lower.
        if !callee.name().starts_with("llvm.") || !matches!(Callee::of(callee), Callee::Other) {
            continue;
        }
        let stem = callee.intrinsic_stem();
        if !stem.is_some_and(|stem| BUILT.contains(&&stem[..])) {
            let rule = "Intel's tools are not known to build this intrinsic, and it has no other form for these operands";
            session.refuse(call, rule.into());
        }
    }
}
