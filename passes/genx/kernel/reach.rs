//! Finds the functions that the kernels call, and refuses what cannot be inlined.

use crate::driver::Session;
use crate::ir::{Call, Function};
use rustc_hash::FxHashMap;

/// Inlining can double the size at every level of calls.
const MAX_INLINED_INSTRUCTIONS: u64 = 4_000_000;

#[derive(Clone, Copy)]
enum Visit {
    Open,
    /// With the instructions that it has once its callees are inlined.
    Closed(u64),
}

pub fn callees_first(session: &mut Session, kernels: &[Function]) -> Vec<Function> {
    let mut visits: FxHashMap<Function, Visit> = FxHashMap::default();
    let mut order = Vec::new();
    for &kernel in kernels {
        if visits.contains_key(&kernel) {
            continue;
        }
        visits.insert(kernel, Visit::Open);
        let mut path = vec![(kernel, inner_calls(kernel))];
        while let Some((function, unvisited)) = path.last_mut() {
            let Some(call) = unvisited.pop() else {
                let function = *function;
                visits.insert(function, Visit::Closed(inlined_size(function, &visits)));
                order.push(function);
                path.pop();
                continue;
            };
            match visits.get(&call.callee()) {
                Some(Visit::Open) => session.refuse(
                    call,
                    "a kernel cannot be recursive, since all its calls are inlined".into(),
                ),
                Some(Visit::Closed(_)) => {}
                None => {
                    visits.insert(call.callee(), Visit::Open);
                    path.push((call.callee(), inner_calls(call.callee())));
                }
            }
        }
    }
    for kernel in kernels {
        if matches!(visits[kernel], Visit::Closed(size) if size > MAX_INLINED_INSTRUCTIONS) {
            let rule = format!(
                "with its calls inlined, a kernel has at most {MAX_INLINED_INSTRUCTIONS} instructions"
            );
            session.refuse(kernel.value(), rule);
        }
    }
    order
}

fn inner_calls(function: Function) -> Vec<Call> {
    let calls = function.calls_and_moves().0.into_iter();
    calls.filter(|(_, callee)| !callee.is_declaration()).map(|(call, _)| call).collect()
}

fn inlined_size(function: Function, visits: &FxHashMap<Function, Visit>) -> u64 {
    let size_of = |call: Call| match visits[&call.callee()] {
        Visit::Closed(size) => size,
        Visit::Open => 0,
    };
    let own = function.instructions().count() as u64;
    inner_calls(function).into_iter().map(size_of).fold(own, u64::saturating_add)
}
