//! Inlines all calls into the functions that need it: those that the target's own steps have chosen,
//! the entry points of a target without calls, and those that may trap or allocate.

use crate::decode::call_graph::{NO_RECURSION, is_entry, needed, with_callers};
use crate::decode::heap::Heap;
use crate::decode::intrinsic::{LlvmIntrinsic, calls_of};
use crate::driver::Session;
use crate::ir::walk::calls;
use crate::ir::{Call, Definition};
use rustc_hash::FxHashMap;

/// Inlining can double the size at every level of calls.
const MAX_INLINED_INSTRUCTIONS: u64 = 4_000_000;

pub fn run(session: &mut Session) {
    let functions = needed(session.module, session.target);
    let needs_entry = |&function: &Definition| {
        calls_of(function, LlvmIntrinsic::Trap).next().is_some()
            || calls(function).any(|call| Heap::unlinked(call, session.may_be_linked()).is_some())
    };
    let needy = with_callers(functions.iter().copied().filter(needs_entry).collect());
    let lacks_calls = session.lacks().calls;
    let entries =
        functions.iter().filter(|&of| is_entry(*of) && (lacks_calls || needy.contains(of)));
    session.flattened.extend(entries);

    let chosen = Vec::from_iter(functions.into_iter().filter(|of| session.flattened.contains(of)));
    let mut sizes = Sizes::default();
    for &function in &chosen {
        if sizes.measure(session, function) > MAX_INLINED_INSTRUCTIONS {
            let rule = format!(
                "with its calls inlined, a kernel has at most {MAX_INLINED_INSTRUCTIONS} instructions"
            );
            session.refuse(function.value(), rule);
        }
    }
    if session.error_count() == 0 {
        chosen.into_iter().for_each(|function| flatten(session, function));
    }
}

fn flatten(session: &mut Session, function: Definition) {
    let mut pending = Vec::from_iter(calls(function));
    // Taking the last call first keeps the splitting of its block short.
    while let Some(call) = pending.pop() {
        if call.callee().is_declaration() {
            continue;
        }
        let Some(inner) = call.inline() else {
            return session.refuse(call, "must be inlined, and LLVM cannot inline it".into());
        };
        pending.extend(inner);
    }
    function.run_passes(c"unreachableblockelim");
}

#[derive(Clone, Copy)]
enum Visit {
    Open,
    /// With the instructions that it has once its callees are inlined.
    Closed(u64),
}

#[derive(Default)]
struct Sizes(FxHashMap<Definition, Visit>);

impl Sizes {
    /// Refuses recursion on the way.
    fn measure(&mut self, session: &mut Session, root: Definition) -> u64 {
        let mut path = Vec::new();
        if !self.0.contains_key(&root) {
            path.push(self.open(root));
        }
        while let Some((function, unvisited)) = path.last_mut() {
            let Some((call, callee)) = unvisited.pop() else {
                self.close(*function);
                path.pop();
                continue;
            };
            match self.0.get(&callee) {
                Some(Visit::Open) => session.refuse(call, NO_RECURSION.into()),
                Some(Visit::Closed(_)) => {}
                None => path.push(self.open(callee)),
            }
        }
        self.size(root)
    }

    fn open(&mut self, function: Definition) -> (Definition, Vec<(Call, Definition)>) {
        self.0.insert(function, Visit::Open);
        (function, inner_calls(function).collect())
    }

    fn close(&mut self, function: Definition) {
        let own = function.instructions().count() as u64;
        let size = inner_calls(function)
            .map(|(_, callee)| self.size(callee))
            .fold(own, u64::saturating_add);
        self.0.insert(function, Visit::Closed(size));
    }

    fn size(&self, function: Definition) -> u64 {
        match self.0[&function] {
            Visit::Closed(size) => size,
            Visit::Open => 0,
        }
    }
}

fn inner_calls(function: Definition) -> impl Iterator<Item = (Call, Definition)> {
    calls(function).filter_map(|call| Some((call, call.callee().as_definition()?)))
}
