//! The ballots of a function, and the size of the group that runs it.

use crate::decode::callee::Callee;
use crate::ir::walk::calls;
use crate::ir::{Call, Definition, Function, NATIVE_BALLOT};

/// The bits of a ballot's four words.
pub const BALLOT_BITS: u32 = 128;

/// The calls to rewrite; LLVM's own intrinsic is already as llc wants it.
pub fn ballot_calls(function: Definition) -> Vec<Call> {
    let is_ballot = |callee: Function| {
        matches!(Callee::of(callee), Callee::Ballot) && callee.name() != NATIVE_BALLOT
    };
    calls(function).filter(|call| is_ballot(call.callee())).collect()
}

pub fn group_size(function: Function) -> Option<u64> {
    let from_attribute = || {
        let sizes = function.attribute("hlsl.numthreads")?;
        let times =
            |product: u64, size: &str| Some(product.saturating_mul(size.trim().parse().ok()?));
        sizes.split(',').try_fold(1, times)
    };
    from_attribute().or_else(|| function.required_group_size())
}
