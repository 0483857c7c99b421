//! llc writes `reassoc` as SPIR-V's flag `Fast`, which implies all the others. So an operation keeps
//! `reassoc` only if it has them.
//!
//! Needed for LLVM 22: test/spirv/llc/fast-flags.ll

use crate::ir::{Builder, Definition, FastMath};

pub fn run(_: &Builder, function: Definition) {
    let implied = FastMath::NO_NANS
        | FastMath::NO_INFINITIES
        | FastMath::NO_SIGNED_ZEROS
        | FastMath::RECIPROCAL;
    for at in function.instructions().filter(|at| at.takes_fast_math() && !at.allows(implied)) {
        at.set_fast_math(at.fast_math() - FastMath::REASSOCIATE);
    }
}
