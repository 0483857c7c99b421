//! `opt -passes='print<genx-plan><cpu=Gen9>'`: draws the messages that `genx-lower` would send for
//! each operation. It lowers a copy of the module, so the picture is of what really happens.

use super::GENX_PIPELINE;
use super::session::Session;
use crate::ir::Value;
use crate::plugin::diagnostics::{Collector, Severity};
use crate::target::cpu::Cpu;
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Explanation {
    text: String,
    /// For each call that an earlier stage made, the user's operations that it stands for.
    origins: FxHashMap<Value, String>,
}

impl Explanation {
    fn origin(&self, call: Value) -> Option<String> {
        let own = || match (call.name(), call.callee()?.name()) {
            (name, callee) if name.is_empty() => Some(callee.escape_debug().to_string()),
            (name, callee) => Some(format!("%{} = {}", name.escape_debug(), callee.escape_debug())),
        };
        self.origins.get(&call).cloned().or_else(own)
    }

    /// Notes that the instructions in `new` take the place of those in `old`.
    pub fn trace(&mut self, old: &[Value], new: &[Value]) {
        let origins: Vec<String> = old.iter().filter_map(|&call| self.origin(call)).collect();
        let origin = origins.join(", ");
        for &call in new.iter().filter(|at| at.callee().is_some()) {
            self.origins.insert(call, origin.clone());
        }
    }

    pub fn add(&mut self, call: Value, cpu: &Cpu, lane_map: &str) {
        let (function, origin) =
            (call.block().function().name(), self.origin(call).unwrap_or_default());
        self.text += &format!("in function {function:?} for {}: {origin}\n{lane_map}\n", cpu.name);
    }
}

pub fn run(session: &mut Session) {
    let mut collector = Collector::default();
    let explanation = session.module.with_copy(|copy| {
        let mut trial = Session::new(copy, session.options, &mut collector);
        trial.explanation = Some(Explanation::default());
        trial.run_stages_everywhere(GENX_PIPELINE);
        trial.explanation.take().unwrap_or_default()
    });
    session.sink.print(&explanation.text);
    for error in collector.diagnostics.into_iter().filter(|said| said.severity == Severity::Error) {
        session.sink.report(error, c"Refused", None);
    }
}
