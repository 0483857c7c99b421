//! Refuses ballots that are malformed, or whose bits do not fit four words.

use crate::decode::Refusal;
use crate::decode::ballot::{Ballot, Scope};
use crate::decode::call_graph::{is_entry, needed, reach};
use crate::decode::intrinsic::{LlvmIntrinsic, calls_of};
use crate::driver::Session;
use crate::ir::Definition;
use crate::ir::NATIVE_BALLOT;
use crate::passes::spirv::analysis::ballots::{BALLOT_BITS, ballot_calls, group_size};
use crate::target::spirv::Flavour;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;

pub fn run(session: &mut Session) {
    let flavour = session.flavour();
    let functions = &needed(session.module, session.target);
    let largest = largest_groups(functions);
    let has_sizes = functions.iter().all(|&of| !is_entry(of) || group_size(*of).is_some())
        && functions.iter().copied().any(is_entry);
    for &function in functions {
        let has_tokens = calls_of(function, LlvmIntrinsic::ConvergenceToken).next().is_some();
        let fits = |ballot: Ballot| -> Result<(), Refusal> {
            let lanes = u64::from(ballot.predicate.ty().count());
            let size = largest.get(&function).copied().unwrap_or(1);
            match ballot.scope {
                Scope::Subgroup if ballot.predicate.ty().lanes().is_some() => Ok(()),
                _ if has_tokens => Err(format!("beside convergence tokens, use {NATIVE_BALLOT}")),
                Scope::Subgroup => Ok(()),
                _ if flavour == Flavour::Shader && !has_sizes => {
                    Err("Workgroup scope needs entry points with \"hlsl.numthreads\"".into())
                }
                _ if size.saturating_mul(lanes) > BALLOT_BITS.into() => Err(format!(
                    "a Workgroup ballot holds at most {BALLOT_BITS} lanes, but the group has {size} \
                     invocations of {lanes} each"
                )),
                Scope::Workgroup => Ok(()),
            }
        };
        for call in ballot_calls(function) {
            session.accept(call, Ballot::decode(call).and_then(fits));
        }
    }
}

/// For each function, the largest known group that runs it.
fn largest_groups(functions: &[Definition]) -> FxHashMap<Definition, u64> {
    let mut sized: Vec<(Definition, u64)> =
        functions.iter().filter_map(|&function| Some((function, group_size(*function)?))).collect();
    sized.sort_by_key(|&(_, size)| Reverse(size));
    let (mut largest, mut reached) = (FxHashMap::default(), FxHashSet::default());
    for (entry, size) in sized {
        largest.extend(reach(entry, &mut reached).into_iter().map(|function| (function, size)));
    }
    largest
}
